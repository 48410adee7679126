"""Strafing the trenches by mouse and by finger."""

import re
from math import radians, sin

from playwright.sync_api import expect

from tests.web.client import Game
from wingroot.engine.dice import GivenDice

# Bays in columns 8, 4 and 12, posts in 6 and 10, and the battery in 9.
SITES = [3, 4, 1, 2, 5, 6, 2, 3, 4, 5, 4, 4]
# A Target and a D, which cripples the tail. A scout then comes in, in column 8.
ATTACK = [5, 1, 4, 4, 5, 6, 3, 4]
# The scout is shot down, and no other comes.
SHOT = [5, 4, 1, 1, 1]
NORTH, NORTH_EAST, SOUTH = 0, 1, 3


def tap_hex(screen, column, row):
    screen.page.evaluate("scrollTo(0, 0)")
    screen.tap(screen.on_board((column - 1) * sin(radians(60)), 1 - row - (0 if column % 2 else 0.5)))


def face(screen, facing):
    """Taps the arrow for a facing. The one that is already set has none."""
    for arrow in screen.page.locator(f'.facing[transform="rotate({60 * facing - 90})"] circle').all():
        screen.tap(screen.middle_of(arrow))


def fly(screen, game, order="Fly this move"):
    screen.decide(screen.button(order))
    screen.until(".hex-plan, .attack-orders, .debrief")
    screen.check_width()
    position = game.view()["aircraft"][0]["position"]
    return *position["hex"], position["facing"], position["level"]


def test_a_raid_from_the_first_screen_to_the_debrief(screen, server, api):
    server.dice = GivenDice([*SITES, *ATTACK, *SHOT])
    screen.visit()
    lid = screen.page.get_by_role("article", name="Trench Strafing")
    screen.press(lid.get_by_role("button", name="Play"))
    screen.until(".hex-plan")
    game = Game(api, screen.game_id)
    screen.photograph("trench-start")

    tap_hex(screen, 8, 3)
    screen.press(screen.button("Stay at 2"))
    face(screen, NORTH_EAST)
    expect(screen.page.locator(".cost")).to_contain_text("right")
    tap_hex(screen, 8, 5)
    screen.press(screen.button("Dive to 1"))
    face(screen, NORTH)
    screen.photograph("trench-run")
    assert fly(screen, game, "Fly the attack") == (8, 5, NORTH, 1)

    odds = screen.page.get_by_role("table", name="The odds of each attack")
    expect(odds.get_by_role("row").nth(1)).to_contain_text(re.compile("33%.*56%.*70%.*80%"))
    screen.press(screen.button("2 bombs"))
    screen.photograph("trench-odds")
    screen.decide(screen.page.locator(".orders .primary"))
    screen.until(".hex-plan")
    expect(screen.page.locator(".counter.destroyed")).to_have_count(1)
    expect(screen.region("Log").get_by_role("img", name="Target")).to_have_count(1)
    expect(screen.page.get_by_role("img", name="tail: 9 damage of 15. Crippled")).to_be_visible()
    expect(screen.page.get_by_role("img", name="Bombs: 2 of 4")).to_be_visible()
    screen.photograph("trench-hit")

    expect(screen.page.get_by_role("img", name="The enemy scout")).to_have_count(1)
    screen.press(screen.button("Climb to 2"))
    tap_hex(screen, 8, 9)
    expect(screen.region("Orders")).to_contain_text("Unless you destroy it, the scout will catch you")
    screen.photograph("trench-scout")
    assert fly(screen, game, "Fly the attack") == (8, 6, NORTH, 2)
    screen.photograph("trench-shot")
    screen.decide(screen.button("Fire 2 guns at the scout"))
    expect(screen.page.get_by_role("img", name="The enemy scout")).to_have_count(0)

    for written, end in [("R 1 R 3 R", (12, 5)), ("4", (12, 1))]:
        screen.page.locator(".hex-orders details").evaluate("details => details.open = true")
        screen.page.get_by_label("The move, written out").fill(written)
        assert fly(screen, game) == (*end, SOUTH, 2)
    tap_hex(screen, 12, 0)
    fly(screen, game, "Fly home")
    assert game.view()["aircraft"][0]["status"] == "home"
    expect(screen.page.locator(".debrief")).to_contain_text("trench bay", ignore_case=True)
    expect(screen.page.locator(".hex-tracks.bold polyline")).to_have_count(5)
    screen.photograph("trench-debrief")


