"""The patrol's own controls: picking dice, and the chart."""

import re

from playwright.sync_api import expect

from wingroot.engine.dice import GivenDice

# The checks and good weather; then the take-off, Spot Spot Spot Pilot Wild, and the U-boat.
BRIEFING = [3, 3, 4]
SIGHTING = [3, 4, 2, 2, 2, 1, 6, 14]
# The take-off, three Navigation and two Pilot dice, and the cocoa.
FAIR_START = [3, 4, 5, 5, 5, 1, 1, 8]
QUIET_TURN = [3, 3, 3, 4, 4, 18]


def take_off(screen, server, api, faces):
    server.dice = GivenDice([*BRIEFING, *faces])
    screen.sit_at(api.new_game("patrol", scenario="1"))
    screen.decide(screen.button(re.compile("^Take off")))


def test_tapping_dice_picks_how_many_are_rolled_and_the_odds_follow(screen, server, api):
    take_off(screen, server, api, [*SIGHTING, 5, 6])
    spot = screen.button(re.compile("^Spot the U-boat"))
    expect(spot).to_contain_text("26% spotted")
    screen.press(screen.button("3 spot dice, 0 picked"))
    screen.press(screen.button("1 wild dice, 0 picked"))
    expect(spot).to_contain_text("11% spotted")
    screen.until('.orders[aria-busy="false"]')
    screen.decide(spot)
    expect(screen.region("Cards")).to_contain_text("Spot 2 of 2")
    screen.check_width()


def test_a_zone_tapped_on_the_chart_is_the_first_order(screen, server, api):
    take_off(screen, server, api, [*FAIR_START, *QUIET_TURN])
    first = screen.page.locator(".orders .primary")
    expect(first).to_have_text("Cross to Dogger Bank")
    screen.tap(screen.middle_of(screen.page.locator(".zone", has_text="Flamborough Head").locator(".halo")))
    expect(first).to_have_text("Cross to Flamborough Head")
    screen.decide(first)
    expect(screen.page.locator(".titles")).to_contain_text("Turn 2 · Score 0 · Flamborough Head")


def test_by_the_other_reading_one_emergency_success_pays_for_the_crossing(phone, server, api):
    # Two Pilot, two Navigation and an Aim die, and an oil leak; then the emergency roll.
    server.dice = GivenDice([*BRIEFING, 3, 4, 1, 1, 5, 5, 3, 13, 6, 2, 5])
    phone.sit_at(api.new_game("patrol", scenario="1", rules={"emergency_roll_crosses": True}))
    phone.decide(phone.button(re.compile("^Take off")))
    for picked in (0, 1):
        phone.press(phone.button(f"2 navigation dice, {picked} picked"))
    roll = phone.button(re.compile("^Emergency roll"))
    expect(roll).to_contain_text("56% to find a course")
    phone.decide(roll)
    expect(phone.page.locator(".orders .primary")).to_have_text("Cross to Dogger Bank")
    expect(phone.region("Orders")).to_contain_text("No Navigation (the course is found) and 2 Pilot")
    phone.check_width()
