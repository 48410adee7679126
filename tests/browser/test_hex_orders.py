"""The orders of both hex games: the red button, the hint, the written move, and taps on the map."""

from itertools import product

import pytest
from msgspec.json import encode
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.test_bomber import tap_hex as tap_bombers_hex
from tests.browser.test_trench import SITES, tap_hex
from tests.games.bomber import aboard
from tests.games.common import match_of
from tests.games.trench import line
from tests.web.client import Game, answer
from wingroot.engine.dice import GivenDice, RandomDice
from wingroot.engine.record import first_step
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.state import Target

RED = ".orders .primary"
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"


def from_position(api, name, scenario, state):
    match = match_of(name, scenario, "human")
    start = replace(first_step(match.game, match.setup, RandomDice(0)), state=state, events=())
    return Game(api, answer(api.post("/api/imports", content=encode(match.record([start]))))["id"])


def enter(screen):
    """The action that Enter sends."""
    before = screen.revision
    with screen.overhearing("act") as order:
        screen.page.keyboard.press("Enter")
    screen.settle(past=before)
    return order.sent["action"]


def follow_hint(screen):
    with screen.overhearing("get_hint") as reply:
        screen.press(screen.button("Hint"))
    expect(screen.prompt).to_contain_text("Hint:")
    screen.settle()
    expect(screen.page.locator(RED)).to_have_count(1)
    expect(screen.page.locator(RED)).to_be_in_viewport(ratio=1)
    hinted = reply.answer["action"]
    assert enter(screen) == hinted
    return hinted["is"]


@pytest.mark.parametrize(("name", "needed"), [("bomber", "Drop"), ("trench", "Attack")])
def test_enter_does_what_every_hint_of_a_raid_says(desktop, server, api, name, needed):
    server.dice = RandomDice(2)
    desktop.sit_at(api.new_game(name))
    kinds = set()
    while not desktop.page.locator(".debrief").count():
        kinds.add(follow_hint(desktop))
    assert {"Move", needed} <= kinds


def test_a_hint_that_is_no_move_takes_the_red_button_and_clears_the_map(phone, api):
    alone = Condition().with_man(1, hits=7).with_man(2, hits=7)
    phone.sit_at(from_position(api, "bomber", "raid", aboard.flying(alone)))
    phone.press(phone.button("Hint"))
    expect(phone.page.locator(RED)).to_have_text("Jettison the bombs")
    expect(phone.page.locator(".hex-plan")).to_have_count(0)
    phone.press(phone.button("Dive to 4"))
    expect(phone.page.locator(RED)).to_have_text("Fly this move")
    assert follow_hint(phone) == "Jettison"


def test_the_last_chance_to_bale_out_is_the_red_button(phone, api):
    phone.sit_at(from_position(api, "bomber", "raid", aboard.flying(aboard.both(engine=2), row=15, level=3)))
    expect(phone.prompt).to_contain_text("last chance to bale out")
    expect(phone.page.locator(RED)).to_be_in_viewport(ratio=1)
    assert enter(phone) == {"is": "BaleOut"}


def check_labels_are_clear(screen):
    """Of the aircraft, where it would end, and the arrows there."""
    labels, pieces = (
        screen.page.locator(selector).evaluate_all(BOXES)
        for selector in (".target-label", ".piece .model, .piece .level, .facing")
    )
    assert labels
    assert len(pieces) > 4
    for one, other in product(labels, pieces):
        assert any(
            one[at] + one[size] <= other[at] or other[at] + other[size] <= one[at]
            for at, size in (("x", "width"), ("y", "height"))
        ), (one, other)


def test_a_phone_tells_passing_a_target_from_attacking_it_and_shows_the_flak(phone, server, api):
    targets = Target("rail yard", Hex(7, 12), 7), Target("dock", Hex(7, 17), 14)
    state = aboard.flying(row=6, moves=1, targets=targets, flak=[(7, 13), (7, 18), (8, 17)])
    server.dice = GivenDice([1] * 20)
    phone.sit_at(from_position(api, "bomber", "raid", state))
    red = phone.page.locator(RED)
    expect(phone.prompt).to_contain_text("makes for the dock")
    expect(red).to_have_text("Fly this move")
    expect(phone.region("Orders")).to_contain_text("Passes over the rail yard")
    phone.photograph("bomber-passing")
    check_labels_are_clear(phone)
    tap_bombers_hex(phone, 7, 12)
    expect(red).to_have_text("Fly the attack")
    phone.decide(red)
    phone.decide(phone.button("Hold them"))

    expect(red).to_have_text("Fly the attack")
    phone.photograph("bomber-attacking")
    check_labels_are_clear(phone)
    orders = phone.region("Orders").bounding_box()
    above_more = min(orders["y"] + orders["height"], phone.page.viewport_size["height"]) - 16
    for words in ("Flak hits you", "The bombs hit", "A fighter attacks"):
        chance = phone.page.get_by_text(words).bounding_box()
        assert chance["y"] + chance["height"] <= above_more, words


def test_a_hint_to_hold_fire_holds_it(phone, api):
    wreck = line.over(state=line.razed(line.begun(), 0, 3, 4, 5), damage=(19, 17, 14, 13, 11))
    phone.sit_at(from_position(api, "trench", "lone", wreck))
    expect(phone.button("Hold fire")).to_be_in_viewport(ratio=1)
    assert follow_hint(phone) == "HoldFire"


def test_a_tap_on_a_target_attacks_it_and_a_move_that_ends_there_says_why_not(phone, api):
    phone.sit_at(from_position(api, "trench", "lone", line.placed()))
    tap_hex(phone, 7, 7)
    expect(phone.page.locator(RED)).to_have_text("Fly this move")
    tap_hex(phone, 8, 8)
    expect(phone.page.locator(RED)).to_have_text("Fly the attack")
    tap_hex(phone, 8, 8)
    expect(phone.region("Orders")).to_contain_text("Attack the trench bay in column 8")
    phone.press(phone.button("Stay at 2"))
    tap_hex(phone, 8, 8)
    expect(phone.region("Orders")).to_contain_text("No attack on the trench bay in column 8")


def test_the_written_move_is_the_one_that_is_flown(desktop, server, api):
    server.dice = GivenDice(SITES)
    desktop.sit_at(api.new_game("trench"))
    desktop.press(desktop.page.get_by_text("Write it step by step"))
    box = desktop.page.get_by_label("The move, written out")
    box.fill("1 L 1")
    tap_hex(desktop, 8, 4)
    expect(box).to_have_value("")
    box.fill("1 R 1")
    assert enter(desktop) == {"is": "Move", "steps": "ARA", "levels": 0}
    expect(box).to_have_value("")


@pytest.mark.needs_server("two devices share a game")
def test_the_bombers_arrows_fit_a_finger_and_its_map_is_the_large_panel(phone, desktop, api):
    game = api.new_game("bomber")
    phone.sit_at(game)
    arrow = phone.page.locator(".facing circle").first
    assert arrow.bounding_box()["width"] >= 24
    phone.tap(phone.middle_of(arrow))
    expect(phone.page.locator(".cost")).to_contain_text("turn")

    desktop.sit_at(game)
    chart, sheet = (desktop.region(name).bounding_box() for name in ("The map", "The aircraft"))
    assert chart["width"] * chart["height"] > sheet["width"] * sheet["height"]
