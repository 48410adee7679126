import fcntl
import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.screen import Screen
from tests.browser.site.hosting import EVERYTHING, SUB_PATH
from tests.browser.site.stand_in import StandIn
from tests.programs import require
from tests.web.client import Api
from tests.web.serving import PATIENCE, LiveServer
from wingroot.site.build.folder import build_site

expect.set_options(timeout=PATIENCE * 1000)

UNWANTED = (
    # Each new window would load these parts of Chromium's own interface, at half a second a test.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton",
    "SpareRendererForSitePerProcess",
    # This flag replaces Playwright's own, so it repeats those that bear on input and on the network.
    "PaintHolding,HttpsUpgrades,Translate,MediaRouter,DialMediaRouteProvider,OptimizationHints",
)
# With no memory for tiles, a page is laid out and takes input as ever, but its pixels are not filled in.
# Only a screenshot looks at them, and they are two thirds of what a dogfight's move costs on a desktop.
NO_PIXELS = [] if os.environ.get("WINGROOT_SCREENSHOTS") else ["--force-gpu-mem-available-mb=0"]
# Without a graphics card, emulating one is far slower than drawing directly.
FLAGS = ["--disable-gpu", f"--disable-features={','.join(UNWANTED)}"]
LAUNCH = {"executable_path": os.environ.get("WINGROOT_BROWSER") or None, "args": FLAGS + NO_PIXELS}


def pytest_runtest_setup(item):
    if EVERYTHING and (mark := item.get_closest_marker("needs_server")):
        pytest.skip(f"Needs a server: {mark.args[0]}")
    if EVERYTHING and item.get_closest_marker("by_invitation"):
        pytest.skip("Needs a server: players have devices of their own")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**LAUNCH)


@pytest.fixture(scope="session")
def site_root(tmp_path_factory):
    """A folder with the site at `SUB_PATH`. It is built once, however many processes run the tests."""
    require("npm")
    base = tmp_path_factory.getbasetemp()
    root = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with root.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (root / SUB_PATH / "index.html").exists():
            build_site(root / SUB_PATH)
    return root


@pytest.fixture(scope="session")
def stand_in(browser, site_root):
    with StandIn(browser, site_root / SUB_PATH) as stand_in:
        yield stand_in


@pytest.fixture
def server(request, tmp_path):
    """The site stands in for it in site/, and everywhere if WINGROOT_SITE is set."""
    if EVERYTHING or request.path.parent.name == "site":
        stand_in = request.getfixturevalue("stand_in")
        yield stand_in
        assert stand_in.end_test() == []
    else:
        shared = request.node.get_closest_marker("by_invitation")
        with LiveServer(tmp_path / "club", shared=shared is not None) as server:
            if shared and "dice" in shared.kwargs:
                server.dice = shared.kwargs["dice"]()
            yield server


@pytest.fixture
def api(server):
    with server.api() if isinstance(server, StandIn) else Api(server.origin, server.secret) as api:
        yield api


@pytest.fixture
def open_screen(browser, server):
    """Opens screens that share nothing but the server. A fault on any of them fails the test."""
    screens = []

    def open_screen(device="desktop", animated=False):
        screens.append(Screen(browser, server.origin, device, animated))
        return screens[-1]

    yield server.open_screen if isinstance(server, StandIn) else open_screen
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
