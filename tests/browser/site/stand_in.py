"""The built site, standing in for `LiveServer` in the ordinary browser tests.

Python takes seconds to start, so each kind of device keeps one page open from test to test. The site's files
are served as built, but for two modules that are wrapped to let the tests into the worker.
"""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

from tests.browser.screen import Screen
from tests.browser.site.page_api import page_api
from tests.web.client import answer
from tests.web.serving import HOST, SEED
from wingroot.engine.dice import RandomDice

PROBE = Path(__file__).with_name("probe.py").read_text()
WRAPPERS = {
    "pyodide.mjs": """
        import * as built from "./pyodide.mjs?built";
        export const loadPyodide = async (options) => (self.python = await built.loadPyodide(options));""",
    "store.js": f"""
        import * as built from "./store.js?built";
        export * from "./store.js?built";
        export function openStore(FS, path, reopen, ...rest) {{
          const probed = () => {{
            if (!python.globals.has("take_over")) python.runPython({json.dumps(f"{PROBE}take_over({SEED})")});
            return reopen();
          }};
          return (self.store = built.openStore(FS, path, probed, ...rest));
        }}""",
}
RUN_PYTHON = "(code) => store.around(() => python.runPython(code))"
# An address that no test uses, so that a test's first visit draws its page afresh.
BETWEEN_TESTS = "between-tests"


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if wrapper := WRAPPERS.get(self.path.rpartition("/")[2]):
            self._reply(200, wrapper)
        else:
            super().do_GET()

    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            self._reply(200, json.dumps(self.server.stand_in.dice.roll(*asked)))
        except Exception as error:
            self._reply(500, repr(error))

    def _reply(self, status, text):
        self.send_response(status)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class StandIn:
    """A context manager. Assign to `dice` at any time."""

    def __init__(self, browser, folder):
        # A service worker would keep the files as built, without their wrappers.
        self._browser = SimpleNamespace(new_context=partial(browser.new_context, service_workers="block"))
        self._host = ThreadingHTTPServer((HOST, 0), partial(_Files, directory=folder))
        self._host.stand_in = self
        self.origin = f"http://{HOST}:{self._host.server_port}"
        self.dice = RandomDice(SEED)
        self._kept = {}
        self._no_rows = None
        self._holding = None
        self._open = []

    def __enter__(self):
        Thread(target=self._host.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        for screen in self._kept.values():
            screen.context.close()
        self._host.shutdown()
        self._host.server_close()

    def api(self):
        return page_api(lambda: self._holder().page)

    def run_python(self, code):
        """In the worker, as one call to the store. It gives the value of the last line."""
        answer(self.api().get("/api/shelf"))
        return self._holder().page.workers[-1].evaluate(RUN_PYTHON, code)

    def execute(self, statement, values=()):
        self.run_python(f"execute({statement!r}, {values!r})")

    def open_screen(self, device="desktop", animated=False):
        """A test's first screen takes over the games made so far. Others are its browser's other tabs."""
        if self._open:
            first = self._open[0]
            assert device == first.device, "Two devices share no games. Mark the test needs_server."
            screen = Screen(SimpleNamespace(new_context=lambda **_: first.context), self.origin, device)
        elif self._holding and self._holding.device == device:
            screen = self._holding
        else:
            screen = self._hold(device, self._holding and self.run_python("read_rows()"))
        screen.page.emulate_media(reduced_motion="no-preference" if animated else "reduce")
        self._open.append(screen)
        return screen

    def end_test(self):
        """Gives the faults of the test's screens, and leaves nothing of it for the next."""
        screens, screen = self._open, self._holding
        self._open, self._holding, self.dice = [], None, RandomDice(SEED)
        faults = [fault for each in screens for fault in each.faults]
        for tab in screens[1:]:
            tab.page.close()
        # Playwright cannot take its clock out of a browser again.
        if screen and (self._has_left(screen) or screen.page.evaluate("'__pwClock' in window")):
            self._kept.pop(screen.device).context.close()
        elif screen:
            screen.start_afresh(BETWEEN_TESTS)
        return faults

    def _has_left(self, screen):
        return not screen.page.url.startswith(f"{self.origin}/")

    def _holder(self):
        screen = self._holding or self._hold(next(iter(self._kept), "desktop"))
        # Only a page of the site has a worker to ask.
        if self._has_left(screen):
            screen.visit(BETWEEN_TESTS)
        return screen

    def _hold(self, device, rows=None):
        if new := device not in self._kept:
            self._kept[device] = Screen(self._browser, self.origin, device)
            self._kept[device].visit(BETWEEN_TESTS)
        screen = self._holding = self._kept[device]
        if new:
            self._no_rows = self.run_python("read_rows()")
            self._load_the_bots()
        self.run_python(f"write_rows({rows or self._no_rows!r}); Latest.chance.seed({SEED})")
        return screen

    def _load_the_bots(self):
        """A call that has to fetch a package is run twice, and would take a test's dice twice."""
        dice, self.dice = self.dice, RandomDice(SEED)
        answer(self.api().new_game("dogfight", seats=["veteran"]).send("bots"))
        self.dice = dice
