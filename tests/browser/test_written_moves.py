"""Building a move leg by leg, and the rules that it may break."""

import pytest
from playwright.sync_api import expect

from tests.browser.cockpit import FLY, await_plan, fly
from tests.club.positions import HOT_SEAT, SteadyDice, head_on
from tests.web.client import answer


@pytest.fixture
def game(desktop, server, api):
    server.dice = SteadyDice()
    game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
    desktop.sit_at(game)
    await_plan(desktop)
    desktop.press(desktop.page.get_by_text("Build it leg by leg"))
    return game


def write(screen, path):
    screen.page.get_by_label("The move, written out").fill(path)
    screen.settle()


def test_an_illegal_move_is_named_and_changes_nothing_and_a_legal_one_is_flown(desktop, game):
    before, orders = game.look(), desktop.region("Orders")
    write(desktop, "1 L45 R45 2")
    expect(orders).to_contain_text("Two turns need at least 1″ straight between them")
    expect(desktop.button(FLY)).to_be_disabled()
    desktop.page.keyboard.press("Enter")

    desktop.allow_refusal(400)
    write(desktop, "1 loop")
    expect(desktop.alert).to_contain_text("loop")
    expect(desktop.button(FLY)).to_be_disabled()
    desktop.page.keyboard.press("Enter")
    desktop.settle()
    assert game.look() == before

    write(desktop, "")
    for leg in ("1″ on", "L90", "The rest"):
        desktop.press(desktop.button(leg))
        await_plan(desktop)
    expect(orders).to_contain_text("1 straight + 3 turn + 1 straight = 5")
    fly(desktop)
    assert game.view()["places"][0] == pytest.approx({"x": 13, "y": 11, "heading": 270})


def test_a_stall_needs_confirming(desktop, game):
    before = game.look()
    write(desktop, "3")
    expect(desktop.region("Orders")).to_contain_text("would stall")
    desktop.press(desktop.button("Stall…"))
    desktop.press(desktop.button("No"))
    expect(desktop.alert).to_have_count(0)
    assert game.look() == before
    desktop.press(desktop.button("Stall…"))
    desktop.decide(desktop.button("Yes, stall"))
    assert game.view()["aircraft"][0]["fate"] == "stalled"


def test_a_rule_id_opens_its_rule_with_its_label(desktop, game):
    write(desktop, "L45 4")
    desktop.press(desktop.region("Orders").get_by_role("button", name="D7"))
    book = desktop.page.get_by_role("dialog", name="Rules")
    clauses = [each for each in answer(game.get("/box"))["clauses"] if each["id"] == "D7"]
    expect(book.get_by_role("heading")).to_have_text("Rule D7")
    expect(book.locator(".clause > span")).to_have_text(
        [f"{each['label']} {each['text']}" for each in clauses]
    )
    desktop.photograph("rule")
    desktop.page.keyboard.press("Escape")
    expect(book).to_have_count(0)
