"""The page, served under a folder of another site."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.needs_server("it is about a proxy")


def test_a_game_opens_and_follows_changes_under_a_sub_path(desktop, api):
    root, outside = f"{desktop.origin}/club/wingroot/", []

    def proxy(route):
        if not route.request.url.startswith(root):
            outside.append(route.request.url)
        route.continue_(url=route.request.url.replace(root, f"{desktop.origin}/"))

    page = desktop.page
    page.route("**/*", proxy)
    page.goto(root)
    page.get_by_role("article", name="North Sea Patrol").wait_for()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Back up everything").click()
    assert saved.value.suggested_filename.endswith(".sqlite3")
    game = api.new_game("dogfight", seats=["human", "human"])
    with page.expect_response("**/changes"):
        page.goto(f"{root}#/table/{game.id}")
    undo = page.get_by_role("button", name="Undo")
    expect(undo).to_be_disabled()
    game.act(game.look()["question"]["choices"][0]["action"])
    expect(undo).to_be_enabled()
    assert outside == []
