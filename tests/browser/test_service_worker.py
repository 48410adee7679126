"""The service worker and its notices, around a page with no Python."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from wingroot.site.build.contents import build_files, site_files
from wingroot.site.build.output import write_site

NEEDED = ("site/offline.", "static/vendor/", "static/widgets/html.js", "licences.html")
MAIN = """
import { render } from "preact";
import { html } from "wingroot/widgets/html.js";
import { keepOffline, OfflineNotice } from "../site/offline.js";
render(html`<h1>EDITION</h1><${OfflineNotice} />`, document.body);
keepOffline();
window.late = async () => (await fetch(new URL("../late.txt", import.meta.url))).text();
"""


class Host(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        # Two builds may be written within the second to which dates are compared.
        del self.headers["If-Modified-Since"]
        if self.server.reachable:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path)) as host:
        host.asked, host.reachable = [], True
        Thread(target=host.serve_forever, args=(0.01,)).start()
        yield host
        host.shutdown()


@pytest.fixture(scope="module")
def needed():
    return {name: data for name, data in build_files({}).items() if name.startswith(NEEDED)}


@pytest.fixture
def publish(tmp_path, needed):
    def publish(path, edition):
        own = {"static/main.js": MAIN.replace("EDITION", edition).encode(), "late.txt": edition.encode()}
        write_site(site_files(needed | own), tmp_path / path)

    return publish


@pytest.fixture
def visit(browser, host):
    def visit(path):
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{host.server_port}/{path}")
        return page

    with browser.new_context() as context:
        yield visit


def kept(page):
    expect(page.get_by_text("now works offline")).to_be_visible()
    return page


def edition(page):
    return page.locator("h1").inner_text(), page.evaluate("late()")


LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 10));
  return !!registration.waiting;
}"""


def test_two_sites_on_one_host_each_work_offline_after_one_visit(host, publish, visit):
    publish("club", "outer")
    publish("club/test flight", "inner")
    kept(visit("club/"))
    kept(visit("club/test flight/"))
    host.reachable = False
    assert edition(kept(visit("club/index.html?from=mail#/"))) == ("outer", "outer")
    page = kept(visit("club/test flight/"))
    assert edition(page) == ("inner", "inner")
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("summary").first).to_have_text("wingroot")


def test_an_update_arrives_whole_and_waits_for_the_player_and_other_tabs(tmp_path, host, publish, visit):
    publish("club", "old")
    page = kept(visit("club/"))
    publish("club", "new")
    (late,) = tmp_path.glob("club/*/late.txt")
    late.write_text("ne")
    host.asked.clear()
    assert not page.evaluate(LOOK_FOR_UPDATE)
    late.write_text("new")
    assert page.evaluate(LOOK_FOR_UPDATE)
    assert [path for path in host.asked if "vendor" in path] == []

    host.reachable = False
    playing = visit("club/#/table/1")
    page.get_by_role("button", name="Update").click()
    expect(page.get_by_role("status")).to_contain_text("other tabs")
    assert edition(playing) == ("old", "old")
    playing.goto("about:blank")
    page.get_by_role("button", name="Update").click()
    expect(page.locator("h1")).to_have_text("new")
    assert edition(kept(page)) == ("new", "new")


def test_the_page_says_when_it_is_not_kept_and_can_mend_that(tmp_path, host, publish, visit):
    publish("club", "first")
    (late,) = tmp_path.glob("club/*/late.txt")
    late.unlink()
    page = visit("club/")
    expect(page.get_by_text("Not yet saved")).to_be_visible()
    late.write_text("first")
    page.get_by_role("button", name="Try again").click()
    kept(page).evaluate("caches.delete('wingroot /club/')")
    kept(visit("club/"))
    host.reachable = False
    assert edition(visit("club/")) == ("first", "first")
