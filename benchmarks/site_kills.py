"""Kills Chromium in mid-play on the site, again and again, and checks that it kept all that it acknowledged.

It needs Playwright, and Chromium's path in WINGROOT_BROWSER. Its arguments, both optional, are the
number of kills and the most minutes to spend on them.
"""

import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread, Timer
from typing import Any

from playwright.sync_api import Error, Page, Playwright, sync_playwright

import wingroot
from benchmarks.harness import PATIENCE, WINGROOT, Client, Report, new_game, next_request
from benchmarks.kills import Player
from wingroot.games import GAMES
from wingroot.service.endpoints import ENDPOINTS
from wingroot.storage.backups import restore
from wingroot.storage.database import FILE

KILLS = 50
# Nobody looks at the pages.
SPARING = ("--disable-extensions", "--disable-background-networking", "--window-size=390,300")
MOST_ACTIONS = 8
LONGEST_PLAY = 0.5
TRANSPORT = '(await import("wingroot/api/transport.js"))'
CALL = f"async ([name, params, body]) => {TRANSPORT}.call(name, params, body ?? undefined)"
BACK_UP = f"async () => {TRANSPORT}.download('download_backup', {{}})"
BUILD = "JSON.parse(document.querySelector('[type=importmap]').text).imports['wingroot-backend']"
ASK_FOR_UPDATE = "async () => void (await navigator.serviceWorker.ready).update()"


class Tab(Client):
    """The page's own transport, called by the addresses that a server would have."""

    def __init__(self, page: Page, browser: int) -> None:
        self.page = page
        self.browser = browser

    def call(self, path: str, body: object = None) -> Any:
        for endpoint in ENDPOINTS:
            found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", endpoint.path), path)
            if found and (endpoint.method == "GET") == (body is None):
                # As text, because Playwright is slow to carry a large object.
                as_text = f"async (call) => JSON.stringify(await ({CALL})(call))"
                return json.loads(self.page.evaluate(as_text, [endpoint.name, found.groupdict(), body]))
        raise LookupError(path)

    def kill(self) -> None:
        """Every process of the browser at once, that which writes its storage too."""
        with suppress(ProcessLookupError):
            os.killpg(self.browser, signal.SIGKILL)


@contextmanager
def opened(playwright: Playwright, profile: Path, address: str) -> Iterator[Tab]:
    flags = ("--headless", "--no-sandbox", "--disable-gpu", "--remote-debugging-port=0", *SPARING)
    command = [os.environ["WINGROOT_BROWSER"], *flags, f"--user-data-dir={profile}", "about:blank"]
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, process_group=0
    ) as process:
        try:
            assert process.stderr is not None
            socket = next(line.split()[-1] for line in process.stderr if "ws://" in line)
            Thread(target=process.stderr.read, daemon=True).start()
            page = playwright.chromium.connect_over_cdp(socket).contexts[0].new_page()
            page.set_default_timeout(PATIENCE * 1000)
            page.goto(address, wait_until="domcontentloaded")
            yield Tab(page, process.pid)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any, **__: Any) -> None:
        pass

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()


@contextmanager
def hosting(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def build(source: Path, site: Path) -> None:
    subprocess.run([*WINGROOT, "site", "-o", site], cwd=source, check=True, stdout=subprocess.DEVNULL)


def act(player: Player, tab: Tab) -> None:
    if player.game is None or player.game["outcome"]:
        player.game = new_game(tab, player.name, "random")
    else:
        player.game = tab.call(*next_request(tab, player.game, player.chance))
    player.acknowledged += 1
    player.stories.setdefault(player.game["id"], [])[player.game["first"] :] = player.game["moments"]
    player.unchecked.add(player.game["id"])


def play_until_killed(player: Player, tab: Tab, chance: Random) -> None:
    """Half of the kills come straight after an answer, and the rest while play goes on."""
    player.game = player.game and tab.call(f"games/{player.game['id']}")
    for _ in range(chance.randint(1, MOST_ACTIONS)):
        act(player, tab)
    if chance.random() < 0.5:
        tab.kill()
        return
    timer = Timer(chance.uniform(0, LONGEST_PLAY), tab.kill)
    timer.start()
    try:
        while True:
            act(player, tab)
    except Error as error:
        if "has been closed" not in error.message and "crashed" not in error.message:
            raise
    finally:
        timer.join()


def restored_games(tab: Tab, folder: Path) -> list[str]:
    """Those of the site's backup, once it has passed the desktop's checks."""
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)})
    tab.page.evaluate(BACK_UP)
    for _ in range(PATIENCE):
        if files := list(folder.glob("*.sqlite3")):
            break
        tab.page.wait_for_timeout(1000)
    restore(folder / "club", files[0])
    with closing(sqlite3.connect(folder / "club" / FILE)) as sql:
        return [game_id for (game_id,) in sql.execute("SELECT id FROM games")]


def measure(folder: Path, kills: int, minutes: float, report: Report, seed: int = 1917) -> None:
    chance = Random(seed)
    players = [Player(name, Random(f"{seed} {name}")) for name in GAMES]
    source, site = folder / "source", folder / "host" / "wingroot"
    shutil.copytree(Path(wingroot.__file__).parent, source / "wingroot")
    build(source, site)
    with hosting(site.parent) as host, sync_playwright() as playwright:
        start = partial(opened, playwright, folder / "profile", f"{host}/wingroot/")
        made, end = 0, time.monotonic() + minutes * 60
        while made < kills and time.monotonic() < end:
            with start() as tab:
                if not made:
                    tab.page.get_by_text("now works offline").wait_for()
                for player in players:
                    player.check(tab)
                play_until_killed(players[made // 2 % len(players)], tab, chance)
            made += 1
            print(f"Kill {made}: {sum(each.lost for each in players)} lost before it", file=sys.stderr)
        acknowledged = sum(each.acknowledged for each in players)
        report.figure("Kills", made, least=kills)
        report.figure("Actions acknowledged between them", acknowledged, least=made)
        with start() as tab:
            first = tab.page.evaluate(BUILD)
            with (source / "wingroot" / "__init__.py").open("a") as file:
                file.write("# The next build.\n")
            build(source, site)
            tab.page.evaluate(ASK_FOR_UPDATE)
            with tab.page.expect_event("load"):
                tab.page.get_by_role("button", name="Update", exact=True).dispatch_event("click")
            updated = tab.page.evaluate(BUILD) != first
            for player in players:
                player.unchecked = set(player.stories)
                player.check(tab)
            saved = restored_games(tab, folder)
            opening = sum(bool(tab.call(f"games/{game_id}")["moments"]) for game_id in saved)
    report.figure("Acknowledged steps lost or changed", sum(each.lost for each in players), most=0)
    report.figure("The last check was made by the next build", updated, least=1)
    report.figure(f"Games that open there, of {len(saved)}", opening, least=max(1, len(saved)))


def main() -> None:
    kills = int(sys.argv[1]) if sys.argv[1:] else KILLS
    minutes = float(sys.argv[2]) if sys.argv[2:] else inf
    report = Report()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        measure(Path(folder), kills, minutes, report)
    report.finish()


if __name__ == "__main__":
    main()
