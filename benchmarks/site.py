"""The static site in Chromium: what it downloads, how soon it starts, and how quickly its Python answers.

`python -m benchmarks.site [STEPS]` plays each shipped scenario for at most so many steps.
"""

import gzip
import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

from msgspec.json import decode
from playwright.sync_api import BrowserType, Page, sync_playwright

from benchmarks.harness import PATIENCE, Report, percentile
from wingroot.games import GAMES
from wingroot.site.build.folder import build_site

AT_A_TABLE = 'main.table[aria-busy="false"]'
# These two time themselves in the page, so that Playwright's own delays are not counted.
PLAY = """async ([title, table]) => {
  const find = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return document.querySelector(selector);
  };
  (await find(`article[aria-label="${title}"] button.primary`)).click();
  await find("main.table");
  const shown = performance.now();
  await find(table);
  return [shown / 1000, performance.now() / 1000];
}"""
CALL = """async ([name, params, body]) => {
  const { call } = await import("wingroot/api/transport.js");
  const began = performance.now();
  const answer = await call(name, params, body ?? undefined);
  return JSON.stringify([answer, performance.now() - began]);
}"""
UNTIL_KEPT = """async () => {
  await navigator.serviceWorker.ready;
  const kept = async () => {
    const name = (await caches.keys()).find((each) => each.startsWith("wingroot-bytecode"));
    return name && (await (await caches.open(name)).keys()).length;
  };
  while (!(await kept())) await new Promise((go) => setTimeout(go, 200));
}"""
# What each board asks once, as a player's move begins.
OUTLOOKS = {"dogfight": ["reach"], "trench": ["reach"], "bomber": ["reach"], "sortie": ["shots", "fuel"]}
Times = dict[str, list[float]]


class Host(ThreadingHTTPServer):
    """A static host that notes what it sends, and holds Python back until `runtime` is set."""

    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.runtime = Event()
        self.sent: set[Path] = set()

    def megabytes(self) -> float:
        """As a host that compresses with gzip would send them."""
        files = {path / "index.html" if path.is_dir() else path for path in self.sent.copy()}
        return sum(len(gzip.compress(each.read_bytes(), 6)) for each in files if each.is_file()) / 1e6


class Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        if "/runtime/" in self.path:
            self.server.runtime.wait()
        self.server.sent.add(Path(self.translate_path(self.path)))
        with suppress(ConnectionError):
            super().do_GET()

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def visit(chromium: BrowserType, profile: Path, address: str, **options: Any) -> Iterator[Page]:
    """In a browser that has just been started."""
    with chromium.launch_persistent_context(
        profile, executable_path=os.environ.get("WINGROOT_BROWSER"), reduced_motion="reduce", **options
    ) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.pages[0]
        page.goto(address, wait_until="commit")
        yield page


def press_play(page: Page, game: str) -> tuple[float, float]:
    """As soon as it shows. Seconds from asking for the address to the table, and to the player's turn."""
    shown, settled = page.evaluate(PLAY, [GAMES[game].title, AT_A_TABLE])
    return shown, settled


def call(page: Page, name: str, params: object, body: object = None) -> tuple[Any, float]:
    """An answer, and the milliseconds that the page waited for it."""
    answer, waited = decode(page.evaluate(CALL, [name, params, body]))
    return answer, waited


def measure_downloads(report: Report, page: Page, host: Host) -> None:
    page.wait_for_selector(".game-card button.primary")
    page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((each) => each.decode())])")
    report.figure("The first screen, compressed", host.megabytes(), "MB", most=1)
    host.runtime.set()
    press_play(page, "dogfight")
    where = {"game_id": page.evaluate("location.hash").rpartition("/")[2]}
    game, hint = call(page, "get_snapshot", where)[0], call(page, "get_hint", where)[0]
    call(page, "act", where, {"revision": game["revision"], "action": hint["action"]})
    report.figure("Up to the first move, compressed", host.megabytes(), "MB", most=15)


