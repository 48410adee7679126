"""Making a type and a scenario in the page, and handing them to another club."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.browser.test_scenario_table import cards, field, grip, spot
from tests.service.test_workshop import BRISTOL, HUNT
from tests.web.client import Api, Game, answer
from tests.web.serving import LiveServer
from wingroot.lab.run.background import BackgroundRun


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(BackgroundRun, "sizes", BackgroundRun.sizes._replace(fairness=10))


def add_a_bristol(screen):
    page = screen.page
    screen.visit("workshop/dogfight")
    page.get_by_label("Or copy the figures of").select_option("re8")
    for label, text in {"Name": "Bristol Fighter", "Structure": "14", "To 45": "1", "Front": "9"}.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_label("Move").fill("6")
    screen.press(screen.button("Save the type"))
    front = page.get_by_label("Front", exact=True)
    expect(front).to_have_attribute("aria-invalid", "true")
    expect(screen.alert).to_have_text("Give a whole number from 0 to 4.")
    screen.check_width()
    screen.photograph("workshop-type")
    page.reload()
    expect(page.get_by_label("Structure")).to_have_value("14")
    front.fill("1")
    screen.double_tap(screen.button("Save the type"))
    expect(screen.region("Your aircraft").get_by_role("listitem")).to_have_text(
        [re.compile("Bristol Fighter house")]
    )


def build_a_balloon_scenario(screen):
    page = screen.page
    screen.press(screen.link("Build a scenario"))
    screen.press(grip(screen, "Camel"))
    screen.region("Picked piece").get_by_role("combobox").first.select_option(label="Bristol Fighter")
    screen.press(screen.region("Side 2").get_by_role("button", name="Add a balloon"))
    screen.region("The table").evaluate("table => table.scrollIntoView()")
    screen.drag(screen.middle_of(grip(screen, "Balloon")), spot(screen, 20, 5))
    expect(field(screen, "From north")).to_have_value("5")
    field(screen, "From west").fill("50")
    expect(field(screen, "From west")).to_have_attribute("aria-invalid", "true")
    expect(screen.button("Save the scenario")).to_be_disabled()
    page.go_back()
    expect(screen.region("Your aircraft")).to_be_visible()
    page.go_forward()
    field(screen, "From west", "Piece to change").fill("21")
    page.get_by_label("Round limit").fill("2")


def ask_whether_it_is_fair(screen):
    verdict = screen.page.locator('.fairness[aria-busy="false"]')
    screen.press(screen.button("Is it fair?"))
    expect(verdict).to_contain_text(
        re.compile(r"in 10 games between ace bots, British won \d+% \(\d+% to \d+%\)")
    )


def save_and_download(screen):
    page = screen.page
    screen.press(screen.button("Save the scenario"))
    expect(screen.alert).to_contain_text("Another scenario goes by 'Duel'")
    page.get_by_label("Title").fill("Sausage hunt")
    page.get_by_label("The problem, in a line").fill("Burn the balloon.")
    expect(page.locator(".fairness")).to_be_visible()
    screen.check_width()
    screen.photograph("workshop-fair")
    screen.double_tap(screen.button("Save the scenario"))
    expect(cards(screen).last).to_contain_text("Sausage hunt")
    expect(cards(screen).last).to_have_attribute("aria-pressed", "true")
    expect(cards(screen).filter(has_text="With your changes")).to_have_count(0)
    with page.expect_download() as download:
        screen.press(screen.link("Download"))
    screen.press(page.get_by_label("The tailchase preset"))
    expect(page.locator(".fairness")).to_have_count(0)
    screen.photograph("workshop-preset")
    return download.value.path()


def import_and_play(screen, api, file):
    screen.visit()
    screen.page.get_by_label("Import a file").set_input_files(file)
    screen.press(screen.link("Set up a game"))
    screen.press(screen.button("Start the game"))
    screen.settle()
    expect(screen.page.locator(".bar")).to_contain_text("Sausage hunt")
    expect(screen.page.locator(".bar")).not_to_contain_text("rules changed")
    game = Game(api, screen.game_id)
    british, germans = game.look()["setup"]["sides"]
    assert (british["pilots"][0]["aircraft"], germans["posts"][0]["place"]) == ("bristol_fighter", [21, 5])
    while not game.look()["outcome"]:
        screen.decide(screen.page.locator(".orders .primary").first)
    expect(screen.region("Debrief")).to_contain_text("Bristol Fighter")


@pytest.mark.needs_server("it starts a second server")
def test_a_bristol_fighter_and_its_balloon_reach_an_empty_club(screen, browser, tmp_path):
    screen.allow_refusal(400)
    add_a_bristol(screen)
    build_a_balloon_scenario(screen)
    ask_whether_it_is_fair(screen)
    file = save_and_download(screen)
    with LiveServer(tmp_path / "empty") as empty, Api(empty.origin) as api:
        clubmate = Screen(browser, empty.origin, screen.device)
        with clubmate.context:
            import_and_play(clubmate, api, file)
    assert clubmate.faults == []


def test_the_kit_is_printed_by_the_preset_that_is_ticked(desktop):
    desktop.visit("setup/dogfight")
    desktop.press(desktop.page.get_by_label("The tailchase preset"))
    with desktop.page.expect_download(), desktop.overhearing("download_kit") as kit:
        desktop.press(desktop.button("Print A4"))
    assert kit.sent["rules"]["tailchase"]["tailing"]


def test_a_scenario_is_renamed_and_deleted_and_the_lab_opens_its_file(phone, api):
    page = phone.page
    phone.allow_refusal(400)
    answer(api.post("/api/workshops/dogfight/types", json={"entry": BRISTOL}))
    answer(api.post("/api/scenarios", json={"game": "dogfight", "setup": HUNT}))
    phone.visit("workshop/dogfight")
    phone.press(phone.link("Edit"))
    page.get_by_label("Title").fill("Drachen")
    phone.press(phone.button("Save the changes"))
    with page.expect_download() as download:
        phone.press(phone.link("Download"))
    page.go_back()
    scenario, kind = (page.get_by_role("listitem", name=name) for name in ("Drachen", "Bristol Fighter"))
    for row in (kind, scenario):
        phone.press(row.get_by_role("button", name="Delete"))
        phone.press(phone.button("Delete for good"))
        expect(phone.alert).to_have_text([re.compile("It flies in 'Drachen'")] if row is kind else [])
    expect(scenario).to_have_count(0)
    phone.check_width()

    phone.visit("lab/dogfight")
    data = b"rounds = 9\n" + download.value.path().read_bytes()
    page.get_by_label("Open a rules file").set_input_files(
        {"name": "ours.toml", "mimeType": "text/plain", "buffer": data}
    )
    expect(phone.region("Playtest").get_by_label("Scenario")).to_have_value("drachen")
    expect(phone.region("Playtest")).to_contain_text("1 change")
