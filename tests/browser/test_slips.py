"""Double taps, slow links and stray keys at the table. None may lose or double anything."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_debrief import finished_game
from tests.browser.test_umpire import pick
from tests.service.positions import HOT_SEAT, STRAIGHT, SteadyDice, head_on


def face(screen, number):
    return screen.region("Dice").get_by_role("button", name=str(number), exact=True)


def aim(screen, firer="Camel", target="DR1"):
    pick(screen, "Aircraft", firer)
    pick(screen, "Target", target)
    return screen.page.get_by_role("group", name="Range").get_by_role("button", name="2", exact=True)


def faces_of(game):
    return [moment["faces"] for moment in game.look()["moments"][1:]]


def override(screen, *groups):
    screen.press(screen.button("Override"))
    for group in groups:
        screen.press(screen.page.locator("summary", has_text=group))
    return screen.page.locator("details[open]")


@pytest.fixture
def sheet(api):
    return api.new_game("dogfight-umpire")


def test_every_double_tap_on_an_umpires_sheet_acts_once(phone, sheet):
    phone.sit_at(sheet)
    pad = phone.region("Dice")
    phone.double_tap(aim(phone))
    expect(pad).to_contain_text("gun 1")
    phone.double_tap(face(phone, 3))
    expect(pad).to_contain_text("Entered: 3.")
    phone.double_tap(phone.button("Undo"))
    expect(pad).to_contain_text("gun 1")
    phone.press(face(phone, 2))
    phone.double_tap(face(phone, 4))
    phone.settle(past=1)
    assert faces_of(sheet) == [[2, 4]]

    phone.press(aim(phone, "DR1", "Camel"))
    phone.double_tap(phone.button("Cancel"))
    for name, steps in (("End round", 2), ("Undo", 1), ("Redo", 2)):
        before = phone.revision
        phone.double_tap(phone.button(name))
        phone.settle(past=before)
        assert len(faces_of(sheet)) == steps

    pick(phone, "Aircraft", "DR1")
    pick(phone, "What happens", "Stalls")
    before = phone.revision
    phone.double_tap(phone.page.locator(".orders .primary"))
    phone.settle(past=before)
    assert len(faces_of(sheet)) == 3


def test_a_double_tap_removes_one_card_from_the_patrols_deck(desktop, api):
    game = api.new_game("patrol", seats=["umpire"])
    deck = game.view()["deck"]
    desktop.sit_at(game)
    desktop.double_tap(override(desktop, "the deck").get_by_role("button").first)
    desktop.settle(past=1)
    assert game.view()["deck"] == deck[1:]


def test_dice_tapped_on_a_slow_link_reach_the_right_aircraft(phone, api):
    aircraft = [{"name": name, "type": "camel"} for name in ("Ash", "Beech", "Cedar", "Dene")]
    game = api.new_game("dogfight-umpire", setup={"name": "Four", "aircraft": aircraft})
    phone.sit_at(game)
    phone.slow_link(300)
    phone.press(phone.button("Roll the order"))
    places = [phone.middle_of(face(phone, number)) for number in (4, 1, 5, 2)]
    for place in places:
        phone.tap(place)
    expect(phone.log.filter(has_text="Move Beech, then Dene, then Ash, then Cedar")).to_have_count(1)
    assert faces_of(game) == [[4, 1, 5, 2]]


@pytest.mark.parametrize("device", ["phone", "sideways"])
def test_the_pad_names_the_shot_and_undo_takes_back_only_its_die(open_screen, sheet, device):
    screen = open_screen(device)
    screen.sit_at(sheet)
    screen.decide(screen.button("End round"))
    inches = aim(screen)
    screen.photograph("sheet")
    expect(screen.button("End round")).to_be_in_viewport(ratio=1)
    screen.press(inches)
    pad = screen.region("Dice")
    expect(pad).to_contain_text(re.compile("Camel: Fire front · Target: DR1 · Range.*: 2"))
    expect(screen.page.get_by_role("group", name="Target").get_by_role("button")).to_be_disabled()
    screen.press(face(screen, 3))
    expect(pad).to_contain_text("gun 2")
    screen.photograph("pad")
    for button in pad.get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=1)
    screen.press(screen.button("Undo"))
    expect(pad).to_contain_text("gun 1")
    screen.page.keyboard.press("u")
    expect(pad).to_have_count(0)
    assert len(faces_of(sheet)) == 1
    screen.decide(screen.button("Undo"))
    expect(screen.prompt).to_contain_text("Took back: End round")
    screen.photograph("undone")
    screen.check_width()


def test_an_override_being_typed_outlasts_the_saving_of_the_last(desktop, sheet):
    desktop.sit_at(sheet)
    desktop.slow_link(300)
    desktop.allow_refusal(400)
    fields = override(desktop, "Camel")
    for label, value in (("structure", "3"), ("front bursts", "4"), ("kills", "2")):
        fields.get_by_label(label).fill(value)
    expect(desktop.page.locator(".overridden")).to_contain_text("front bursts")
    expect(fields.get_by_label("kills")).to_have_value("2")
    fields.get_by_label("rear bursts").fill("999")
    desktop.page.keyboard.press("Tab")
    expect(fields.get_by_role("alert")).to_contain_text("from 0 to 100")
    desktop.photograph("override")
    camel = sheet.view()["aircraft"][1]
    assert (camel["structure"], camel["front_bursts"], camel["kills"]) == (3, 4, 2)


def test_undoing_an_ending_asks_first_and_can_be_redone(desktop, server, api):
    server.dice = SteadyDice()
    game = api.new_game("patrol", seats=["umpire"])
    game.act({"is": "TakeOff"})
    game.send("override", {"path": ["fuel"], "value": 0})
    ending = game.look()["debrief"]
    desktop.sit_at(game)
    desktop.press(desktop.button("Step back"))
    desktop.page.keyboard.press("u")
    desktop.photograph("ask-first")
    desktop.page.keyboard.press("Enter")
    expect(desktop.page.get_by_role("dialog")).to_have_count(0)
    assert game.look()["debrief"] == ending
    desktop.double_tap(desktop.button("Undo"))
    before = desktop.revision
    desktop.double_tap(desktop.button("Take it back"))
    desktop.settle(past=before)
    assert game.look()["debrief"] is None
    desktop.decide(desktop.button("Redo"))
    assert game.look()["debrief"] == ending
    desktop.double_tap(desktop.button("Play again"))
    expect(desktop.region("Debrief")).to_have_count(0)
    desktop.visit()
    expect(desktop.region("Unfinished games").get_by_role("link")).to_have_count(1)


def test_a_replay_can_be_paused(open_screen, server, api):
    screen = open_screen(animated=True)
    screen.sit_at(finished_game(server, api))
    screen.page.clock.install()
    screen.page.clock.pause_at(screen.page.evaluate("Date.now() / 1000 + 60"))
    screen.button("Watch").dispatch_event("click")
    screen.page.clock.run_for(150)
    screen.button("Pause").dispatch_event("click")
    slider = screen.page.get_by_role("slider", name="Step")
    paused_at = slider.input_value()
    for _ in range(6):
        screen.page.clock.run_for(2000)
    assert slider.input_value() == paused_at != slider.get_attribute("max")
    expect(screen.button("Watch")).to_be_visible()


@pytest.mark.needs_server("it rewrites HTTP answers")
def test_an_undo_in_one_window_leaves_the_next_move_in_another_alone(desktop, server, api):
    server.dice = SteadyDice()
    game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
    game.act(STRAIGHT)
    desktop.sit_at(game)

    def as_routine(route):
        snapshot = route.fetch().json()
        if len(game.look()["moments"]) == 2:
            snapshot["question"]["routine"] = True
        route.fulfill(json=snapshot)

    desktop.decide(desktop.button("Undo"))
    desktop.page.route(re.compile(r"\?since="), as_routine)
    with desktop.page.expect_response(re.compile("/(act|undo)$")) as passed:
        game.act(STRAIGHT)
    assert passed.value.url.endswith("/act")


def test_enter_presses_the_red_button_unless_the_player_has_tabbed_away(desktop, api):
    game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
    desktop.sit_at(game)
    desktop.press(desktop.region("Log"))
    desktop.page.keyboard.press("Enter")
    desktop.settle(past=1)
    desktop.double_tap(desktop.page.locator(".orders .primary"))
    desktop.settle(past=2)
    assert desktop.revision == 3
    desktop.tab_to(desktop.button("Rules"), most=80)
    desktop.page.keyboard.press("Enter")
    expect(desktop.page.get_by_role("dialog", name="The rules")).to_be_visible()
    assert game.look()["revision"] == 3
