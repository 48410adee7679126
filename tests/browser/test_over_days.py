"""Coming back to a game by link, resigning it and playing again."""

import pytest
from playwright.sync_api import expect

from tests.browser.cockpit import fly
from tests.service.positions import SteadyDice, head_on

pytestmark = pytest.mark.by_invitation(dice=SteadyDice)

HIDE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def game(api):
    seats = [{"side": side, "player": "friend", "name": name} for side, name in enumerate(["Ann", "Bob"])]
    return api.new_game("dogfight", setup=head_on(), seats=seats, hints=False)


def test_a_guest_is_called_back_and_shown_what_happened(open_screen, api, game):
    ann, bob = open_screen(), open_screen("phone")
    bob.page.clock.install()
    bob.sit_at(game.guest(api, 1))
    expect(bob.prompt).to_contain_text("(Ann)…")
    expect(bob.prompt).to_contain_text("(you).")
    expect(bob.page.locator(".bar .hint")).to_have_count(0)
    assert "Your move" not in bob.page.title()
    expect(bob.region("Players")).to_contain_text("Camel (Ann)deciding")
    bob.photograph("waiting")

    bob.page.evaluate(HIDE_TAB)
    ann.sit_at(game.guest(api, 0))
    fly(ann)
    bob.page.clock.fast_forward(5000)
    bob.until('link[href$="icon-your-move.svg"]')
    assert bob.page.title().startswith("Your move")

    bob.allow_refusal(403)
    bob.press(bob.link("Wingroot: all games"))
    joined = bob.region("Games you have joined").get_by_role("link")
    expect(joined).to_contain_text("Your move")
    bob.photograph("joined")
    bob.press(joined)
    expect(bob.region("So far")).to_be_visible()
    bob.check_width()
    bob.photograph("recap")
    bob.press(bob.button("Watch"))
    expect(bob.button("Skip")).to_be_visible()
    expect(bob.prompt).to_contain_text("Germans (you): Move")


def test_a_tap_and_a_hint_outlast_somebody_elses_declaration(phone, api):
    game = api.new_game("dogfight", setup=head_on(), seats=["friend", "friend"])
    ann, bob = game.guest(api, 0), game.guest(api, 1)
    ann.play_on()
    bob.play_on()
    phone.sit_at(bob)
    expect(phone.prompt).to_contain_text("Also declaring: Camel")
    phone.press(phone.button("Hint logged"))
    expect(phone.log.last).to_contain_text("took a hint")
    phone.until("main[aria-busy=false] .hinted")
    phone.page.mouse.move(*phone.middle_of(phone.page.locator(".hinted")))
    phone.page.mouse.down()
    ann.play_on()
    phone.until(f'main[data-revision="{game.look()["revision"]}"] .hinted')
    phone.page.mouse.up()
    expect(phone.region("Log")).to_contain_text("Round 2")


def test_one_resigns_and_both_go_on_to_a_rematch(open_screen, api, game):
    ann, bob = open_screen("phone"), open_screen("phone")
    for seat, screen in enumerate((ann, bob)):
        screen.sit_at(game.guest(api, seat))
    for answer in ("Play on", "Resign"):
        assert game.look()["outcome"] is None
        bob.press(bob.button("More"))
        bob.photograph("more")
        bob.press(bob.button("Resign"))
        expect(bob.page.get_by_role("dialog")).to_contain_text("Victory: British")
        bob.press(bob.button(answer))
    expect(ann.prompt).to_contain_text("Victory: British. Germans resigned.")
    ann.photograph("resigned")
    ann.press(ann.button("Swap sides"))
    bob.press(bob.link("Take your seat in the rematch"))
    expect(bob.prompt).to_contain_text("British (you): Move")
    expect(ann.prompt).to_contain_text("(Bob)…")


def test_the_big_screen_shows_a_spectators_view(desktop, server, api):
    game = api.new_game("dogfight", setup=head_on(), seats=["human", "human"])
    desktop.page.goto(f"/?host={server.secret}")
    desktop.sit_at(game)
    desktop.press(desktop.button("More"))
    address = desktop.link("Big screen").get_attribute("href")
    assert address == f"#/screen/{game.id}"
    with desktop.page.expect_response("**watching=true*") as answer:
        desktop.page.goto(f"/{address}")
    assert answer.value.json()["question"] is None
    expect(desktop.prompt).to_contain_text("Waiting for")
    expect(desktop.page.locator(".bar button")).to_have_text(["Full screen"])
    desktop.photograph("big-screen")


def test_the_hosts_first_screen_leads_to_a_game_that_waits(phone, server, api):
    game = api.new_game("sortie", seats=["human", "friend"])
    while not game.look()["your_move"]:
        game.guest(api, 1).play_on()
    api.new_game("dogfight")
    phone.page.goto(f"/?host={server.secret}")
    waiting = phone.region("Waiting for you").get_by_role("link")
    expect(waiting).to_contain_text("Your move")
    expect(phone.region("Unfinished games").get_by_role("link")).to_have_count(1)
    expect(phone.page).to_have_title("Your move · Wingroot")
    phone.photograph("waiting-for-you")
    phone.press(waiting)
    phone.settle()
    phone.check_width()
    phone.photograph("host-toolbar")
