"""Reloads, restarts, wrong addresses, other tabs and second taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.cockpit import FLY, await_plan, fly, planned
from tests.service.positions import HOT_SEAT, STRAIGHT, SteadyDice, head_on


@pytest.fixture
def duel(server, api):
    server.dice = SteadyDice()
    return api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)


def position(screen):
    words = [screen.prompt, screen.log, screen.region("Aircraft")]
    return planned(screen), screen.revision, [each.all_inner_texts() for each in words]


@pytest.mark.needs_server("it stops the server")
def test_a_reload_and_a_restart_come_back_to_the_same_position(desktop, server, duel):
    desktop.sit_at(duel)
    fly(desktop)
    before = position(desktop)
    desktop.page.reload()
    assert position(desktop) == before

    desktop.allow_outage()
    server.stop()
    expect(desktop.alert).to_contain_text("Wingroot is not answering")
    expect(desktop.button(FLY)).to_be_disabled()
    server.start()
    assert position(desktop) == before
    expect(desktop.alert).to_have_count(0)
    fly(desktop)
    assert [moment["side"] for moment in duel.look()["moments"]] == [None, 0, 1]


@pytest.mark.needs_server("it stops the server")
def test_a_server_that_is_gone_is_not_a_screen_with_no_way_forward(phone, server, duel):
    phone.visit()
    saved = phone.region("Unfinished games").get_by_role("link")
    expect(saved).to_be_visible()
    phone.allow_outage()
    server.stop()
    phone.press(saved)
    expect(phone.alert).to_contain_text("Is it still running?")
    server.start()
    phone.press(phone.button("Try again"))
    expect(phone.prompt).to_contain_text("Move Camel")


def test_an_unknown_game_is_not_a_screen_with_no_way_forward(phone):
    phone.allow_refusal(404)
    phone.allow_refusal(400)
    for route, why in (("table/nothing", "no such game"), ("setup/chess", "chess")):
        phone.visit(route)
        expect(phone.alert).to_contain_text(why)
        phone.press(phone.link("All games"))
        expect(phone.button("Play").first).to_be_visible()


@pytest.mark.needs_server("it stops the server")
def test_a_lost_preview_is_not_a_screen_with_no_way_forward(phone, server, duel):
    phone.allow_outage()
    phone.page.route("**/ask/*", lambda route: route.abort())
    phone.sit_at(duel)
    expect(phone.alert).to_contain_text("not answering")
    server.stop()
    phone.until(".notice")
    phone.page.unroute("**/ask/*")
    server.start()
    phone.settle()
    phone.tap(phone.on_board(17, 12))
    phone.settle()
    assert phone.button(FLY).is_enabled()
    fly(phone)
    assert duel.look()["to_act"] == 1


@pytest.mark.needs_server("two devices share a game")
def test_another_tab_follows_moves_and_drops_undone_ones_from_its_log(desktop, phone, duel):
    desktop.sit_at(duel)
    phone.sit_at(duel)
    start = phone.log.all_inner_texts()
    fly(desktop)
    expect(phone.prompt).to_contain_text("Move DR1")
    expect(phone.log).to_have_count(len(start) + 1)
    desktop.decide(desktop.button("Undo"))
    expect(phone.prompt).to_contain_text("Move Camel")
    assert phone.log.all_inner_texts() == desktop.log.all_inner_texts() == start


@pytest.mark.needs_server("it cuts the stream of changes")
def test_a_stale_tab_is_not_applied_and_catches_up(phone, duel):
    phone.page.add_init_script("window.EventSource = class { close() {} }")
    phone.sit_at(duel)
    await_plan(phone)
    duel.act(STRAIGHT)
    before = duel.look()
    phone.allow_refusal(409)
    fly(phone)
    expect(phone.alert).to_contain_text("already moved on")
    expect(phone.prompt).to_contain_text("Move DR1")
    assert duel.look() == before


def test_a_double_tap_is_not_applied_twice(phone, duel):
    """Even when the server answers between the taps, and the next player's button is under the finger."""
    phone.page.clock.install(time=0)
    phone.sit_at(duel)
    await_plan(phone)
    button = phone.middle_of(phone.button(FLY))
    phone.page.clock.pause_at(3600)
    phone.tap(button)
    expect(phone.page.locator("main.table")).to_have_attribute("data-revision", "2")
    phone.page.clock.run_for(250)
    expect(phone.region("Orders").get_by_role("heading", include_hidden=True)).to_have_text("Move DR1")
    expect(phone.page.locator('.orders[aria-busy="false"] .cost')).to_be_visible()
    phone.tap(button)
    phone.page.clock.resume()
    phone.settle()
    assert [moment["side"] for moment in duel.look()["moments"]] == [None, 0]
