"""A sortie that an earlier release finished had two depots, and is still drawn so."""

import pytest
from playwright.sync_api import expect

from tests.storage.test_released_saves import FILES, GAMES
from tests.web.client import Game
from tests.web.serving import LiveServer

pytestmark = pytest.mark.needs_server("it opens a server's data folder")


@pytest.fixture
def server(tmp_path):
    (tmp_path / "club.sqlite3").write_bytes(FILES["club.sqlite3"])
    with LiveServer(tmp_path) as server:
        yield server


def test_a_finished_sortie_with_two_depots_is_drawn_and_replayed(desktop, api):
    key, was = next((key, was) for key, was in GAMES.items() if was["game"] == "sortie" and was["outcome"])
    desktop.sit_at(Game(api, key))
    page = desktop.page
    expect(page.locator(".depot")).to_have_count(2)
    expect(page.locator(".caption", has_text="depot: destroyed")).to_have_count(2)
    desktop.photograph("sortie-released")
    for step in range(was["steps"] - 1, -1, -6):
        page.get_by_label("Step", exact=True).fill(str(step))
        expect(page.locator(".model")).to_have_count(4)
    expect(page.locator(".caption", has_text="depot: 0 of 2 hits")).to_have_count(2)
