"""A patrol, from a new career's briefing to its logbook."""

import re

from playwright.sync_api import expect

from wingroot.engine.dice import GivenDice

NAME = "<b>O'Néill</b>"
# Three Navigation and two Pilot dice. Each turn's card is given by its place in what is left of the deck.
ONWARD = (5, 5, 5, 1, 1)
FLIGHT = (
    *(3, 3, 4, 3, 4),  # the checks, the weather and the take-off
    *(*ONWARD, 8),  # cocoa
    *(*ONWARD, 7, 1),  # the pigeon
    *(2, 3, 3, 4, 4, 17),  # perfect weather
    *(*ONWARD, 18),  # a landmark
    *(5, 6, 1, 2, 6, 6),  # the aim, Archie and the bombs
    *(*ONWARD, 16),  # one of ours
    *(*ONWARD, 7, 1),  # Zeppelins
    *(3, 4),  # the landing
)


def check_the_name(screen):
    expect(screen.page.locator("main")).to_contain_text(NAME)
    expect(screen.page.locator("b", has_text=re.compile("^O'Néill$"))).to_have_count(0)
    screen.check_width()


def test_a_mission_from_the_briefing_to_the_logbook(screen, server):
    page = screen.page
    server.dice = GivenDice(FLIGHT)
    screen.visit()
    screen.press(screen.link("Career"))
    expect(screen.button(re.compile("^The printed rules"))).to_contain_text("aircraft")
    screen.check_width()
    screen.photograph("career-new")
    screen.press(screen.button(re.compile("^Forgiving")))
    screen.press(screen.button("Rename the crew"))
    page.get_by_role("textbox", name="Navigator").fill(NAME)
    screen.photograph("career-renaming")
    screen.press(screen.button("Keep these names"))
    expect(screen.button("Rename the crew")).to_be_visible()
    page.reload()
    check_the_name(screen)
    page.get_by_role("combobox").select_option("4")
    screen.press(screen.button("To the briefing"))
    screen.settle()

    def order(*names):
        for name in names:
            screen.decide(screen.button(re.compile(f"^{name}")))

    order("Take off", "Cross to Farne Deeps", "Cross to Long Forties")
    revision = screen.revision
    page.reload()
    screen.settle()
    assert screen.revision == revision
    check_the_name(screen)
    order("End the turn", "Sweep", "Aim at the destroyer")
    screen.photograph("patrol-attack")
    order("Bomb the destroyer", "Cross to Farne Deeps", "Cross to Home waters", "Land at Redcar")
    expect(screen.region("Debrief")).to_contain_text("Mission completed")
    expect(screen.region("Debrief")).to_contain_text("German destroyer sunk")

    expect(screen.button("Play again")).to_have_count(0)
    screen.press(screen.link("To the logbook"))
    entries = screen.region("Flights").get_by_role("listitem")
    expect(entries).to_contain_text([f"the Long Forties with {NAME} navigating"])
    page.reload()
    expect(entries).to_have_count(1)
    check_the_name(screen)
    screen.photograph("career-logbook")
    screen.press(screen.link("See flight 1"))
    expect(screen.region("Debrief")).to_be_visible()
    screen.visit()
    expect(screen.region("Careers")).to_contain_text("Niven's logbook")
    screen.check_width()
    screen.photograph("career-shelf")


def test_an_exported_career_comes_back_only_as_a_copy(desktop, api, tmp_path):
    career = api.post("/api/careers", json={"game": "patrol"}).json()["id"]
    desktop.visit(f"career/{career}")
    with desktop.page.expect_download() as download:
        desktop.press(desktop.link("Export"))
    download.value.save_as(tmp_path / "career.json")
    desktop.allow_refusal(409)
    desktop.visit("new-career/patrol")
    desktop.page.set_input_files("input[type=file]", tmp_path / "career.json")
    expect(desktop.page.get_by_role("dialog")).to_contain_text("already here")
    desktop.press(desktop.button("Import it as a copy"))
    expect(desktop.button("To the briefing")).to_be_visible()
    assert len(api.get("/api/shelf").json()["careers"]) == 2
