import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import Screen
from tests.web.client import Api
from tests.web.serving import PATIENCE, LiveServer

expect.set_options(timeout=PATIENCE * 1000)

UNWANTED = (
    # Each new window would load these parts of Chromium's own interface, at half a second a test.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton",
    "SpareRendererForSitePerProcess",
    # This flag replaces Playwright's own, so it repeats those that bear on input and on the network.
    "PaintHolding,HttpsUpgrades,Translate,MediaRouter,DialMediaRouteProvider,OptimizationHints",
)
# With no memory for tiles, a page is laid out and takes input as ever, but its pixels are not filled in.
# That was two thirds of the cost of a move on a desktop, and only a screenshot looks at them.
NO_PIXELS = [] if os.environ.get("WINGROOT_SCREENSHOTS") else ["--force-gpu-mem-available-mb=0"]
# Without a graphics card, emulating one is far slower than drawing directly.
FLAGS = ["--disable-gpu", f"--disable-features={','.join(UNWANTED)}"]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("WINGROOT_BROWSER") or None
        yield playwright.chromium.launch(executable_path=path, args=FLAGS + NO_PIXELS)


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path / "club") as server:
        yield server


@pytest.fixture
def api(server):
    with Api(server.origin) as api:
        yield api


@pytest.fixture
def open_screen(browser, server):
    """Opens screens that share nothing but the server. A fault on any of them fails the test."""
    screens = []

    def open_screen(device="desktop", animated=False):
        screens.append(Screen(browser, server.origin, device, animated))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def desktop(open_screen):
    return open_screen("desktop")


@pytest.fixture
def phone(open_screen):
    return open_screen("phone")


@pytest.fixture(params=["desktop", "phone"])
def screen(open_screen, request):
    """A desktop, then a phone."""
    return open_screen(request.param)
