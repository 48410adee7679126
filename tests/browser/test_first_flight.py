"""A newcomer's first game, and the pieces that scenarios put on the table."""

import re

from playwright.sync_api import expect

from tests.browser.cockpit import await_plan, fly
from tests.service.positions import HOT_SEAT, STRAIGHT, SteadyDice
from tests.web.client import Game


def test_a_newcomer_who_does_what_the_prompts_say_wins_the_first_flight(screen, api):
    screen.visit()
    expect(screen.page.locator("article.game-card")).to_have_count(5)
    screen.check_width()
    screen.photograph("shelf")
    screen.press(screen.page.get_by_role("article", name="Dogfight").get_by_role("button", name="Play"))
    await_plan(screen)
    lessons = []
    while not screen.region("Debrief").count():
        screen.check_width()
        expect(screen.prompt).to_be_in_viewport(ratio=1)
        said = screen.prompt.locator("span").first.inner_text()
        if "suggested move" in said:
            lessons += re.findall(r"Lesson \d, (\w+)", said)
            fly(screen)
        else:
            assert re.search("Fire[!?]$", said)
            screen.decide(screen.button(re.compile("^Fire at Taube")))
    game = Game(api, screen.game_id)
    assert game.look()["outcome"]["name"] == "first"
    assert lessons == ["moving", "arcs", "firing"][: game.view()["round"]]


def test_posts_and_late_aircraft_are_on_the_table_and_the_sheets(desktop, server, api):
    server.dice = SteadyDice()
    balloon = {"kind": "balloon", "place": [16, 12], "structure": 3, "worth": 3}
    archie = {"kind": "archie", "place": [15, 14], "structure": 6, "guns": 1, "skill": 1}
    late = {"aircraft": "dvii", "place": [35, 3, 180], "arrives": 3}
    sides = [
        {"name": "British", "pilots": [{"aircraft": "camel", "place": [10, 12, 0]}]},
        {"name": "Germans", "pilots": [late], "posts": [balloon, archie]},
    ]
    game = api.new_game("dogfight", setup={"name": "Low balloon", "sides": sides}, seats=HOT_SEAT)
    desktop.sit_at(game)
    sheets = desktop.region("Aircraft")
    expect(sheets.get_by_role("article", name="DVII")).to_contain_text("Due in round 3, in the north-east")
    expect(sheets.get_by_role("article", name="Balloon")).to_contain_text("worth 3")
    expect(desktop.region("Orders")).to_contain_text("Under fire from Archie, 2″")
    fly(desktop)
    desktop.decide(desktop.button(re.compile("^Fire at Balloon")))
    # Archie, with one target, has fired without being asked.
    assert (game.view()["round"], game.view()["aircraft"][3]["front_bursts"]) == (2, 9)
    expect(sheets.get_by_role("article", name="Balloon")).to_contain_text("Destroyed")
    expect(desktop.page.locator(".post.balloon.wreck")).to_be_visible()


def test_a_tailed_aircraft_says_so_and_has_keys_only_for_its_legal_turns(phone, server, api):
    server.dice = SteadyDice()
    sides = [
        {"name": name, "pilots": [{"aircraft": kind, "place": [x, 12, 0]}]}
        for name, kind, x in (("British", "camel", 15), ("Germans", "dr1", 10))
    ]
    rules = {"tailchase": {"tailing": True}}
    game = api.new_game("dogfight", setup={"name": "Chased", "sides": sides}, seats=HOT_SEAT, rules=rules)
    phone.sit_at(game)
    for where in (
        phone.prompt,
        phone.page.locator(".board"),
        phone.page.get_by_role("article", name="Camel"),
    ):
        expect(where).to_contain_text("Tailed by DR1")
    phone.press(phone.page.get_by_text("Build it leg by leg"))
    expect(phone.page.locator(".legs .turns button")).to_have_text(["L45", "L15", "R15", "R45"])
    game.act(STRAIGHT)
    expect(phone.region("Orders")).to_contain_text("On the tail of Camel next round")


def test_a_first_side_of_germans_wears_crosses(desktop, api):
    def badges(scenario):
        desktop.page.goto("about:blank")
        desktop.sit_at(api.new_game("dogfight", scenario=scenario, seats=HOT_SEAT))
        sheets = desktop.region("Aircraft").get_by_role("article")
        return {
            each.get_attribute("aria-label"): each.locator(".badge").inner_html() for each in sheets.all()
        }

    usual, swapped = badges("duel"), badges("fifth_kill")
    assert (swapped["DVII"], swapped["Pup #1"]) == (usual["DR1"], usual["Camel"])