def test_a_tap_on_the_scout_with_no_shot_says_so_and_keeps_the_plan(screen, server):
    # Both guns jam, and the scout comes in, in column 8.
    server.dice = GivenDice([*SITES, 3, 3, 6, 3, 4])
    screen.visit()
    lid = screen.page.get_by_role("article", name="Trench Strafing")
    screen.press(lid.get_by_role("button", name="Play"))
    screen.until(".hex-plan")
    tap_hex(screen, 8, 6)
    screen.decide(screen.button("Fly the attack"))
    screen.press(screen.button("2 guns"))
    screen.decide(screen.page.locator(".orders .primary"))
    screen.until(".hex-plan")
    tap_hex(screen, 11, 7)
    planned = screen.page.locator(".cost").text_content()

    tap_hex(screen, 8, 9)
    expect(screen.alert).to_contain_text("No move ends with a shot at the scout")
    assert screen.page.locator(".cost").text_content() == planned
    screen.photograph("trench-no-shot")
    tap_hex(screen, 5, 7)
    expect(screen.alert).to_have_count(0)


def test_a_tap_on_a_target_out_of_reach_says_why(screen, server):
    # As `SITES`, but with the battery in column 8, beyond the bay.
    server.dice = GivenDice([*SITES[:-2], 3, 4])
    screen.visit()
    lid = screen.page.get_by_role("article", name="Trench Strafing")
    screen.press(lid.get_by_role("button", name="Play"))
    screen.until(".hex-plan")
    tap_hex(screen, 10, 2)
    planned = screen.page.locator(".cost").text_content()

    tap_hex(screen, 8, 7)
    expect(screen.alert).to_contain_text(
        "No attack on the battery in column 8 this move: it is 6 hexes ahead"
    )
    expect(screen.alert).to_be_in_viewport(ratio=1)
    assert screen.page.locator(".cost").text_content() == planned
    screen.photograph("trench-no-attack")
    tap_hex(screen, 8, 4)
    expect(screen.alert).to_have_count(0)
    expect(screen.region("Orders")).to_contain_text("Attack the trench bay in column 8")
    # A post's hex can be reached, though the post cannot be attacked.
    tap_hex(screen, 6, 5)
    expect(screen.region("Orders")).to_contain_text("No attack on the machine-gun post in column 6")


def test_a_flight_of_four_is_set_up_and_each_has_a_sheet(desktop):
    desktop.visit("setup/trench")
    for _ in range(3):
        desktop.press(desktop.button("Add an aircraft"))
    expect(desktop.button("Add an aircraft")).to_have_count(0)
    desktop.page.get_by_role("combobox", name="Aircraft 2").select_option("re8")
    desktop.photograph("trench-setup")
    desktop.press(desktop.button("Start the game"))
    desktop.until(".hex-plan")
    expect(desktop.page.locator(".sheet h3")).to_contain_text(["Camel", "RE8", "Camel", "Camel"])
    desktop.photograph("trench-flight")


def test_each_track_of_a_flight_bears_its_own_aircrafts_emblem(phone, server):
    server.dice = GivenDice(SITES)
    phone.visit("setup/trench")
    phone.press(phone.button("Add an aircraft"))
    phone.press(phone.button("Start the game"))

    def fly_written(written, order):
        phone.until(".hex-plan")
        phone.page.locator(".hex-orders details").evaluate("details => details.open = true")
        phone.page.get_by_label("The move, written out").fill(written)
        phone.decide(phone.button(order))

    def emblems(where):
        return phone.page.locator(f"{where} .emblem").evaluate_all(
            "all => all.map((each) => each.classList[1])"
        )

    fly_written("1 L 1 L", "Fly this move")
    assert emblems(".flight-tracks") == ["diamond"]
    fly_written("1 R 1 R", "Fly this move")
    for where in (".flight-tracks", ".sheets", ".name-tag"):
        assert sorted(emblems(where)) == ["crescent", "diamond"]
    for name, emblem in [("Camel 1", "diamond"), ("Camel 2", "crescent")]:
        assert emblems(f'.name-tag:has-text("{name}")') == emblems(f'.sheet[aria-label="{name}"]') == [emblem]
    fly_written("1 L 3", "Fly home")
    fly_written("1 R 3", "Fly home")
    assert emblems(".flight-tracks") == ["diamond", "diamond", "crescent", "crescent"]
    assert emblems('.track-key li:has-text("Camel 2")') == ["crescent"]
