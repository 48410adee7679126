"""Choosing a dogfight from its picture, and building one on the table."""

import re

from playwright.sync_api import expect

from tests.browser.screen import TO_WINDOW
from tests.web.client import Game


def choose(screen, name):
    screen.visit("setup/dogfight")
    screen.press(cards(screen).filter(has_text=name))


def cards(screen):
    return screen.page.get_by_role("group", name="Scenario").get_by_role("button")


def grip(screen, name):
    return screen.button(f"Move {name}")


def spot(screen, x, y):
    """Where a point of the table is in the window."""
    return screen.page.locator(".surface > svg").first.evaluate(TO_WINDOW, [x, y])


def field(screen, label, card="Picked piece"):
    return screen.region(card).get_by_label(label, exact=True)


def started(screen, api):
    screen.press(screen.button("Start the game"))
    screen.until("main.table")
    return Game(api, screen.game_id).look()["setup"]


def test_every_scenario_has_a_picture_and_start_is_in_reach(phone):
    phone.visit("setup/dogfight")
    expect(cards(phone).locator(".picture > svg")).to_have_count(10)
    expect(cards(phone).filter(has_text="Printed D18").locator("b")).to_have_text(
        ["First flight", "Two patrols", "The fifth kill", "The bounce"]
    )
    for card in (cards(phone).first, cards(phone).last):
        phone.press(card)
        expect(phone.button("Start the game")).to_be_in_viewport(ratio=1)
    expect(phone.region("Picked piece")).to_have_count(0)
    phone.check_width()


def test_pieces_are_dragged_and_swung_without_scrolling_the_page(screen, api):
    choose(screen, "Balloon busting")
    screen.press(screen.button("Add a ground target"))
    screen.region("The table").evaluate("table => table.scrollIntoView()")
    top = screen.region("The table").bounding_box()["y"]
    for name, to in (("Target", (6, 20)), ("Balloon", (31, 21)), ("Camel", (10, 4))):
        screen.drag(screen.middle_of(grip(screen, name)), spot(screen, *to))
        expect(field(screen, "From north")).to_have_value(str(to[1]))
    nose = screen.page.locator(".nose")
    for handle in (nose, grip(screen, "Camel")):
        assert min(handle.bounding_box()[key] for key in ("width", "height")) >= 24
    screen.drag(screen.middle_of(nose), spot(screen, 10, 15))
    expect(field(screen, "Heading")).to_have_value("90")
    screen.drag(screen.middle_of(grip(screen, "DVII")), spot(screen, 36.5, 12))
    expect(field(screen, "From west")).to_have_value("36")
    assert screen.region("The table").bounding_box()["y"] == top
    screen.check_width()

    setup = started(screen, api)
    british, germans = setup["sides"]
    assert british["pilots"][0]["place"] == [10, 4, 90]
    assert germans["posts"][0]["place"] == [31, 21]
    assert setup["targets"][0][:2] == [6, 20]


def test_keys_place_an_aircraft_and_it_can_go_back_to_the_dice(desktop, api):
    desktop.visit("setup/dogfight")
    for name in ("DR1", "Camel"):
        grip(desktop, name).focus()
        for key in ("ArrowRight", "ArrowRight", "q"):
            desktop.page.keyboard.press(key)
    expect(field(desktop, "From west")).to_have_value("14")
    expect(field(desktop, "Heading")).to_have_value("345")
    desktop.press(desktop.button("Place by dice"))
    expect(field(desktop, "From west")).to_have_value("")
    desktop.press(desktop.region("Side 1").get_by_role("button", name="Add an aircraft"))
    grip(desktop, "Camel #1").focus()
    for _ in range(2):
        desktop.page.keyboard.press("Delete")
    british, germans = started(desktop, api)["sides"]
    assert british["pilots"] == [{"aircraft": "camel"}]
    assert germans["pilots"][0]["place"][::2] == [26, 165]


def test_a_refused_piece_shows_its_field_while_another_is_picked(phone):
    phone.allow_refusal(400)
    choose(phone, "Balloon busting")
    phone.press(phone.region("Side 1").get_by_role("button", name="Camel"))
    field(phone, "Name").fill("Ball")
    phone.page.get_by_label("Width").fill("27")
    expect(phone.region("Piece to change").get_by_role("alert")).to_contain_text("post at 28″, 12″ is off")
    expect(field(phone, "From west", "Piece to change")).to_have_attribute("aria-invalid", "true")
    expect(field(phone, "Name")).to_have_value("Ball")
    expect(grip(phone, "Balloon")).to_be_in_viewport()

    # The field keeps the caret, though the first figure typed moves the refusal to another piece.
    field(phone, "From west", "Piece to change").fill("2")
    expect(phone.alert).to_contain_text("aircraft at 35″")
    phone.page.keyboard.type("0")
    expect(field(phone, "From west")).to_have_value("20")

    phone.press(phone.region("Side 1").get_by_role("button", name=re.compile("^Remove")))
    expect(phone.region("Side 1").get_by_role("alert")).to_contain_text("British needs an aircraft")
    phone.page.get_by_label("Width").fill("36")
    phone.press(phone.region("Side 1").get_by_role("button", name="Add a balloon"))
    expect(phone.button("Start the game")).to_be_enabled()
