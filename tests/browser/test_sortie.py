"""Raiding an airfield by finger and by mouse."""

import re

from playwright.sync_api import expect

from tests.web.client import Game
from wingroot.engine.dice import RandomDice

MOST_DECISIONS = 14


class Misses(RandomDice):
    """So that both aircraft come home, however well the bot flies."""

    def roll(self, why, count=1, sides=6):
        return (100,) * count if sides == 100 else super().roll(why, count, sides)


def test_pistons_from_the_first_screen_to_the_debrief_by_touch(phone, server, api):
    server.dice = Misses(1)
    phone.visit()
    phone.press(phone.page.get_by_role("article", name="Sortie").get_by_role("button", name="Play"))
    phone.settle()
    game = Game(api, phone.game_id)
    phone.photograph("sortie-start")

    phone.tap(phone.on_board(100, 100))
    expect(phone.region("Orders")).to_contain_text(re.compile("13[456]°"))
    phone.decide(phone.button("Take off only"))
    phone.decide(phone.button("Take off and raid"))
    start = game.view()["places"][0]
    assert 44 <= start["heading"] <= 46

    phone.tap(phone.on_board(start["x"] + 28, start["y"] + 28))
    expect(phone.page.locator(".cost")).to_have_text(re.compile(r"(39|40|41)″ straight on"))
    phone.photograph("sortie-move")
    phone.decide(phone.button("Fly this move"))
    assert abs(game.view()["places"][0]["x"] - start["x"] - 28) < 2

    expect(phone.region("Orders")).to_contain_text("is close.")
    phone.photograph("sortie-handed-back")
    phone.decide(phone.button("Raid the depot"))
    for _ in range(MOST_DECISIONS):
        phone.check_width()
        if phone.page.locator(".debrief").count():
            break
        home = phone.button("Return to base")
        fired = phone.log.filter(has_text=re.compile("P-51D #. misses the depot")).count()
        phone.decide(home if fired and home.count() else phone.page.locator(".orders .primary"))
    phone.photograph("sortie-debrief")
    expect(phone.page.locator(".debrief")).to_be_visible()
    assert phone.log.filter(has_text=re.compile("P-51D #. misses the depot")).count()
    assert [each["status"] for each in game.view()["aircraft"][:2]] == ["landed", "landed"]


def test_a_standing_order_can_be_cancelled_and_stops_short_of_a_move_that_strands(desktop, api):
    mustang = {"name": "P-51D", "class": "piston", "max_mph": 368, "range_miles": 950}
    sides = [{"name": name, "aircraft": [mustang], "fuel": 4} for name in ("Blue", "Red")]
    game = api.new_game("sortie", setup={"name": "Short of fuel", "sides": sides}, seats=["human", "random"])
    game.act({"is": "TakeOff", "heading": 180})
    desktop.sit_at(game)

    before, held = desktop.revision, []
    desktop.page.route("**/ask/autopilot", lambda route: held.append(route), times=1)
    desktop.press(desktop.button("Return to base"))
    expect(desktop.page.locator(".under-orders")).to_contain_text("P-51D #1 is returning to base.")
    desktop.photograph("sortie-under-orders")
    desktop.press(desktop.button("Take over"))
    held[0].continue_()
    desktop.settle()
    assert desktop.revision == before

    desktop.press(desktop.button("Whole table, or back to the action"))
    desktop.tap(desktop.on_board(-340, 0))
    desktop.decide(desktop.button("Fly to here"))
    expect(desktop.region("Orders")).to_contain_text("Any further, and it could not get down in time")
    expect(desktop.page.locator(".approach")).to_be_visible()

    here = game.view()["places"][0]
    desktop.tap(desktop.on_board(here["x"] - 62, here["y"]))
    before = desktop.revision
    desktop.press(desktop.button("Fly, and be stranded…"))
    expect(desktop.page.get_by_role("dialog")).to_contain_text("crash for want of fuel")
    desktop.photograph("sortie-stranded")
    assert desktop.revision == before
    desktop.decide(desktop.button("Fly it anyway"))
    expect(desktop.page.get_by_role("article", name="P-51D #1")).to_contain_text("no way down in time")
