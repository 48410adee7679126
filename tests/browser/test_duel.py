"""Flying a dogfight by mouse, finger and keyboard."""

import re
from math import atan2, degrees, dist

from playwright.sync_api import expect

from tests.browser.cockpit import FLY, await_plan, fly, out_from, planned, spot, swing_knob, turn_between
from tests.service.positions import HOT_SEAT, STRAIGHT, SteadyDice, head_on
from tests.web.client import Game, answer

NEAR_INCHES = 0.3


def end_of(game, path):
    return answer(game.ask("preview", path=path))["end"]


def try_each_control(screen, game):
    left, right = spot(end_of(game, "2 L40 2")), spot(end_of(game, "2 R40 2"))
    screen.tap(screen.on_board(*left))
    assert dist(spot(planned(screen)), left) < NEAR_INCHES
    screen.drag(screen.on_board(*left), screen.on_board(*right))
    assert dist(spot(planned(screen)), right) < NEAR_INCHES

    middle = end_of(game, "4 L40")
    screen.tap(screen.on_board(*spot(middle)))
    assert abs(turn_between(planned(screen)["heading"], middle["heading"])) > 10
    swing_knob(screen, middle["heading"])
    assert abs(turn_between(planned(screen)["heading"], middle["heading"])) < 3
    assert dist(spot(planned(screen)), spot(middle)) < NEAR_INCHES
    expect(screen.page.locator(".cost")).to_contain_text(re.compile(r"straight \+ 1 turn.* = 5"))


def close_with_the_enemy(screen, game):
    me, enemy = game.view()["places"]
    turn = turn_between(me["heading"], degrees(atan2(enemy["y"] - me["y"], enemy["x"] - me["x"])))
    screen.tap(screen.on_board(*out_from(me, me["heading"] + max(-30, min(30, turn)), 4.5 - abs(turn) / 45)))
    shown, step = planned(screen), len(game.look()["moments"])
    fly(screen)
    assert dist(spot(game.look()["moments"][step]["view"]["places"][0]), spot(shown)) < 0.02


def test_a_duel_to_the_debrief_by_pointer_alone(screen, api):
    game = api.new_game("dogfight")
    screen.sit_at(game)
    await_plan(screen)
    expect(screen.prompt).to_contain_text("British (you): Move Camel")
    try_each_control(screen, game)
    screen.photograph("move")

    shots = 0
    while not game.look()["outcome"]:
        screen.check_width()
        if game.view()["aiming"]:
            fire = screen.button(re.compile("^Fire at DR1"))
            expect(fire).to_contain_text("%")
            screen.photograph("fire")
            screen.decide(fire)
            shots += 1
        else:
            await_plan(screen)
            close_with_the_enemy(screen, game)

    assert shots > 0
    expect(screen.region("Debrief").get_by_role("heading", level=2)).to_have_text(
        game.look()["debrief"]["headline"]
    )
    expect(screen.page.get_by_role("img", name=f"2 guns: {10 - shots} of 10").first).to_be_visible()
    expect(screen.page.locator(".track.whole")).to_have_count(2)
    screen.check_width()
    screen.photograph("debrief")


def test_a_move_by_keyboard_alone(desktop, server, api):
    keyboard = desktop.page.keyboard
    desktop.visit()
    desktop.tab_to(desktop.page.get_by_role("article", name="Dogfight").get_by_role("button", name="Play"))
    keyboard.press("Enter")
    await_plan(desktop)
    expect(desktop.button(FLY)).to_be_focused()

    # Between two people no dice follow the first move, so it can be taken back.
    server.dice = SteadyDice()
    desktop.visit()
    desktop.sit_at(api.new_game("dogfight", seats=HOT_SEAT))
    straight = planned(desktop)
    for key in ("ArrowLeft",) * 4 + ("ArrowUp",) * 3:
        keyboard.press(key)
        placed = planned(desktop)
    assert placed["x"] < straight["x"] - 0.5
    assert placed["y"] < straight["y"] - 0.5
    keyboard.press("q")
    turned = planned(desktop)
    assert turn_between(placed["heading"], turned["heading"]) < -5

    before = desktop.revision
    expect(desktop.button(FLY)).to_be_focused()
    keyboard.press("Enter")
    desktop.settle(past=before)
    assert dist(spot(Game(api, desktop.game_id).view()["places"][0]), spot(turned)) < 0.02

    before = desktop.revision
    keyboard.press("u")
    desktop.settle(past=before)
    assert planned(desktop) == straight
    keyboard.press("h")
    expect(desktop.prompt).to_contain_text("Hint (in the log): Fly")


def test_a_drag_does_not_scroll_the_page_on_a_phone(phone, api):
    phone.sit_at(api.new_game("dogfight"))
    before = planned(phone)
    x, y = phone.on_board(*spot(before))
    phone.drag((x, y), (x - 40, y - 40))
    assert planned(phone) != before
    assert phone.scrolled() == [0, 0]

    board, origin = phone.page.locator(".board").bounding_box(), phone.on_board(0, 0)
    x, y = board["x"] + board["width"] - 20, board["y"] + 130
    phone.drag((x, y), (x - 60, y - 120))
    phone.settle()
    assert phone.on_board(0, 0) != origin
    assert phone.scrolled() == [0, 0]

    # The same finger does scroll the page from anywhere else.
    x, y = phone.middle_of(phone.region("Aircraft"))
    phone.drag((x, y), (x, y - 120))
    phone.settle()
    assert phone.scrolled()[1] > 0


def test_with_full_animation_a_move_and_a_shot_are_played_out(open_screen, server, api):
    server.dice = SteadyDice()
    game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
    game.act(STRAIGHT)
    screen = open_screen(animated=True)
    screen.sit_at(game)
    # An effect lasts a moment, so the page notes each one that it has held.
    screen.page.evaluate("""() => {
      window.seen = new Set();
      new MutationObserver(() => {
        for (const each of document.querySelectorAll(".prompt, .damage"))
          seen.add(each.textContent.trim());
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    }""")
    fly(screen)
    assert "In the air…" in screen.page.evaluate("[...seen]")
    screen.decide(screen.button(re.compile("^Fire at DR1")))
    screen.decide(screen.button("Hold fire"))
    assert "−7" in screen.page.evaluate("[...seen]")
    expect(screen.page.get_by_role("img", name="Structure: 2 of 9")).to_be_visible()


def test_a_tap_on_a_targets_ring_fires_at_it(phone, server, api):
    server.dice = SteadyDice()
    game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
    before = game.act(STRAIGHT, STRAIGHT)["revision"]
    phone.sit_at(game)
    phone.tap(phone.middle_of(phone.page.locator(".reticle")))
    phone.settle(past=before)
    phone.decide(phone.button("Hold fire"))
    assert [each["front_bursts"] for each in game.view()["aircraft"]] == [9, 10]
