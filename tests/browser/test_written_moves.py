"""Building a move leg by leg, and the rules that it may break."""

import pytest
from playwright.sync_api import expect

from tests.browser.cockpit import FLY, await_plan, fly
from tests.service.positions import HOT_SEAT, SteadyDice, head_on
from tests.web.client import answer


@pytest.fixture
def game(phone, server, api):
    server.dice = SteadyDice()
    game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
    phone.sit_at(game)
    await_plan(phone)
    phone.press(phone.page.get_by_text("Build it leg by leg"))
    return game


def write(screen, path):
    screen.page.get_by_label("The move, written out").fill(path)
    screen.settle()


def test_an_illegal_move_is_named_and_changes_nothing_and_a_legal_one_is_flown(phone, game):
    before, orders = game.look(), phone.region("Orders")
    write(phone, "1 L45 R45 2")
    expect(orders).to_contain_text("Two turns need at least 1″ straight between them")
    expect(phone.button(FLY)).to_be_disabled()
    phone.page.keyboard.press("Enter")

    phone.allow_refusal(400)
    write(phone, "1 loop")
    expect(phone.alert).to_contain_text("loop")
    expect(phone.button(FLY)).to_be_disabled()
    phone.page.keyboard.press("Enter")
    phone.settle()
    assert game.look() == before

    write(phone, "")
    for leg in ("1″ on", "L90", "The rest"):
        phone.press(phone.button(leg))
        await_plan(phone)
    expect(orders).to_contain_text("1 straight + 3 turn + 1 straight = 5")
    fly(phone)
    assert game.view()["places"][0] == pytest.approx({"x": 13, "y": 11, "heading": 270})


def test_a_stall_needs_confirming(phone, game):
    before = game.look()
    write(phone, "3")
    expect(phone.region("Orders")).to_contain_text("would stall")
    phone.press(phone.button("Stall…"))
    phone.press(phone.button("No"))
    expect(phone.alert).to_have_count(0)
    assert game.look() == before
    phone.press(phone.button("Stall…"))
    phone.decide(phone.button("Yes, stall"))
    assert game.view()["aircraft"][0]["fate"] == "stalled"


def test_a_rule_id_opens_its_rule_with_its_label(phone, game):
    write(phone, "L45 4")
    phone.press(phone.region("Orders").get_by_role("button", name="D7"))
    book = phone.page.get_by_role("dialog")
    clauses = [each for each in answer(game.get("/box"))["clauses"] if each["id"] == "D7"]
    expect(book.get_by_role("heading")).to_have_text("Rule D7")
    expect(book.locator(".clause > span")).to_have_text(
        [f"{each['label']} {each['text']}" for each in clauses]
    )
    phone.photograph("rule")
    phone.page.keyboard.press("Escape")
    expect(book).to_have_count(0)
