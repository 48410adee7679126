"""A player's screen, with a mouse or a finger. It knows the shared table, and no particular game."""

import os
import re
import time
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.web.serving import PATIENCE

DEVICES = {
    "desktop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True},
}
DRAG_STEPS = 4

# Playwright's own waits back off to half a second between looks. This one looks at every frame.
UNTIL_SHOWN = """async ([selector, ms]) => {
  const end = performance.now() + ms;
  do {
    await new Promise(requestAnimationFrame);
    if (document.querySelector(selector)) return true;
  } while (performance.now() < end);
  return false;
}"""
TO_WINDOW = """(layer, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM());
  return [point.x, point.y];
}"""
# These go between the page and its backend, so they serve for the server and the site alike.
SLOW_LINK = """async (ms) => {
  const { backend } = await import("wingroot-backend");
  const before = backend.request;
  backend.direct ??= before;
  backend.request = (...request) => new Promise((go) => setTimeout(go, ms)).then(() => before(...request));
}"""
OVERHEAR = """async (wanted) => {
  const { backend } = await import("wingroot-backend");
  const before = backend.request;
  backend.direct ??= before;
  const call = {};
  backend.request = (name, params, body) => {
    const reply = before(name, params, body);
    if (name === wanted && !call.sent) {
      call.sent = JSON.parse(body ?? "{}");
      const read = reply.then((response) => response.clone().json()).catch(() => null);
      read.then((answer) => (call.answer = answer));
    }
    return reply;
  };
  return call;
}"""
START_AFRESH = """async (route) => {
  const { backend } = await import("wingroot-backend");
  backend.request = backend.direct ?? backend.request;
  location.hash = `#/${route}`;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  localStorage.clear();
  sessionStorage.clear();
}"""


class Screen:
    """`faults` gathers page errors, unexpected console errors and requests to other origins."""

    def __init__(self, browser, origin, device, animated=False):
        self.origin = origin
        self.device = device
        self.touch = DEVICES[device].get("has_touch", False)
        self.context = browser.new_context(
            base_url=f"{origin}/", reduced_motion="no-preference" if animated else "reduce", **DEVICES[device]
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.faults = []
        self._expected = []
        self.page.on("pageerror", lambda error: self.faults.append(f"Page error: {error.stack}"))
        self.page.on("console", self._check_message)
        self.context.on("request", self._check_request)

    @cached_property
    def _cdp(self):
        return self.context.new_cdp_session(self.page)

    def _check_message(self, message):
        if message.type == "error" and not any(re.search(each, message.text) for each in self._expected):
            self.faults.append(f"Console error: {message.text} at {message.location['url']}")

    def _check_request(self, request):
        if not request.url.startswith(f"{self.origin}/"):
            self.faults.append(f"Request to another origin: {request.url}")

    def allow_refusal(self, status):
        self._expected.append(f"^Failed to load resource: .* status of {status} ")

    def allow_outage(self):
        self._expected.append("^Failed to load resource: net::ERR_")

    def start_afresh(self, route):
        """As a new screen would be at `route`, without loading the page again."""
        self.page.evaluate(START_AFRESH, route)
        self.page.set_viewport_size(DEVICES[self.device]["viewport"])
        self.faults.clear()
        self._expected.clear()

    # Looking

    @contextmanager
    def overhearing(self, endpoint):
        """Waits for the page's next call to it. What this gives then has the call's `sent` and `answer`."""
        call, heard = self.page.evaluate_handle(OVERHEAR, endpoint), SimpleNamespace()
        yield heard
        self.page.wait_for_function("(call) => 'answer' in call", arg=call)
        vars(heard).update(call.json_value())

    def visit(self, route=""):
        self.page.goto(f"./#/{route}")

    def sit_at(self, game):
        self.visit(f"table/{game.id}")
        self.settle()

    def until(self, selector):
        shown = self.page.evaluate(UNTIL_SHOWN, [selector, PATIENCE * 1000])
        assert shown, f"Never saw {selector}. Faults: {self.faults}. Page: {self.page.inner_text('body')}"

    def settle(self, past=0):
        """Waits until the table wants a person or the game is over, at a revision other than `past`."""
        table = f'main.table[aria-busy="false"]:not([data-revision="{past}"])'
        self.until(f'{table}:not(:has(.orders[aria-busy="true"]))')

    @property
    def revision(self):
        return int(self.page.get_attribute("main.table", "data-revision"))

    @property
    def game_id(self):
        return self.page.evaluate("location.hash").removeprefix("#/table/")

    @property
    def prompt(self):
        return self.page.locator(".prompt")

    @property
    def log(self):
        return self.region("Log").get_by_role("listitem")

    @property
    def alert(self):
        return self.page.get_by_role("alert")

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def button(self, name):
        """By its whole name, or by a pattern."""
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def on_board(self, x, y):
        """Where a point of the table is in the window."""
        return tuple(self.page.locator(".board > .pieces > g").evaluate(TO_WINDOW, [x, y]))

    def middle_of(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def scrolled(self):
        return self.page.evaluate("[visualViewport.pageLeft, visualViewport.pageTop]")

    def check_width(self):
        """No sideways scroll. A phone widens its layout to fit, so this compares with the device."""
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= DEVICES[self.device]["viewport"]["width"]

    def photograph(self, name):
        if folder := os.environ.get("WINGROOT_SCREENSHOTS"):
            expect(self.page.locator("main")).to_be_visible()
            self.page.screenshot(path=Path(folder, f"{name}-{self.device}.png"))

    # Doing

    def press(self, locator):
        """A tap of its own. The key keeps it from being half of a double tap, with no need to wait."""
        self.page.keyboard.press("Shift")
        (locator.tap if self.touch else locator.click)()

    def double_tap(self, locator, gap=0.15):
        """Two taps on one spot, whatever is there by the second. The page is told of this `gap`."""
        locator.click(trial=True)
        self.page.keyboard.press("Shift")
        x, y = self.middle_of(locator)
        began = time.time()
        for count, when in enumerate((began, began + gap), 1):
            self.page.wait_for_timeout(max(0, when - time.time()) * 1000)
            for kind in ("mousePressed", "mouseReleased"):
                tap = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count, "timestamp": when}
                self._cdp.send("Input.dispatchMouseEvent", tap)

    def slow_link(self, ms=300):
        """Holds back every request that the page makes from now on."""
        self.page.evaluate(SLOW_LINK, ms)

    def decide(self, locator):
        """Presses something that changes the game, and waits for all that follows from it."""
        before = self.revision
        self.press(locator)
        self.settle(past=before)

    def tap(self, point):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)

    def drag(self, start, end):
        shares = [step / DRAG_STEPS for step in range(DRAG_STEPS + 1)]
        first, *rest = [[a + (b - a) * share for a, b in zip(start, end, strict=True)] for share in shares]
        if self.touch:
            self._finger("touchStart", first)
            for point in rest:
                self._finger("touchMove", point)
            self._finger("touchEnd")
        else:
            self.page.mouse.move(*first)
            self.page.mouse.down()
            for point in rest:
                self.page.mouse.move(*point)
            self.page.mouse.up()

    def _finger(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def tab_to(self, locator, most=40):
        for _ in range(most):
            if locator.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {locator}.")
