from playwright.sync_api import expect

from tests.browser.cockpit import await_plan, fly
from tests.service.positions import SteadyDice
from tests.web.client import Game

NAME = "<b>O'Néill</b>"


def test_the_set_up_page_composes_a_hot_seat_game_with_names_as_typed(phone, server, api):
    server.dice = SteadyDice()
    phone.visit()
    phone.press(phone.page.get_by_role("article", name="Dogfight").get_by_role("link", name="Set up"))
    first, second = phone.region("Side 1"), phone.region("Side 2")
    phone.press(first.get_by_role("button", name="Camel"))
    picked = phone.region("Picked piece")
    picked.get_by_label("Name").fill(NAME)
    picked.get_by_role("combobox", name="Aircraft").select_option(label="SE 5a")
    second.get_by_role("textbox", name="Side").fill("Jasta <11> & co")
    second.get_by_label("Played by").select_option("human")

    phone.allow_refusal(400)
    picked.get_by_label("Carries").select_option("bombs")
    expect(phone.alert).to_contain_text("needs a ground target")
    expect(phone.button("Start the game")).to_be_disabled()
    phone.press(phone.button("Add a ground target"))
    expect(phone.alert).to_have_count(0)
    phone.check_width()
    phone.photograph("setup")

    phone.press(phone.button("Start the game"))
    await_plan(phone)
    game = Game(api, phone.game_id)
    assert game.players() == ["human", "human"]
    assert [(each["name"], each["type"], each["load"]) for each in game.view()["aircraft"]] == [
        (NAME, "se5a", "bombs"),
        ("DR1", "dr1", "nothing"),
    ]
    expect(phone.prompt).to_contain_text(f"Move {NAME}.")
    expect(phone.page.locator(".board")).to_contain_text(NAME)
    expect(phone.region("Aircraft")).to_contain_text(NAME)
    fly(phone)
    expect(phone.log.last).to_contain_text(NAME)
    expect(phone.prompt).to_contain_text("Jasta <11> & co: Move DR1.")
    phone.check_width()

    phone.press(phone.button("Rules"))
    expect(phone.page.get_by_role("dialog")).to_contain_text("D22")
    phone.check_width()
