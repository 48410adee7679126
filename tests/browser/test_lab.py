"""From a changed die to a game that is played with it."""

from playwright.sync_api import expect

from tests.web.client import Game, answer

NAME = "<b>Kind</b> die"


def test_a_changed_ground_attack_die_is_compared_saved_and_played(desktop, api, monkeypatch):
    monkeypatch.setattr("wingroot.service.use_cases.lab.secrets.randbelow", lambda _: 7)
    page = desktop.page
    desktop.allow_refusal(400)
    desktop.visit()
    desktop.press(page.get_by_role("article", name="Trench Strafing").get_by_role("link", name="Lab"))
    bursts = page.get_by_label("Arms: Bursts", exact=True)
    bursts.fill("0")
    bursts.press("Tab")
    expect(desktop.alert).to_contain_text("a whole number from 1 to 100")
    desktop.press(desktop.button("Reset Arms: Bursts"))
    expect(bursts).to_have_value("10")

    for face in (1, 2):
        page.get_by_label(f"Die: Faces, {face}").select_option("Target")
    page.get_by_label("Games, up to").fill("60")
    desktop.press(desktop.button("Run the comparison"))
    results = desktop.region("Comparison")
    expect(results).to_contain_text("60 of 60 games")
    expect(results).to_contain_text("The difference is real")
    expect(results).not_to_contain_text("Provisional")
    expect(results).to_contain_text("wingroot compare trench")

    page.get_by_label("Name your changes").fill(NAME)
    desktop.press(desktop.button("Save"))
    expect(desktop.region("House rules")).to_contain_text(NAME)
    desktop.photograph("lab")
    desktop.press(desktop.button("Play"))
    desktop.settle()
    from_the_lab = desktop.game_id

    desktop.visit("setup/trench")
    page.get_by_label("House rules").select_option(label=NAME)
    expect(desktop.button("Print A4")).to_be_visible()
    desktop.press(desktop.button("Start the game"))
    desktop.settle()
    for game_id in (from_the_lab, desktop.game_id):
        faces = answer(Game(api, game_id).get("/box"))["rules"]["die"]["faces"]
        assert faces == ["Target", "Target", "A/J", "Blank", "Target", "Target"]
    desktop.press(desktop.button("Rules"))
    changed = page.locator(".clause", has_text="Set by your own rules").first
    expect(changed.locator(".label")).to_have_text("house")
