"""Players' waits while one watcher asks `reach` 80 times a second. On loopback, for a few seconds."""

import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.harness import Client, Report, new_game, percentile, seconds, server

PER_SECOND = 80
SECONDS = 8


def flood(address: str, link: str) -> None:
    def ask() -> None:
        with suppress(RuntimeError, OSError):
            Client(address).fetch(f"/api/games/{link}/ask/reach", {})

    with ThreadPoolExecutor(PER_SECOND * SECONDS) as pool:
        for _ in range(PER_SECOND * SECONDS):
            pool.submit(ask)
            time.sleep(1 / PER_SECOND)


def waits(client: Client, questions: dict[str, tuple[str, Any]]) -> dict[str, list[float]]:
    """A refusal ends the benchmark."""
    taken: dict[str, list[float]] = {what: [] for what in questions}
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        for what, question in questions.items():
            taken[what].append(1000 * seconds(partial(client.call, *question)))
        time.sleep(0.05)
    return taken


def measure(address: str, process: subprocess.Popen[str], report: Report) -> None:
    client = Client(address)
    raid, duel = (new_game(client, name, "ace")["id"] for name in ("bomber", "dogfight"))
    client.call(f"games/{new_game(client, 'sortie', 'ace')['id']}/hint")  # so that compiling is over
    link = client.call(f"games/{raid}/links")["watch"]["address"].rpartition("/")[2]
    questions = {
        "a look at the same table": (f"games/{raid}", None),
        "a look at another table": (f"games/{duel}", None),
        "a preview at another table": (f"games/{duel}/ask/preview", {"path": "4"}),
    }
    for what, taken in waits(client, questions).items():
        report.figure(f"Undisturbed, {what}, 95th percentile", percentile(taken, 0.95), "ms")
    with ThreadPoolExecutor(1) as pool:
        flooding = pool.submit(flood, address, link)
        for what, taken in waits(client, questions).items():
            report.figure(
                f"With the watcher, {what}, 95th percentile", percentile(taken, 0.95), "ms", most=200
            )
        process.kill()  # rather than wait for the watcher's queue
        flooding.result()


def main() -> None:
    report = Report()
    with tempfile.TemporaryDirectory() as folder, server(Path(folder)) as (address, process):
        measure(address, process, report)
    report.finish()


if __name__ == "__main__":
    main()
