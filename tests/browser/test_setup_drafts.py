"""What is composed on the set-up page is not lost to a slip."""

import pytest
from playwright.sync_api import expect

from tests.web.client import Game, answer


def scenario(screen, at):
    return screen.page.get_by_role("group", name="Scenario").get_by_role("button").nth(at)


def started(screen, api):
    screen.press(screen.button("Start the game"))
    screen.until("main.table")
    return Game(api, screen.game_id)


def test_a_set_up_survives_back_a_reload_and_another_scenario(phone):
    page = phone.page
    phone.visit()
    phone.press(page.get_by_role("article", name="Dogfight").get_by_role("link", name="Set up"))
    name, width = phone.region("Side 1").get_by_role("textbox", name="Side"), page.get_by_label("Width")
    player = phone.region("Side 2").get_by_label("Played by")
    name.fill("Biggles")
    player.select_option("veteran")
    width.fill("50.5")

    def check():
        expect(name).to_have_value("Biggles")
        expect(player).to_have_value("veteran")
        expect(width).to_have_value("50.5")

    page.reload()
    check()
    page.go_back()
    page.go_forward()
    check()
    phone.press(scenario(phone, 1))
    expect(name).to_have_value("British")
    expect(scenario(phone, 0)).to_contain_text("With your changes")
    phone.press(scenario(phone, 0))
    check()
    phone.double_tap(phone.button("Clear my changes"))
    expect(name).to_have_value("British")
    phone.press(phone.button("Undo"))
    check()


def test_a_crew_goes_with_any_mission(desktop, api):
    desktop.visit("setup/patrol")
    desktop.page.get_by_label("Pilot", exact=True).fill("Algy")
    desktop.press(scenario(desktop, 3))
    setup = started(desktop, api).look()["setup"]
    assert (setup["mission"], setup["crew"][0]) == (3, "Algy")


def test_a_side_takes_its_player_with_it_and_can_be_put_back(desktop, api):
    desktop.visit("setup/dogfight")
    for _ in range(2):
        desktop.press(desktop.button("Add a side"))
    players = desktop.page.get_by_label("Played by")
    for at, seat in enumerate(["veteran", "human", "random", "ace"]):
        players.nth(at).select_option(seat)
    desktop.double_tap(desktop.button("Remove this side").first)
    expect(players).to_have_count(3)
    desktop.photograph("setup-removed")
    desktop.press(desktop.button("Undo"))
    expect(players.first).to_have_value("veteran")
    desktop.press(desktop.button("Remove this side").first)
    desktop.press(desktop.button("Add a side"))
    expect(players).to_have_count(4)
    assert started(desktop, api).players()[:3] == ["human", "random", "ace"]


@pytest.mark.parametrize(
    ("game", "add", "remove"),
    [
        ("dogfight", "Add an aircraft", "Remove this aircraft"),
        ("dogfight", "Add a ground target", "Remove this target"),
        ("sortie", "Add an aircraft", "Remove this aircraft"),
        ("trench", "Add an aircraft", "Remove aircraft"),
        ("bomber-umpire", "Add an aircraft", "Remove "),
    ],
)
def test_a_double_tap_removes_one_and_undo_brings_it_back(phone, game, add, remove):
    phone.visit(f"setup/{game}")
    for _ in range(3):
        phone.press(phone.button(add).first)
    rows = phone.page.get_by_role("button", name=remove)
    count = rows.count()
    phone.double_tap(rows.first)
    expect(rows).to_have_count(count - 1)
    phone.press(phone.button("Undo"))
    expect(rows).to_have_count(count)
    expect(phone.button("Start the game")).to_be_enabled()


@pytest.mark.parametrize("rules", [{"jam_on_reroll": True}, {"jam_on_reroll": True, "guns": {"bursts": 3}}])
def test_a_game_hands_over_its_set_up_players_and_rules(desktop, api, rules):
    setup = answer(api.get("/api/boxes/dogfight"))["setups"][1]
    setup["sides"][0]["name"] = "266 Squadron"
    old = api.new_game("dogfight", setup=setup, seats=["human", "veteran"], rules=rules)
    desktop.visit(f"setup/dogfight/like/{old.id}")
    expect(desktop.region("Side 1").get_by_role("textbox", name="Side")).to_have_value("266 Squadron")
    expect(scenario(desktop, 1)).to_have_attribute("aria-pressed", "true")
    new = started(desktop, api)
    assert (new.look()["setup"], new.players()) == (setup, ["human", "veteran"])
    assert answer(new.get("/box"))["rules"] == answer(old.get("/box"))["rules"]


def test_house_rules_that_were_deleted_meanwhile_do_not_cost_the_draft(desktop, api):
    saved = answer(
        api.post("/api/labs/bomber/house-rules", json={"name": "Long", "rules": {"aircraft": {"fuel": 39}}})
    )
    desktop.allow_refusal(400)
    desktop.visit("setup/bomber")
    choice, pilot = desktop.page.get_by_label("House rules"), desktop.page.get_by_label("Pilot", exact=True)
    choice.select_option(label="Long")
    pilot.fill("Ginger")
    answer(api.post(f"/api/labs/bomber/house-rules/{saved['id']}/delete", json={}))
    desktop.page.reload()
    expect(desktop.alert).to_contain_text("may have been deleted")
    choice.select_option(label="None")
    expect(desktop.button("Start the game")).to_be_enabled()
    expect(pilot).to_have_value("Ginger")


def test_lab_edits_survive_leaving_reset_and_a_double_tap_on_delete(phone, api):
    page = phone.page
    answer(api.post("/api/labs/trench/house-rules", json={"name": "Few", "rules": {"arms": {"bursts": 2}}}))
    phone.visit("lab/trench")
    bursts = page.get_by_label("Arms: Bursts", exact=True)
    page.get_by_label("Name your changes").fill("Many")
    bursts.fill("17")
    page.reload()
    expect(bursts).to_have_value("17")
    phone.visit()
    page.go_back()
    expect(page.get_by_label("Name your changes")).to_have_value("Many")
    for button, after in (("Reset all", "10"), ("Load", "2")):
        phone.double_tap(phone.button(button))
        expect(bursts).to_have_value(after)
        phone.press(phone.button("Bring mine back"))
        expect(bursts).to_have_value("17")

    saved = phone.region("House rules").get_by_role("listitem")
    expect(saved).to_contain_text("Arms, bursts: 2")
    phone.double_tap(phone.button("Delete"))
    phone.press(phone.button("Keep them"))
    assert len(answer(api.get("/api/boxes/trench"))["house_rules"]) == 1
    phone.press(phone.button("Delete"))
    phone.double_tap(phone.button("Delete for good"))
    expect(saved).to_have_count(0)


def test_damaged_house_rules_say_so_and_can_only_be_deleted(desktop, api, server):
    answer(api.post("/api/labs/trench/house-rules", json={"name": "Few", "rules": {"arms": {"bursts": 2}}}))
    server.execute("UPDATE house_rules SET changes = substr(changes, 1, 5)")
    desktop.allow_refusal(400)
    desktop.visit("lab/trench")
    saved = desktop.region("House rules").get_by_role("listitem")
    expect(saved).to_contain_text("damaged")
    expect(saved.get_by_role("button")).to_have_text(["Delete"])
    desktop.visit("setup/trench")
    desktop.page.get_by_label("House rules").select_option(label="Few")
    expect(desktop.alert).to_contain_text("damaged")
    expect(desktop.button("Start the game")).to_be_disabled()
