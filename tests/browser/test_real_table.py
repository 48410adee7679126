"""Players at an umpire's table, each with a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_umpire import pick, tap_dice

pytestmark = pytest.mark.needs_server("players have devices of their own")


def join(screen, address, name, aircraft):
    screen.page.goto(address)
    screen.page.get_by_label("Your name").fill(name)
    screen.press(screen.page.get_by_role("button", name=aircraft))
    screen.press(screen.button("Join"))
    screen.settle()


def test_two_players_roll_at_once_and_the_umpire_takes_a_shot_back(open_screen, desktop):
    desktop.visit("setup/dogfight-umpire")
    desktop.press(desktop.button("Start the game"))
    desktop.settle()
    first, second = (card.get_attribute("aria-label") for card in desktop.page.get_by_role("article").all())
    desktop.press(desktop.button("Share"))
    desktop.press(desktop.button("Open joining"))
    address = desktop.page.get_by_label("The code to join").input_value()
    desktop.photograph("real-table-share")
    desktop.page.keyboard.press("Escape")
    algy, bertie = open_screen("phone"), open_screen("phone")
    join(algy, address, "Algy", first)
    join(bertie, address, "Bertie", second)
    expect(bertie.page.get_by_role("article").first).to_have_attribute("aria-label", second)
    expect(bertie.button("End round")).to_have_count(0)

    pick(bertie, "Target", first)
    bertie.photograph("real-table-aiming")
    pick(bertie, "Range", "2")
    tap_dice(bertie, "gun 1", 3)
    pick(algy, "Target", second)
    pick(algy, "Range", "3")
    tap_dice(algy, "gun 1", 4)
    tap_dice(algy, "gun 2", 5)
    expect(bertie.log.filter(has_text="Entered by Algy.")).to_have_count(1)
    expect(bertie.region("Dice")).to_contain_text("Entered: 3.")
    bertie.photograph("real-table-dice")
    tap_dice(bertie, "gun 2", 4)
    signed = desktop.log.filter(has_text="Entered by")
    expect(signed).to_have_count(2)
    bertie.photograph("real-table-fired")

    desktop.decide(desktop.button("Undo"))
    expect(signed).to_have_count(1)
    pick(bertie, "Range", "4")
    tap_dice(bertie, "gun 1", 3)
    desktop.decide(desktop.button("End round"))
    expect(bertie.region("Dice")).to_have_count(0)
