"""Seats within sides, on the set-up page."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_setup_drafts import started


def seats_of(game):
    seen = game.look()
    names = [pilot["name"] for pilot in seen["pilots"]]
    return {names[at]: seat["player"] for seat in seen["seats"] for at in seat["pilots"]}


def test_an_aircraft_keeps_its_player_through_a_removal_a_reload_and_another_game(phone, api):
    phone.visit("setup/dogfight")
    side, page = phone.region("Side 2"), phone.page
    for _ in range(2):
        phone.press(side.get_by_role("button", name="Add an aircraft"))
    side.get_by_label("A seat for each aircraft").check()
    players = side.get_by_label("is flown by")
    for at, player in enumerate(["veteran", "random", "human"]):
        players.nth(at).select_option(player)
    page.get_by_label("Allow hints").check()
    side.scroll_into_view_if_needed()
    phone.photograph("setup-seats")
    phone.press(side.get_by_role("button", name="Remove this aircraft").first)
    page.reload()
    expect(players).to_have_count(2)
    labels = side.locator(".side-seats .fields label").all_inner_texts()
    names = [label.partition(" is flown by")[0] for label in labels]
    game = started(phone, api)
    seats = seats_of(game)
    assert [seats[name] for name in names] == ["random", "human"]
    assert game.look()["hints"] == "logged"

    phone.visit(f"setup/dogfight/0/{game.id}")
    expect(page.get_by_label("Allow hints")).to_be_checked()
    assert seats_of(started(phone, api)) == seats


@pytest.mark.needs_server("players have devices of their own")
def test_a_trench_flight_joins_from_one_code(phone, api):
    phone.visit("setup/trench")
    tick = phone.page.get_by_label("Everybody joins from one code")
    phone.until(".muster")
    expect(tick).to_have_count(0)
    phone.press(phone.button("Add an aircraft"))
    tick.check()
    phone.press(phone.button("Add an aircraft"))
    phone.page.get_by_label("Aircraft 1 is flown by").select_option("human")
    expect(tick).to_be_checked()
    phone.photograph("setup-one-code")
    game = started(phone, api)
    assert list(seats_of(game).values()) == ["human", "friend", "friend"]
    assert game.look()["gathering"]
