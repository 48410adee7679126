"""An umpire with a phone and real dice."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from wingroot.campaigns.registry import load_by_key
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.storage.aircraft import AircraftStore
from wingroot.storage.database import Database

SIX = ("DR1", "Camel", "Camel", "DR1", "Camel", "DR1")


def pick(screen, group, name):
    screen.press(screen.page.get_by_role("group", name=group).get_by_role("button", name=name, exact=True))


def tap_dice(screen, why, *faces):
    expect(screen.region("Dice").get_by_role("heading")).to_contain_text(why)
    for face in faces:
        screen.press(screen.region("Dice").get_by_role("button", name=str(face), exact=True))


@pytest.mark.needs_server("players have devices of their own")
def test_an_umpire_runs_a_round_of_six_aircraft_while_a_player_follows(phone, desktop):
    page = phone.page
    phone.visit("setup/dogfight-umpire")
    for _ in SIX[2:]:
        phone.press(phone.button("Add an aircraft"))
    for at, kind in enumerate(SIX):
        page.get_by_label("Type").nth(at).select_option(kind)
        phone.region("Aircraft").get_by_label("Side").nth(at).select_option(
            "Red" if kind == "DR1" else "Blue"
        )
    phone.photograph("umpire-setup")
    phone.press(phone.button("Start the game"))
    phone.settle()
    phone.press(phone.button("Share"))
    desktop.page.goto(page.get_by_label("The link to watch").input_value())
    page.keyboard.press("Escape")

    phone.press(phone.button("Roll the order"))
    for face, name in enumerate(("DR1 #1", "Camel #1", "Camel #2", "DR1 #2", "Camel #3", "DR1 #3"), 1):
        tap_dice(phone, name, face)
    expect(desktop.log.filter(has_text="Move DR1 #1, then Camel #1")).to_have_count(1)

    pick(phone, "Aircraft", "Camel #1")
    pick(phone, "Target", "DR1 #1")
    phone.photograph("umpire-aiming")
    page.evaluate("() => { window.taps = 0; addEventListener('click', () => window.taps++, true) }")
    pick(phone, "Range", "1")
    expect(phone.region("Dice")).to_contain_text("to shoot it down")
    phone.photograph("umpire-dice")
    tap_dice(phone, "gun 1", 5)
    tap_dice(phone, "gun 2", 5)
    expect(desktop.log.filter(has_text="Camel #1 hits DR1 #1")).to_have_count(1)
    assert page.evaluate("taps") == 3
    expect(phone.region("Rulings").locator(".primary")).to_have_count(0)

    pick(phone, "Aircraft", "DR1 #1")
    pick(phone, "Target", "Camel #1")
    pick(phone, "Range", "2")
    tap_dice(phone, "gun 1", 6)
    tap_dice(phone, "gun 1 again", 4)
    tap_dice(phone, "gun 2", 5)
    phone.settle(past=3)
    phone.decide(phone.button("End round"))
    for name in ("DR1 #1", "Camel #1"):
        sheet = desktop.page.get_by_role("article", name=name)
        expect(sheet).to_contain_text("Crashed")
        expect(sheet).to_contain_text("1 kill")
    expect(desktop.region("Rulings")).to_have_count(0)
    expect(desktop.button("Override")).to_have_count(0)
    phone.check_width()
    desktop.photograph("umpire-following")

    phone.press(phone.button("Override"))
    phone.press(page.locator("summary", has_text="Camel #2"))
    structure = page.locator("details[open]").get_by_label("structure")
    structure.fill("3")
    structure.press("Enter")
    expect(desktop.log.filter(has_text="Camel #2: structure from 12 to 3")).to_have_count(1)
    phone.photograph("umpire-override")


@pytest.mark.parametrize("device", ["phone", "sideways"])
def test_a_scenario_is_umpired_under_the_tail_chase_to_its_debrief(open_screen, device):
    screen = open_screen(device)
    page = screen.page
    screen.visit("setup/dogfight-umpire")
    screen.press(page.get_by_role("button", name="Balloon busting"))
    page.get_by_label("tailchase").check()
    expect(screen.region("Aircraft")).to_contain_text("Arrives in round 3")
    screen.photograph("umpire-scenario")
    screen.check_width()
    screen.press(screen.button("Start the game"))
    screen.settle()
    camel = page.get_by_role("article", name="Camel")
    expect(page.get_by_role("article", name="DVII")).to_contain_text("Due in round 3")

    pick(screen, "Aircraft", "Camel")
    pick(screen, "Target", "Balloon")
    expect(page.get_by_role("group", name="Head-on")).to_have_count(0)
    pick(screen, "Range", "1")
    tap_dice(screen, "gun 1", 6)
    tap_dice(screen, "gun 1 again", 5)
    tap_dice(screen, "gun 2", 6)
    tap_dice(screen, "gun 2 again", 2)
    screen.settle(past=1)
    screen.decide(screen.button("End round"))
    expect(page.get_by_role("group", name="Score")).to_contain_text("British 3")

    # The Archies still stand, so the DVII keeps its round.
    screen.decide(screen.button("End round"))
    pick(screen, "What happens", "Is tailed")
    screen.decide(screen.region("Rulings").locator(".primary"))
    expect(camel).to_contain_text("One turn only")
    pick(screen, "Aircraft", "DVII")
    pick(screen, "Target", "Camel")
    pick(screen, "Head-on", "yes")
    screen.photograph("umpire-head-on")
    expect(screen.button("24")).to_be_in_viewport(ratio=1)
    pick(screen, "Range", "1")
    tap_dice(screen, "gun 1", 5)
    tap_dice(screen, "gun 2", 4)
    expect(camel.get_by_text("Tailed this round")).to_be_attached()
    screen.settle(past=5)
    screen.press(screen.button("End round"))
    tap_dice(screen, "a critical hit on Camel", 1)
    expect(camel).to_contain_text("Engine hit")
    screen.settle(past=6)

    screen.decide(screen.button("End the game"))
    expect(screen.region("Debrief")).to_contain_text("Victory: British")
    screen.photograph("umpire-debrief")
    screen.check_width()
    screen.press(screen.button("Undo"))
    screen.decide(screen.button("Take it back"))
    expect(screen.region("Rulings")).to_be_visible()
    screen.decide(screen.button("Redo"))
    expect(screen.region("Debrief")).to_contain_text("Balloon destroyed")


def test_a_patrol_is_flown_with_real_dice_and_printed_cards(api, phone):
    game = api.new_game("patrol", seats=["umpire"])
    phone.sit_at(game)
    phone.photograph("umpire-patrol")
    phone.press(phone.button("Roll the opening yourself"))
    tap_dice(phone, "the flight checks", 5)
    tap_dice(phone, "the mission", 1)
    tap_dice(phone, "the weather", 3, 4)
    phone.settle(past=1)
    assert (game.view()["mission"], game.view()["weather"]) == (1, 7)

    phone.press(phone.page.locator(".orders .primary"))
    tap_dice(phone, "the take-off", 6, 6)
    expect(phone.region("Dice").get_by_role("img", name="wild die")).to_be_visible()
    phone.photograph("umpire-command")
    tap_dice(phone, "the command dice", 1, 1, 2, 5, 5)
    expect(phone.region("Dice")).to_contain_text("Tap what you draw")
    phone.photograph("umpire-cards")
    phone.decide(phone.region("Dice").get_by_role("button", name="Pusser's kye"))
    assert game.view()["held"] == [2, 1, 0, 0, 2, 0]
    assert [card["number"] for card in game.view()["drawn"]] == [8]
    phone.check_width()


@pytest.mark.needs_server("it writes to a server's data folder")
def test_the_users_own_aircraft_can_join_a_sorties_sheet(api, server, phone):
    with closing(Database(server.folder)) as database:
        AircraftStore(database, load_by_key("sortie")).keep([Kind("PZL Żubr <&>", "piston", 200, 750)])
    phone.sit_at(api.new_game("sortie-umpire"))
    phone.press(phone.button("Add aircraft"))
    phone.decide(phone.button("PZL Żubr <&>"))
    expect(phone.page.get_by_role("article", name="PZL Żubr <&>")).to_contain_text("34″ a phase")