def previews(page: Page, name: str, where: dict[str, str], move: Any, chance: Random) -> Iterator[float]:
    """Of a move and, where a player points at the table, of two places near its end."""
    given = {"path": move["path"]} if name == "dogfight" else {"move": move}
    answer, waited = call(page, "ask", where | {"name": "preview"}, given)
    yield waited
    for _ in range(2 if name in ("dogfight", "sortie") else 0):
        pointed = {axis: answer["end"][axis] + chance.uniform(-3, 3) for axis in "xy"}
        yield call(page, "ask", where | {"name": "path"}, pointed)[1]


def play(page: Page, name: str, scenario: str, sides: int, steps: int, times: Times) -> list[float]:
    """The first side takes the ace's hints, and any other is the ace. Returns how long each move took."""
    seats = ["human", *["ace"] * (sides - 1)]
    started, _ = call(page, "start_game", {}, {"game": name, "scenario": scenario, "seats": seats})
    where, chance, moves = {"game_id": started["id"]}, Random(scenario), list[float]()
    game, _ = call(page, "get_snapshot", where)
    while not game["outcome"] and len(moves) < steps:
        change = {"revision": game["revision"]}
        if game["question"] is None:
            game, waited = call(page, "let_bots_play", where, change)
            moves.append(waited)
            continue
        hint, thought = call(page, "get_hint", where)
        if name in OUTLOOKS and hint["action"].keys() & {"path", "steps", "inches"}:
            times["outlook"].append(
                sum(call(page, "ask", where | {"name": query}, {})[1] for query in OUTLOOKS[name])
            )
            times["preview"] += previews(page, name, where, hint["action"], chance)
        game, waited = call(page, "act", where, change | {"action": hint["action"]})
        moves.append(thought + waited)
    return moves


def measure_game(report: Report, page: Page, name: str, steps: int) -> None:
    options, _ = call(page, "get_setup_options", {"game": name})
    times: Times = defaultdict(list)
    moves = {
        scenario: play(page, name, scenario, len(setup.get("sides", [None])), steps, times)
        for scenario, setup in zip(options["scenario_keys"], options["setups"], strict=True)
    }
    every = [waited for each in moves.values() for waited in each]
    report.figure(f"{name}: the ace's move, 95% of {len(every)}", percentile(every, 0.95), "ms", most=1000)
    worst = max(moves, key=lambda scenario: percentile(moves[scenario], 0.95))
    report.figure(f"  in {worst}, its slowest scenario", percentile(moves[worst], 0.95), "ms")
    report.figure("  the slowest move", max(every), "ms")
    if waits := times["preview"]:
        report.figure(f"  a preview, median of {len(waits)}", median(waits), "ms", most=100)
        report.figure("  a preview, 95%", percentile(waits, 0.95), "ms", most=100)
        report.figure("  the slowest preview", max(waits), "ms")
        report.figure("  the board's marks as a move begins, 95%", percentile(times["outlook"], 0.95), "ms")


def main(steps: int = 1000) -> None:
    report = Report()
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build_site(folder / "site")
        host = Host(folder / "site")
        Thread(target=host.serve_forever, daemon=True).start()
        # With no service worker, which goes on to fetch the rest for playing offline.
        with visit(playwright.chromium, folder / "bare", host.address, service_workers="block") as page:
            measure_downloads(report, page, host)
        come = partial(visit, playwright.chromium, folder / "profile", host.address)
        with come() as page:
            report.figure("A first visit, to a dogfight's table", press_play(page, "dogfight")[0], "s")
            page.evaluate(UNTIL_KEPT)
            report.figure("All that is kept for playing offline, compressed", host.megabytes(), "MB")
        for game in GAMES:
            with come() as page:
                shown, settled = press_play(page, game)
                report.figure(f"The next visit, to the {game}'s table", shown, "s", most=4)
                report.figure("  and to the player's turn", settled, "s")
        with come() as page:
            page.wait_for_selector(".game-card")
            for game in GAMES:
                measure_game(report, page, game, steps)
    report.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
