"""The end of a game."""

from playwright.sync_api import expect

from tests.service.positions import HOLD, HOT_SEAT, STRAIGHT, SteadyDice, fire_at, head_on
from tests.web.client import Game
from wingroot.engine.record import first_mismatch
from wingroot.service.record_file import open_record


def finished_game(server, api):
    server.dice = SteadyDice()
    game = api.new_game(
        "dogfight", setup=head_on(), seats=HOT_SEAT, rules={"aircraft": {"dr1": {"structure": 5}}}
    )
    assert game.act(STRAIGHT, STRAIGHT, fire_at(1), HOLD)["outcome"]
    return game


def test_bot_against_bot_reaches_the_debrief(desktop, api):
    game = api.new_game("dogfight", setup=head_on(), seats=["veteran", "ace"], rules={"rounds": 1})
    desktop.sit_at(game)
    expect(desktop.region("Debrief")).to_contain_text(game.look()["debrief"]["headline"])
    assert {moment["side"] for moment in game.look()["moments"]} == {None, 0, 1}


def test_a_replay_steps_back_and_on_and_downloads(desktop, server, api):
    game = finished_game(server, api)
    before = game.look()
    lines = [len(moment["lines"]) for moment in before["moments"]]
    desktop.sit_at(game)
    triplane = desktop.page.get_by_role("article", name="DR1")
    expect(triplane).to_contain_text("Shot down")
    desktop.press(desktop.button("Step back"))
    expect(triplane.get_by_role("img", name="Structure: 5 of 5")).to_be_visible()
    desktop.page.get_by_role("slider", name="Step").press("Home")
    expect(desktop.log).to_have_count(lines[0])
    for step in range(1, len(lines)):
        desktop.press(desktop.button("Step on"))
        expect(desktop.log).to_have_count(sum(lines[: step + 1]))
    expect(triplane).to_contain_text("Shot down")
    assert game.look() == before

    with desktop.page.expect_download() as download:
        desktop.press(desktop.link("Download"))
    assert download.value.suggested_filename == "dogfight - Head on.json"
    match, record = open_record(download.value.path())
    assert (len(record.steps), record.last.outcome.name) == (4, "first")
    assert first_mismatch(match.game, record) is None


def test_a_finished_game_is_not_a_screen_with_no_way_forward(phone, server, api):
    game = finished_game(server, api)
    phone.visit()
    phone.press(phone.region("Finished games").get_by_role("link"))
    phone.press(phone.button("Play again"))
    expect(phone.prompt).to_contain_text("Move Camel")
    again = Game(api, phone.game_id)
    assert again.id != game.id
    assert again.view() == game.look()["moments"][0]["view"] | {"order": again.view()["order"]}
    phone.press(phone.link("Wingroot: all games"))
    expect(phone.region("Unfinished games").get_by_role("link")).to_have_count(1)
