import pytest
from playwright.sync_api import expect

from wingroot.engine.dice import GivenDice

pytestmark = pytest.mark.needs_server("the game is not in the build")


def test_a_sixth_game_is_played_from_the_first_screen_and_saved(sixth_game, server, desktop):
    server.dice = GivenDice([4])
    desktop.visit()
    desktop.press(desktop.page.get_by_role("article", name="Kite").get_by_role("button", name="Play"))
    desktop.settle()
    desktop.decide(desktop.button("Pay out"))
    desktop.page.reload()
    desktop.settle()
    desktop.decide(desktop.button("Reel in"))
    expect(desktop.region("Debrief")).to_contain_text("Yards reeled in +4")
