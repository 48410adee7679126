"""Raiding an airfield by finger and by mouse."""

import re
from itertools import combinations
from math import hypot

import pytest
from playwright.sync_api import expect

from tests.web.client import Game
from wingroot.engine.dice import RandomDice

MOST_DECISIONS = 40
RED = ".orders .primary"
MUSTANG = {"name": "P-51D", "class": "piston", "max_mph": 368, "range_miles": 950}
WAIT = {"is": "Wait"}
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return { words: each.textContent, left, top, right, bottom };
})"""
MIDDLES = """(models) => models.map((each) => {
  const { e, f } = each.getScreenCTM();
  return { number: each.textContent.trim(), x: e, y: f };
})"""


class Misses(RandomDice):
    """So that everybody comes home, however well the bot flies. Flak hits once it is told to."""

    flak = 1

    def roll(self, why, count=1, sides=6):
        if why == "flak":
            return (self.flak,)
        return (100,) * count if sides == 100 else super().roll(why, count, sides)


def raid(api, raiders, defenders, seats=("human", "human"), **more):
    sides = [{"name": "Blue", "aircraft": raiders}, {"name": "Red", "aircraft": defenders}]
    return api.new_game("sortie", setup={"name": "Trial", "sides": sides, **more}, seats=seats)


def take_off(heading):
    return {"is": "TakeOff", "heading": heading}


def test_pistons_from_the_first_screen_to_the_debrief_by_touch(phone, server, api):
    server.dice = Misses(1)
    phone.visit()
    phone.press(phone.page.get_by_role("article", name="Sortie").get_by_role("button", name="Play"))
    phone.settle()
    game = Game(api, phone.game_id)
    expect(phone.prompt).to_contain_text("You raid")
    phone.photograph("sortie-start")

    phone.tap(phone.on_board(100, 100))
    expect(phone.region("Orders")).to_contain_text(re.compile("13[456]°"))
    phone.decide(phone.button("Take off only"))
    phone.decide(phone.button("Take off only"))
    start = game.view()["places"][0]
    assert 44 <= start["heading"] <= 46

    phone.tap(phone.on_board(start["x"] + 28, start["y"] + 28))
    expect(phone.page.locator(".cost")).to_have_text(re.compile(r"(39|40|41)″ straight on"))
    phone.photograph("sortie-move")
    phone.decide(phone.button("Fly this move"))
    assert abs(game.view()["places"][0]["x"] - start["x"] - 28) < 2

    for _ in range(MOST_DECISIONS):
        phone.check_width()
        if phone.page.locator(".debrief").count():
            break
        home = phone.button(re.compile("return to base$", re.IGNORECASE))
        phone.decide(home if home.count() else phone.page.locator(RED))
    phone.photograph("sortie-debrief")
    expect(phone.page.locator(".debrief")).to_be_visible()
    assert [each["status"] for each in game.view()["aircraft"][:2]] == ["landed", "landed"]


@pytest.mark.parametrize("device", ["desktop", "phone", "sideways"])
def test_eight_aircraft_on_two_spots_fan_out_and_no_label_covers_anything(open_screen, server, api, device):
    server.dice = Misses(1)
    screen = open_screen(device)
    flight = [MUSTANG | {"name": "North American P-51D Mustang"}] * 4
    game = raid(api, flight, flight, apart=260)
    game.act(*[take_off(0)] * 4, *[take_off(180)] * 4)
    screen.sit_at(game)
    page = screen.page

    def check():
        page.evaluate("new Promise(requestAnimationFrame)")
        assert page.locator(".tag").count() == 8
        [board], labels = page.evaluate(BOXES, ".board"), page.evaluate(BOXES, ".caption, .scale, .zoom")
        for one, other in combinations(labels, 2):
            assert not overlap(one, other), (one, other)
        for tag in page.evaluate(BOXES, ".tag"):
            assert board["left"] <= tag["left"] < tag["right"] <= board["right"]
            assert board["top"] <= tag["top"] < tag["bottom"] <= board["bottom"]
        for one, other in combinations(page.evaluate(BOXES, ".model:not(.ghost) .numeral circle"), 2):
            assert abs(complex(one["left"] - other["left"], one["top"] - other["top"])) > 28

    check()
    screen.photograph("sortie-crowd")
    for name in ("Zoom in", "Zoom in", "Whole table, or back to the action"):
        screen.press(screen.button(name))
        check()
    # Dragged into each bottom corner, the crowd lies under the scale and then the buttons.
    screen.press(screen.button("Whole table, or back to the action"))
    [board] = page.evaluate(BOXES, ".board")
    for corner in (board["left"] + 5, board["right"] - 60):
        screen.drag(
            (board["left"] + board["right"] - corner, board["top"] + 10), (corner, board["bottom"] - 60)
        )
        check()


def test_in_a_formation_each_label_is_nearest_to_its_own_aircraft(screen, api):
    game = raid(api, [MUSTANG] * 3, [MUSTANG], apart=900)
    game.act(*[take_off(0)] * 3, WAIT, WAIT)
    screen.sit_at(game)
    models = screen.page.locator(".model:not(.ghost)").evaluate_all(MIDDLES)
    tags = screen.page.evaluate(BOXES, ".tag")
    assert len(tags) == 3
    for tag in tags:
        assert f"#{min(models, key=lambda model: gap(tag, model))['number']}" in tag["words"]


def gap(box, point):
    x, y = point["x"], point["y"]
    return hypot(max(box["left"] - x, 0, x - box["right"]), max(box["top"] - y, 0, y - box["bottom"]))


def test_a_tap_in_the_blue_fan_is_not_cut_short_by_a_climb_that_the_order_proposed(desktop, api):
    game = raid(api, [MUSTANG], [MUSTANG], apart=900)
    game.act(take_off(0), take_off(180))
    while game.view()["queue"][0] != 1:
        game.act({"is": "Move", "pivot": 0, "inches": 40})
    desktop.sit_at(game)
    expect(desktop.page.locator(".cost")).to_contain_text("climbing")
    desktop.tap(desktop.on_board(game.view()["places"][1]["x"] - 55, 0))
    expect(desktop.page.locator(".cost")).to_have_text(re.compile(r"5[456]″ straight on\."))


def test_when_the_fighting_is_over_one_order_sends_all_home_and_the_flight_can_be_skipped(
    open_screen, server, api
):
    server.dice = Misses(1)
    phone = open_screen("phone", animated=True)
    sides = [
        {"name": "Blue", "aircraft": [MUSTANG], "fuel": 2},
        {"name": "Red", "aircraft": [MUSTANG] * 2},
    ]
    game = api.new_game("sortie", setup={"name": "Late", "sides": sides, "apart": 900}, seats=["human"] * 2)
    game.act(take_off(0), take_off(180), take_off(180))
    while game.view()["aircraft"][0]["status"] != "crashed":
        game.act({"is": "Move", "pivot": 0, "inches": 60})
    phone.sit_at(game)
    phone.press(phone.button("All return to base"))
    expect(phone.page.locator(".under-orders")).to_contain_text("The fighting is over.")
    phone.photograph("sortie-skip")
    phone.press(phone.button("Skip ahead"))
    expect(phone.button("Skip ahead")).to_have_attribute("aria-pressed", "true")
    expect(phone.page.locator(".debrief")).to_be_visible()
    assert [each["status"] for each in game.view()["aircraft"][1:]] == ["landed", "landed"]


def test_a_player_with_nobody_left_can_skip_the_enemy_s_flight(open_screen, server, api):
    server.dice = Misses(1)
    phone = open_screen("phone", animated=True)
    sides = [
        {"name": "Blue", "aircraft": [MUSTANG], "fuel": 7},
        {"name": "Red", "aircraft": [MUSTANG], "fuel": 2},
    ]
    game = api.new_game("sortie", setup={"name": "Late", "sides": sides}, seats=["veteran", "human"])
    phone.sit_at(game)
    phone.decide(phone.button("Take off only"))
    for _ in range(2):
        phone.decide(phone.button("Fly this move"))
    phone.press(phone.button("Fly this move"))
    expect(phone.page.locator(".under-orders")).to_contain_text("You have no more orders to give.")
    phone.press(phone.button("Skip ahead"))
    expect(phone.page.locator(".debrief")).to_be_visible()


def overlap(one, other):
    across = min(one["right"], other["right"]) > max(one["left"], other["left"])
    return across and min(one["bottom"], other["bottom"]) > max(one["top"], other["top"])


def test_a_marked_shot_at_the_depot_shows_its_sum_and_then_its_flak(screen, server, api):
    server.dice = Misses(1)
    server.dice.flak = 6
    game = raid(api, [MUSTANG], [MUSTANG], apart=185)
    game.act(take_off(0), WAIT, WAIT)
    screen.sit_at(game)
    orders = screen.region("Orders")
    screen.press(screen.button("↓ NOE 40%"))
    expect(orders).to_contain_text("40% to hit (20 + 20 at NOE = 40); 17% that flak hits you")
    expect(screen.page.locator(".chance")).to_have_text("40%")
    expect(screen.page.locator(".spot").first).to_be_visible()
    screen.photograph("sortie-good-shots")
    screen.decide(screen.page.locator(RED))
    expect(screen.page.locator(".tag.level-1")).to_contain_text("NOE")
    screen.decide(screen.page.locator(RED))
    expect(screen.region("Log")).to_contain_text("needing 20 + 20 at NOE = 40 or less")
    expect(screen.page.locator(".flak .fire")).to_be_visible()
    expect(screen.page.locator(".verdict", has_text="Flak hits!")).to_be_visible()
    expect(screen.page.locator(RED)).to_have_text("Return to base")


def test_a_defender_intercepts_by_itself_until_the_raider_is_close(phone, api):
    game = raid(api, [MUSTANG], [MUSTANG], ("veteran", "human"), apart=900)
    phone.sit_at(game)
    expect(phone.prompt).to_contain_text("You defend")
    phone.decide(phone.button("Take off and intercept"))
    expect(phone.region("Orders")).to_contain_text("P-51D #1 is close.")
    expect(phone.page.locator(RED)).to_have_text("Intercept")
    view = game.view()
    assert view["turn"] > 2
    assert view["places"][1]["level"] > view["places"][0]["level"]


@pytest.mark.needs_server("it holds back an HTTP request")
def test_a_standing_order_can_be_cancelled_and_stops_short_of_a_move_that_strands(desktop, api):
    sides = [{"name": name, "aircraft": [MUSTANG], "fuel": 4} for name in ("Blue", "Red")]
    game = api.new_game("sortie", setup={"name": "Short of fuel", "sides": sides}, seats=["human", "random"])
    game.act({"is": "TakeOff", "heading": 180})
    desktop.sit_at(game)

    before, held = desktop.revision, []
    desktop.page.route("**/bots", lambda route: held.append(route), times=1)
    desktop.press(desktop.button("Return to base"))
    expect(desktop.page.locator(".under-orders")).to_contain_text("P-51D #1 is returning to base.")
    desktop.photograph("sortie-under-orders")
    desktop.press(desktop.button("Take over"))
    expect(desktop.page.locator(".under-orders")).to_have_count(0)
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
