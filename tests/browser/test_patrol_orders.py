"""The patrol's red button after a hint, its standing order, and its table on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_patrol_table import SIGHTING, take_off
from wingroot.engine.dice import RandomDice

RED = ".orders .primary"
TAKE_OFF = [3, 4]
# Five dice, then a card by its place in what is left of the deck, then any die that the card has.
FAILING_ENGINE = [1, 1, 1, 1, 3, 11, 2]
QUIET_TURN = [3, 3, 3, 4, 4, 8]
# Two Wilds draw two cards: a nose wind and a destroyer, then rain and a U-boat, then crosswinds and cloud.
TWO_CARDS = [6, 6, 2, 3, 4]
CROWDED_TURNS = [*TWO_CARDS, 5, 5, *TWO_CARDS, 4, 11, *TWO_CARDS, 16, 3, 1]
WHOLLY_IN_VIEW = """each => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  const onTop = y => each.contains(document.elementFromPoint((left + right) / 2, y));
  return right <= innerWidth && [top + 2, bottom - 2].every(onTop);
}"""


def test_at_every_decision_enter_does_what_the_hint_said(desktop, server, api):
    server.dice = RandomDice(110)
    desktop.sit_at(api.new_game("patrol", scenario="1"))
    page, overruled = desktop.page, 0
    while not desktop.region("Debrief").count():
        expect(page.locator(RED)).to_have_count(1)
        usual, revision = page.inner_text(RED), desktop.revision
        with desktop.overhearing("get_hint") as hint:
            page.keyboard.press("h")
        desktop.until(f"{RED}.hinted")
        expect(page.locator(RED)).to_be_in_viewport()
        overruled += page.inner_text(RED) != usual
        with desktop.overhearing("act") as order:
            page.keyboard.press("Enter")
        assert order.sent["action"] == hint.answer["action"]
        desktop.settle(past=revision)
    assert overruled > 2


def test_a_roll_pressed_before_its_picked_dice_are_priced_rolls_those_dice(desktop, server, api):
    take_off(desktop, server, api, [*SIGHTING, 5])
    desktop.slow_link(300)
    desktop.press(desktop.button("3 spot dice, 0 picked"))
    desktop.decide(desktop.button(re.compile("^Spot the U-boat")))
    expect(desktop.button("2 spot dice, 0 picked")).to_be_visible()


def test_a_standing_order_nurses_the_engine_every_turn_until_an_undo(desktop, server, api):
    take_off(desktop, server, api, [*TAKE_OFF, *FAILING_ENGINE, *QUIET_TURN])
    red, standing = desktop.page.locator(RED), desktop.page.get_by_label("Standing order")
    expect(red).to_have_text("Nurse the engine")
    desktop.decide(standing)
    desktop.decide(desktop.button("End the turn"))
    expect(desktop.button("2 pilot dice, 0 picked")).to_be_visible()
    desktop.settle()
    desktop.decide(desktop.button("Undo"))
    expect(standing).not_to_be_checked()
    expect(red).to_have_text("Nurse the engine")


@pytest.mark.parametrize("device", ["phone", "sideways"])
def test_every_card_and_the_red_button_are_in_view_on_a_phone(open_screen, device, server, api):
    screen = open_screen(device)
    take_off(screen, server, api, [*TAKE_OFF, *CROWDED_TURNS])
    for cards in (2, 4, 6):
        screen.photograph(f"patrol-{cards}-cards")
        shown = screen.page.locator(f".card, {RED}").all()
        assert [each.evaluate(WHOLLY_IN_VIEW) for each in shown] == [True] * (cards + 1)
        if cards < 6:
            screen.decide(screen.button("End the turn"))
            screen.page.evaluate("scrollTo(0, 0)")


def test_a_second_logbook_window_cannot_undo_a_rename_and_typed_names_survive_a_reload(open_screen, api):
    career = api.post("/api/careers", json={"game": "patrol"}).json()["id"]
    first, second = open_screen(), open_screen()
    for screen in (first, second):
        screen.visit(f"career/{career}")
        expect(screen.button("To the briefing")).to_be_visible()
    first.press(first.button("Rename the crew"))
    first.page.get_by_role("textbox", name="Pilot").fill("Biggles")
    first.page.reload()
    expect(first.page.get_by_role("textbox", name="Pilot")).to_have_value("Biggles")
    first.press(first.button("Keep these names"))
    expect(first.button("Rename the crew")).to_be_visible()

    second.allow_refusal(400)
    second.press(second.button("To the briefing"))
    expect(second.alert).to_contain_text("changed in another window")
    expect(second.page.locator(".owner")).to_have_text("Biggles")
    second.page.wait_for_timeout(500)  # a second press any sooner would be half of a double tap
    second.press(second.button("To the briefing"))
    expect(second.region("Aircraft and crew")).to_contain_text("Biggles")
