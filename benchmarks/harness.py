"""What the benchmarks share: a report against targets, and a real server to measure."""

import http.client
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import sqrt
from pathlib import Path
from random import Random
from statistics import stdev
from typing import Any, NoReturn
from urllib.parse import urlsplit

from wingroot.games import GAMES

WINGROOT = (sys.executable, "-m", "wingroot")
PATIENCE = 120


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def figure(
        self, what: str, value: float, unit: str = "", least: float | None = None, most: float | None = None
    ) -> None:
        met = (least is None or value >= least) and (most is None or value <= most)
        limits = [
            f"{word} {limit:g}"
            for word, limit in (("at least", least), ("at most", most))
            if limit is not None
        ]
        verdict = f"{'ok' if met else 'MISSED'} ({', '.join(limits)})" if limits else ""
        print(f"{what:<68}{value:>12,.{0 if abs(value) >= 1000 else 2}f} {unit:<6}{verdict}", flush=True)
        self.missed += not met

    def finish(self) -> NoReturn:
        sys.exit(bool(self.missed))


def use_one_core() -> None:
    """For this process and those that it starts. Linux only, like the memory figures."""
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def margin_of(values: Sequence[float]) -> float:
    """Of their mean, at 95%."""
    return 1.96 * stdev(values) / sqrt(len(values))


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


class Stale(RuntimeError):
    """The game had moved on."""


class Client:
    def __init__(self, address: str) -> None:
        self.connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE)
        self._used = time.monotonic()

    def fetch(self, path: str, body: object = None) -> bytes:
        # The server closes a connection that has been idle for five seconds.
        if time.monotonic() - self._used > 4:
            self.connection.close()
        self.connection.request(
            "GET" if body is None else "POST", path, None if body is None else json.dumps(body)
        )
        response = self.connection.getresponse()
        data = response.read()
        self._used = time.monotonic()
        if response.status >= 400:
            raise (Stale if response.status == 409 else RuntimeError)(f"{path}: {response.status} {data!r}")
        return data

    def call(self, path: str, body: object = None) -> Any:
        return json.loads(self.fetch(f"/api/{path}", body))


@contextmanager
def server(
    data: Path, program: Sequence[str] = WINGROOT, /, **environment: str
) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    command = [*program, "serve", "--no-browser", "--port", "0", "--data", str(data)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=os.environ | environment
    ) as process:
        try:
            assert process.stdout is not None
            yield process.stdout.readline().split()[-1], process
        finally:
            process.kill()


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def next_request(client: Client, game: Any, chance: Random) -> tuple[str, object]:
    """What a page would send next: a person's choice, or a nod to the bots."""
    url, change = f"games/{game['id']}", {"revision": game["revision"]}
    if game["question"] is None:
        return f"{url}/bots", change
    actions = [
        choice["action"]
        for choice in game["question"]["choices"]
        if "action" in choice and "why_not" not in choice
    ]
    action = chance.choice(actions) if actions else client.call(f"{url}/hint")["action"]
    return f"{url}/act", change | {"action": action}


def new_game(client: Client, name: str, bot: str) -> Any:
    sides = len(client.call(f"boxes/{name}")["setups"][0].get("sides", [None]))
    game_id = client.call("games", {"game": name, "seats": ["human", *[bot] * (sides - 1)]})["id"]
    return client.call(f"games/{game_id}")


def warm_up(client: Client) -> None:
    """The bots are compiled before anybody sits down."""
    chance = Random(0)
    for name in GAMES:
        game = new_game(client, name, "ace")
        for _ in range(6):
            if game["question"]:
                client.call(f"games/{game['id']}/hint")
            game = game if game["outcome"] else client.call(*next_request(client, game, chance))
