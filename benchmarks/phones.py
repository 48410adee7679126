"""A 3 v 3 that six phones join from one code."""

from random import Random
from typing import Any

from benchmarks.harness import Client

PHONES = 6
# They start near each other, so that fire is declared from the first round.
THREE_A_SIDE = {
    "name": "Three a side",
    "inset": 12,
    "sides": [
        {"name": "British", "pilots": [{"aircraft": "camel", "along": along} for along in (9, 12, 15)]},
        {"name": "Germans", "pilots": [{"aircraft": "dr1", "along": along} for along in (9, 12, 15)]},
    ],
}


def gather(client: Client) -> tuple[str, str]:
    """The game's id, and its code to join."""
    game_id = client.call("gatherings", {"game": "dogfight", "setup": THREE_A_SIDE})["id"]
    return game_id, client.call(f"games/{game_id}/links")["join"]["address"].rpartition("/")[2]


def join(client: Client, code: str, pilot: int) -> str:
    """The link of the pilot's seat. Asked twice, it gives the same one."""
    wanted = {"ticket": f"{code}{pilot}", "name": f"Player {pilot}", "side": pilot // 3, "pilots": [pilot]}
    return str(client.call(f"join/{code}", wanted)["link"])


def decision(game: Any, chance: Random) -> object:
    """One of those that the phone is offered."""
    choices = [each for each in game["question"]["choices"] if "action" in each and "why_not" not in each]
    return {"revision": game["revision"], "action": chance.choice(choices)["action"]}
