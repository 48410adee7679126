"""Saved games on the first screen."""

from playwright.sync_api import expect

from tests.club.positions import HOT_SEAT, STRAIGHT, head_on
from tests.web.client import Game

NAME = "Żółć <b>&"


def test_a_game_is_named_exported_deleted_brought_back_and_imported(phone, api):
    game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
    game.act(STRAIGHT)
    phone.visit()
    phone.press(phone.region("Unfinished games").get_by_role("button"))
    phone.page.get_by_label("Name", exact=True).fill(NAME)
    phone.photograph("filing")
    phone.press(phone.button("Keep this name"))
    expect(phone.region("Unfinished games")).to_contain_text(NAME)

    phone.page.reload()
    phone.press(phone.button(f"Name, export or delete {NAME}"))
    with phone.page.expect_download() as download:
        phone.press(phone.link("Export"))
    phone.press(phone.button("Delete"))
    expect(phone.region("Unfinished games")).to_have_count(0)
    phone.press(phone.button("Bring back"))
    expect(phone.region("Unfinished games")).to_contain_text(NAME)

    phone.page.get_by_label("Import a saved game").set_input_files(download.value.path())
    phone.settle()
    assert phone.game_id != game.id
    assert Game(api, phone.game_id).view() == game.view()
