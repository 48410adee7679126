"""A busy evening: fifty tables, of one player or of six phones, a very long game, and a full cupboard."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.club_phones import THINKING, three_evenings
from benchmarks.harness import (
    Client,
    Report,
    new_game,
    next_request,
    peak_megabytes,
    percentile,
    seconds,
    server,
    warm_up,
)
from benchmarks.table import fetch_first_screen
from wingroot.games import GAMES

TABLES = 50
AGAINST_THE_ACE = 10
EVENING = 30
# Seconds before the page asks for a bot's action.
WATCHING = (0.4, 0.8)
# Two timings of the same work differ by about this much.
NOISE = 1.25


def sit_down(address: str, number: int) -> list[float]:
    """One table's waits. Its event stream is open, and is read after each change."""
    chance, client, waits = Random(number), Client(address), list[float]()
    name = list(GAMES)[number % len(GAMES)]
    name, bot = (("dogfight", "sortie")[number % 2], "ace") if number < AGAINST_THE_ACE else (name, "veteran")
    time.sleep(chance.uniform(0, THINKING[1]))
    closing_time = time.monotonic() + EVENING
    while time.monotonic() < closing_time:
        game = new_game(client, name, bot)
        with closing(Client(address).connection) as listener:
            listener.request("GET", f"/api/games/{game['id']}/changes")
            stream = listener.getresponse()
            while not game["outcome"] and time.monotonic() < closing_time:
                stream.read1()
                time.sleep(chance.uniform(*THINKING if game["question"] else WATCHING))
                request = next_request(client, game, chance)
                began = time.perf_counter()
                game = client.call(*request)
                waits.append(time.perf_counter() - began)
    return waits


def busy_evening(report: Report, address: str, pid: int) -> None:
    warm_up(Client(address))
    with ThreadPoolExecutor(TABLES) as pool:
        waits = [wait for table in pool.map(sit_down, [address] * TABLES, range(TABLES)) for wait in table]
    report.figure(f"{TABLES} tables, median of {len(waits)} actions", median(waits) * 1000, "ms")
    report.figure("95th percentile", percentile(waits, 0.95) * 1000, "ms", most=100)
    report.figure("The server's peak memory", peak_megabytes(pid), "MB", most=500)


def compare(report: Report, what: str, pairs: list[tuple[float, float]]) -> None:
    """Each pair was timed back to back, so that other work on the machine weighs on both alike."""
    small, large = (median(times) * 1000 for times in zip(*pairs, strict=True))
    report.figure(f"{what} ({large:.1f} ms, {small:.1f} ms)", large / small, "times", most=NOISE)


def long_game(report: Report, client: Client) -> None:
    """An umpire's sheet that keeps no score has no last turn."""

    def end_turn(game: Any) -> None:
        action = {"is": "Skip" if game["moments"][-1]["view"]["agenda"] else "EndTurn"}
        game |= client.call(f"games/{game['id']}/act", {"revision": game["revision"], "action": action})

    def lengthened(steps: int) -> Any:
        game = client.call("games/" + client.call("games", {"game": "trench-umpire"})["id"])
        end_turn(game)
        record = client.call(f"games/{game['id']}/record")
        game_id = client.call("imports", record | {"steps": record["steps"] * steps})["id"]
        return client.call(f"games/{game_id}")

    short, long = lengthened(300), lengthened(3000)
    pairs = [(seconds(lambda: end_turn(short)), seconds(lambda: end_turn(long))) for _ in range(100)]
    compare(report, "An action at 3,000 steps, against 300", pairs)


def many_saved_games(report: Report, few: Client, many: Client) -> None:
    for client, games in ((many, 1000), (few, 10)):
        for number in range(games):
            client.call("games", {"game": list(GAMES)[number % len(GAMES)]})
            # Within the limit on the rate.
            time.sleep(0.005)
    many.connection.close()
    pairs = [
        (seconds(lambda: fetch_first_screen(few)), seconds(lambda: fetch_first_screen(many)))
        for _ in range(15)
    ]
    compare(report, "The first screen with 1,000 games, against 10", pairs)
    pairs = [(seconds(lambda: few.call("shelf")), seconds(lambda: many.call("shelf"))) for _ in range(50)]
    compare(report, "Its list of games alone", pairs)


def main() -> None:
    report = Report()
    three_evenings(report, TABLES, EVENING)
    with TemporaryDirectory() as folder:
        with server(Path(folder, "evening")) as (address, process):
            busy_evening(report, address, process.pid)
            report.figure("The machine's load average", os.getloadavg()[0])
            long_game(report, Client(address))
        with server(Path(folder, "few")) as (few, _), server(Path(folder, "many")) as (many, _):
            many_saved_games(report, Client(few), Client(many))
    report.finish()


if __name__ == "__main__":
    main()
