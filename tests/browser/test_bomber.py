"""A raid, from the first screen to its debrief."""

import math
import re
from itertools import combinations, pairwise

from playwright.sync_api import expect

from wingroot.engine.dice import GivenDice

NO_FIGHTER = 1
# One battery's dice at level 4.
WIDE = (1,) * 6
RAID = (
    *(1, 1, 1, 1, 4, 3),  # the rail yard and the dock to the west, and the factory dead ahead
    *(5, 5, 1, *(1, 1, 1, 1) * 3, 1),  # a battery north of the factory, five far to the west, and low cloud
    *(6, 1, 1, 1, 1),  # a fighter from ahead, which the gunner misses, scores two hits
    *(1, 5, 6, 3, 6),  # the nose: oxygen, and a fire
    *(5, 4, 6, 3),  # the port wing: a fuel leak
    *(1, 1, 1, 1, NO_FIGHTER),  # an extinguisher works, and nobody passes out
    *(1, 1, 1, 6, 4, 1, 3, 4),  # a fighter from astern gets one harmless hit on the corkscrew
    *(1, 1, 1, *WIDE, 6, NO_FIGHTER),  # the flak is wide, and the bombs hit
    *(1, 1, 1, *WIDE, NO_FIGHTER),  # the flak is wide again
    *(6, 6, 6),  # three parachutes open
)


def tap_hex(screen, column, row):
    screen.page.evaluate("scrollTo(0, 0)")
    screen.tap(screen.on_board((column - 1) * math.sqrt(3) / 2, 1 - row - (column + 1) % 2 / 2))


def check_apart(labels):
    """Listed from south to north."""
    tops = labels.evaluate_all("all => all.map((each) => each.getBoundingClientRect().y)")
    assert min(lower - upper for lower, upper in pairwise(tops)) >= 12


def fly(screen):
    screen.decide(screen.button(re.compile("^Fly ")))


def fly_level_to(screen, column, row):
    screen.press(screen.button("Stay at 4"))
    tap_hex(screen, column, row)
    fly(screen)


def test_a_raid_from_the_first_screen_to_its_debrief(screen, server):
    page = screen.page
    server.dice = GivenDice(RAID)
    screen.visit()
    screen.press(page.get_by_role("article", name="Bomber").get_by_role("button", name="Play"))
    screen.settle()
    aircraft = screen.region("The aircraft")
    expect(screen.button("Fly this move")).to_be_in_viewport(ratio=1)
    expect(screen.button(re.compile("^Bale out"))).to_be_hidden()
    screen.photograph("bomber-start")

    screen.press(screen.button("Dive to 4"))
    tap_hex(screen, 7, 8)
    fly(screen)
    expect(page.locator(".fighter")).to_be_in_viewport()
    expect(screen.button(re.compile("^Corkscrew"))).to_be_in_viewport(ratio=1)
    screen.photograph("bomber-fighter")
    screen.decide(screen.button(re.compile("^Hold steady.*50%")))
    expect(screen.log.filter(has_text="row 8")).to_contain_text("level 4")
    expect(aircraft).to_contain_text("Port wing, 10: fuel. 3: a leak")
    expect(
        aircraft.get_by_role("img", name=re.compile("Fire in the cabin.*Port tank: 1 leak"))
    ).to_be_visible()
    expect(aircraft.locator(".flame")).to_have_count(1)
    screen.check_width()
    screen.photograph("bomber-hit")
    if screen.touch:
        expect(page.locator(".strip.hit")).to_be_visible()
        screen.press(screen.button(re.compile("2 hits, harm done")))
        expect(aircraft.locator(".cutaway")).to_be_in_viewport(ratio=1)
        screen.photograph("bomber-cutaway")
        page.evaluate("scrollTo(0, 0)")

    # Without oxygen, the suggestion is to dive.
    expect(screen.button("Dive to 2")).to_have_attribute("aria-pressed", "true")
    fly_level_to(screen, 7, 13)
    screen.photograph("bomber-fire")
    screen.decide(screen.button(re.compile("^Send Ellis(?! and)")))
    expect(aircraft.locator(".flame")).to_have_count(0)

    fly_level_to(screen, 7, 17)
    screen.decide(screen.button(re.compile("^Corkscrew")))
    expect(aircraft).to_contain_text("Fuel for 8 moves")
    expect(aircraft).to_contain_text("She corkscrews")
    expect(page.locator(".strip:not(.hit)")).to_contain_text("1 hit, no harm")
    fly_level_to(screen, 7, 22)
    screen.decide(screen.button(re.compile("^Drop the bombs on the factory")))
    expect(aircraft.locator(".bomb")).to_have_count(0)

    # The hex at the far side of a half circle, and then round to face south.
    screen.press(screen.button("Stay at 4"))
    tap_hex(screen, 1, 22)
    screen.press(screen.button(re.compile("left", re.IGNORECASE)))
    screen.photograph("bomber-turning")
    fly(screen)
    expect(screen.log.filter(has_text="column 1, row 22")).to_contain_text("facing south,")

    screen.press(page.get_by_text("Abandon the aircraft"))
    screen.decide(screen.button(re.compile("^Bale out")))
    expect(screen.region("Debrief")).to_contain_text("Factory hit")
    expect(aircraft.get_by_text("prisoner", exact=True)).to_have_count(3)
    expect(page.locator(".hex-tracks.bold polyline")).to_have_count(5)
    check_apart(page.locator(".row-numbers text"))
    screen.check_width()
    screen.photograph("bomber-debrief")


def test_a_phone_shows_every_target_in_a_column_and_a_fighter_driven_off(phone, server, api):
    in_line, fighter_driven_off = (4, 1) * 3, (6, 1, 6)
    server.dice = GivenDice((*in_line, *RAID[6:22], *fighter_driven_off))
    phone.sit_at(api.new_game("bomber"))
    expect(phone.page.locator(".pointer")).to_have_count(3)
    pointers = [phone.middle_of(each) for each in phone.page.locator(".pointer text").all()]
    assert all(math.dist(*pair) > 18 for pair in combinations(pointers, 2))
    phone.photograph("bomber-pointers")
    phone.press(phone.button("Dive to 4"))
    tap_hex(phone, 7, 8)
    fly(phone)
    phone.decide(phone.button(re.compile("^Hold steady")))
    expect(phone.button(re.compile("Fighter driven off"))).to_be_in_viewport(ratio=1)
    phone.photograph("bomber-driven-off")
