"""How quickly the table answers, on one core, from a first start with nothing yet compiled."""

import re
import subprocess
import time
from pathlib import Path
from posixpath import dirname, normpath
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.harness import (
    WINGROOT,
    Client,
    Report,
    peak_megabytes,
    percentile,
    seconds,
    server,
    use_one_core,
)

TYPES = ("camel", "se5a", "spad", "re8", "pup", "morane", "dr1", "dvii", "albatross", "taube")
CROWD = {
    "name": "A crowded sky",
    "sides": [
        {"name": name, "pilots": [{"aircraft": TYPES[(at + shift) % len(TYPES)]} for at in range(12)]}
        for name, shift in (("West", 0), ("East", 6))
    ],
}


def fetch_first_screen(client: Client) -> None:
    """The page, every module, style, font and picture that it names, and the shelf."""
    wanted = re.findall(r'"(/static/[^"]+[^/])"', client.fetch("/").decode())
    for path in wanted:
        text = client.fetch(path).decode(errors="replace")
        for relative in re.findall(r'(?:from "|url\()(\.[^")]+)', text):
            if (other := normpath(f"{dirname(path)}/{relative}")) not in wanted:
                wanted.append(other)
    for game in client.call("shelf")["games"]:
        client.fetch(f"/static/games/{game['name']}/cover.svg")


def play_crowd(client: Client, chance: Random, ace_moves: list[float], previews: list[float]) -> None:
    """Three rounds, dragging each of our aircraft about before moving it."""
    url = (
        "games/" + client.call("games", {"game": "dogfight", "setup": CROWD, "seats": ["human", "ace"]})["id"]
    )
    game: Any = client.call(url)
    while (view := game["moments"][-1]["view"])["round"] <= 3 and game["to_act"] is not None:
        change = {"revision": game["revision"]}
        if game["question"] is None:
            began = time.perf_counter()
            game = client.call(f"{url}/bots", change)
            ace_moves.append(time.perf_counter() - began)
            continue
        if not view["aiming"]:
            place = view["places"][view["order"][view["moved"]]]
            client.call(f"{url}/ask/reach", {})
            for _ in range(8):
                wish = {"x": place["x"] + chance.uniform(-5, 5), "y": place["y"] + chance.uniform(-5, 5)}
                began = time.perf_counter()
                client.call(
                    f"{url}/ask/path", wish | {"heading": chance.choice([None, chance.uniform(0, 360)])}
                )
                previews.append(time.perf_counter() - began)
        game = client.call(f"{url}/act", change | {"action": client.call(f"{url}/hint")["action"]})


def main() -> None:
    use_one_core()
    report = Report()
    runs = [
        seconds(lambda: subprocess.run([*WINGROOT, "--help"], capture_output=True, check=True))
        for _ in range(9)
    ]
    report.figure("wingroot --help, median of 9", median(runs), "s", most=0.3)
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        with server(Path(folder), NUMBA_CACHE_DIR=folder) as (address, process):
            client = Client(address)
            fetch_first_screen(client)
            report.figure(
                "From the command to all of the first screen", time.perf_counter() - began, "s", most=1.5
            )
            game_id = client.call("games", {"game": "dogfight", "seats": ["ace"]})["id"]
            client.call(f"games/{game_id}/bots", {"revision": 1})
            report.figure("From the command to the ace being compiled", time.perf_counter() - began, "s")
            ace_moves: list[float] = []
            previews: list[float] = []
            for seed in range(3):
                play_crowd(client, Random(seed), ace_moves, previews)
            report.figure(
                f"The ace's move, 24 aircraft, slowest of {len(ace_moves)}", max(ace_moves), "s", most=0.3
            )
            for name, share in (("median", 0.5), ("99th percentile", 0.99)):
                what = f"A move's path and preview, 24 aircraft, {name} of {len(previews)}"
                report.figure(what, percentile(previews, share) * 1000, "ms", most=20)
            report.figure("The server's peak memory", peak_megabytes(process.pid), "MB", most=300)
    report.finish()


if __name__ == "__main__":
    main()
