"""Saved games on the first screen."""

from playwright.sync_api import expect

from tests.service.positions import HOT_SEAT, STRAIGHT, head_on
from tests.web.client import Game, answer

NAME = "Żółć <b>&"


def test_a_game_is_named_exported_deleted_brought_back_and_imported(phone, api):
    game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
    game.act(STRAIGHT)
    phone.visit()
    phone.press(phone.region("Unfinished games").get_by_role("button"))
    phone.page.get_by_label("Name", exact=True).fill(NAME)
    phone.photograph("filing")
    phone.page.keyboard.press("Enter")
    expect(phone.region("Unfinished games")).to_contain_text(NAME)

    phone.page.reload()
    phone.press(phone.button(f"Name, export or delete {NAME}"))
    with phone.page.expect_download() as download:
        phone.press(phone.link("Export"))
    phone.press(phone.button("Delete"))
    expect(phone.region("Unfinished games")).to_contain_text(f"Deleted: {NAME}")
    phone.press(phone.button("Bring back"))
    expect(phone.region("Unfinished games")).to_contain_text(NAME)

    phone.page.get_by_label("Import a file").set_input_files(download.value.path())
    phone.settle()
    assert phone.game_id != game.id
    assert download.value.suggested_filename == "dogfight - Żółć b.json"
    assert Game(api, phone.game_id).look()["title"] == NAME
    assert Game(api, phone.game_id).view() == game.view()


def test_a_damaged_game_is_listed_and_can_be_exported_and_deleted(phone, api, server):
    api.new_game("trench")
    game = api.new_game("dogfight")
    server.execute("UPDATE games SET seats = substr(seats, 1, 5) WHERE id = ?", (game.id,))
    phone.visit()
    expect(phone.region("Unfinished games").get_by_role("listitem")).to_have_count(2)
    phone.press(phone.page.get_by_text("Damaged."))
    phone.photograph("damaged")
    with phone.page.expect_download() as download:
        phone.press(phone.link("Export"))
    assert download.value.suggested_filename == f"damaged-{game.id}.json"
    phone.double_tap(phone.button("Delete"))
    expect(phone.region("Deleted games").get_by_role("listitem")).to_have_count(1)
    expect(phone.region("Unfinished games").get_by_role("listitem")).to_have_count(1)


def test_a_double_tap_deletes_one_career_and_it_can_be_brought_back(phone, api):
    for _ in range(2):
        answer(api.post("/api/careers", json={"game": "patrol"}))
    phone.visit()
    phone.press(phone.region("Careers").get_by_role("button").first)
    phone.double_tap(phone.button("Delete"))
    expect(phone.region("Deleted careers").get_by_role("listitem")).to_have_count(1)
    expect(phone.region("Careers").get_by_role("listitem")).to_have_count(1)
    phone.press(phone.button("Bring back"))
    expect(phone.region("Careers").get_by_role("listitem")).to_have_count(2)


def test_the_first_screen_backs_up_and_takes_a_rules_file(phone, api, tmp_path):
    api.new_game("trench")
    phone.visit()
    with phone.page.expect_download() as download:
        phone.press(phone.link("Back up everything"))
    assert download.value.path().read_bytes().startswith(b"SQLite")
    said = phone.page.get_by_role("status")
    expect(said).to_contain_text(f"The backup is made. Look for {download.value.suggested_filename}")
    (file := tmp_path / "Long legs.toml").write_text('game = "trench"\n[mission]\nfuel = 30\n')
    phone.page.get_by_label("Import a file").set_input_files(file)
    expect(said.last).to_contain_text("Kept as the house rules 'Long legs'")
    phone.photograph("imported-rules")
    phone.press(phone.link("Set up a game"))
    expect(phone.page.get_by_label("House rules").locator("option:checked")).to_have_text("Long legs")
