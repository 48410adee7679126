"""The log's folded figures, the combat report, and the way on from a debrief."""

from playwright.sync_api import expect

from tests.browser.test_debrief import finished_game


def test_a_shots_sum_is_a_tap_or_a_key_away_and_the_debrief_tells_the_story(phone, server, api):
    game = finished_game(server, api)
    phone.sit_at(game)
    expect(phone.region("Debrief")).to_contain_text(game.look()["debrief"]["report"][0])
    shot, move = (phone.log.filter(has_text=words).first for words in ("less range", "straight on"))
    expect(shot.locator(".detail")).to_be_hidden()
    phone.press(shot.locator("summary"))
    expect(shot.locator(".detail")).to_be_visible()
    expect(move.locator(".detail")).to_be_hidden()
    phone.page.keyboard.press("l")
    expect(move.locator(".detail")).to_be_visible()


def test_d31_play_opens_the_lesson_whose_debrief_leads_on(desktop):
    desktop.visit()
    desktop.press(desktop.page.get_by_role("article", name="Dogfight").get_by_role("button", name="Play"))
    expect(desktop.page.locator("main.table")).to_contain_text("First flight")
    desktop.settle()
    for _ in range(30):
        if desktop.region("Debrief").count():
            break
        desktop.decide(desktop.page.locator(".orders .primary"))
    desktop.press(desktop.region("Debrief").get_by_role("button", name="Balloon busting"))
    expect(desktop.page.locator("main.table")).to_contain_text("Archie")
