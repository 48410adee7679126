"""The site as it is built, from a plain static host, and then with no network."""

from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAUNCH
from tests.browser.mess import give_the_red_order
from tests.browser.screen import Screen
from tests.browser.site.hosting import static_host
from tests.browser.site.page_api import page_api
from tests.browser.test_flying_orders import SHORT_GAMES
from tests.web.client import Game
from wingroot.games import GAMES

MOST_DECISIONS = 120
# The dice come from the browser's chance, so seeding that needs no way into Python.
SEED_CHANCE = """(state) => {
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) bytes[at] = (state = (state * 48271) % 2147483647) >> 8;
    return bytes;
  };
}"""


def play_each_game(screen, seed):
    """With the red button alone. It gives the games' ids."""
    api, played = page_api(lambda: screen.page), []
    screen.visit()
    assert api.get("/api/shelf").is_success
    screen.page.workers[0].evaluate(SEED_CHANCE, seed)
    for name in GAMES:
        if name == "sortie":
            screen.sit_at(api.new_game("sortie", setup=SHORT_GAMES["sortie"]))
        else:
            screen.visit()
            lid = screen.page.get_by_role("article", name=GAMES[name].title)
            screen.press(lid.get_by_role("button", name="Play"))
            screen.settle()
        play_to_the_debrief(screen)
        played.append(screen.game_id)
        headline = Game(api, screen.game_id).look()["debrief"]["headline"]
        expect(screen.region("Debrief")).to_contain_text(headline)
    assert screen.faults == []
    return played


def play_to_the_debrief(screen):
    for _ in range(MOST_DECISIONS):
        if screen.region("Debrief").count():
            return
        before = screen.revision
        give_the_red_order(screen)
        screen.settle(past=before)
    pytest.fail(f"The game does not end: {screen.prompt.inner_text()}")


def test_each_game_is_played_to_its_debrief_and_again_offline_after_a_restart(browser, site_root, tmp_path):
    launch = partial(browser.browser_type.launch_persistent_context, tmp_path, **LAUNCH)
    profile = SimpleNamespace(new_context=launch)
    with static_host(site_root) as address:
        screen = Screen(profile, address, "desktop")
        with closing(screen.context):
            online = play_each_game(screen, seed=1)
            screen.visit()
            expect(screen.page.locator(".site-footer")).to_contain_text("now works offline")
            # Only the service worker may answer from here on.
            screen.context.new_cdp_session(screen.page).send("Network.clearBrowserCache")

    screen = Screen(profile, address, "desktop")
    with closing(screen.context):
        screen.context.set_offline(True)
        offline = play_each_game(screen, seed=2)
        api = page_api(lambda: screen.page)
        assert all(Game(api, each).look()["outcome"] for each in online)
        assert len({*online, *offline}) == 10
