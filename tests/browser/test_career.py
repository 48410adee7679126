"""A patrol, from a new career's briefing to its logbook."""

import re

from playwright.sync_api import expect

from wingroot.core.dice import RandomDice

NAME = "<b>O'Néill</b>"


def check_the_name(screen):
    expect(screen.page.locator("main")).to_contain_text(NAME)
    expect(screen.page.locator("b", has_text=re.compile("^O'Néill$"))).to_have_count(0)
    screen.check_width()


def test_a_mission_from_the_briefing_to_the_logbook(screen, server):
    page = screen.page
    server.dice = RandomDice(2)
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

    # Two turns over home waters show all that a long flight would.
    screen.decide(page.locator(".orders .primary").first)
    screen.decide(screen.button(re.compile("^End the turn")))
    revision = screen.revision
    page.reload()
    screen.settle()
    assert screen.revision == revision
    check_the_name(screen)
    land = screen.button(re.compile("^Land at Redcar"))
    if not land.is_visible():
        screen.press(page.get_by_text("Other orders"))
    screen.decide(land)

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
    expect(desktop.alert).to_contain_text("already at this club")
    desktop.press(desktop.button("Import it as a copy"))
    expect(desktop.button("To the briefing")).to_be_visible()
    assert len(api.get("/api/shelf").json()["careers"]) == 2
