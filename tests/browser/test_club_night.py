"""A club night: everybody joins from one code, and flies one aircraft on a phone of their own."""

import re
from math import dist
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.cockpit import FLY, await_plan, planned
from tests.browser.screen import Screen
from tests.browser.test_joining import host_at, pick
from tests.web.client import Api, Game, answer, refusal
from tests.web.test_joining import flown_by

pytestmark = pytest.mark.by_invitation

PLAYERS = ("Ann", "Ben", "Cleo", "Dev", "<b>Eli</b>", "Fay")
PILOTS = ("Ball", "Mannock", "McCudden", "Voss", "Udet", "Wolff")
BRITISH, GERMANS = range(3), range(3, 6)


def side(name, aircraft, pilots):
    line = [{"aircraft": aircraft, "name": PILOTS[at], "along": 8 + at % 3 * 4} for at in pilots]
    return {"name": name, "pilots": line}


# Flown straight, the two lines end their first move 2″ apart, nose to nose.
THREE_A_SIDE = {
    "name": "Club night",
    "inset": 12,
    "rounds": 2,
    "sides": [side("British", "camel", BRITISH), side("Germans", "dr1", GERMANS)],
}


class Player(NamedTuple):
    phone: Screen
    link: Game
    """The game as the server gives it to that phone."""


@pytest.fixture
def join(open_screen, server):
    """Scans a code with a new phone, types a name and picks a pilot."""

    def join(code, name, pilot):
        phone = open_screen("phone")
        pick(phone, code, name, pilot)
        phone.check_width()
        phone.photograph("join")
        phone.press(phone.button("Join"))
        phone.until("main.table")
        return Player(phone, Game(guests, phone.game_id))

    with Api(server.origin) as guests:
        yield join


def gather(api, name, **wanted):
    """A game that waits for its players, and its code."""
    game = Game(api, answer(api.post("/api/gatherings", json={"game": name, **wanted}))["id"])
    return game, answer(game.get("/links"))["join"]["address"]


def catch_up(game, *players):
    for player in players:
        player.phone.until(f'main.table[data-revision="{game.look()["revision"]}"]')


def press_and_send(phone, button):
    before = phone.revision
    phone.press(button)
    phone.until(f'main.table:not([data-revision="{before}"])')


def sees_own_aircraft(phone):
    x, y = phone.middle_of(phone.page.locator(".own-ring"))
    board = phone.page.locator(".board").bounding_box()
    return 0 < x - board["x"] < board["width"] and 0 < y - board["y"] < board["height"]


def pixels_to_the_inch(phone):
    return dist(phone.on_board(0, 0), phone.on_board(1, 0))


def declared(link):
    """Whose declarations are anywhere in what a link is told."""
    return {each["aircraft"] for moment in link.look()["moments"] for each in moment["view"]["declared"]}


def check_who_is_asked(game, players):
    """Those who are deciding have the red button, and nobody else has."""
    deciding = game.look()["deciding"]
    for at, player in players.items():
        red = player.phone.page.locator(".orders .primary")
        if at in deciding:
            expect(red).to_be_enabled()
        else:
            expect(red).to_have_count(0)


def seat_everybody(host, join):
    host.press(host.button("Share"))
    host.photograph("lobby-shut")
    host.press(host.button("Let players join"))
    code = host.page.get_by_label("The code to join").input_value()
    players = [join(code, PLAYERS[at], PILOTS[at]) for at in BRITISH]
    first = players[0].phone
    expect(host.page.get_by_role("status").filter(has_text="3 of 6 taken")).to_be_visible()
    expect(first.prompt).to_contain_text("Waiting for everybody to join… You fly Ball.")
    host.photograph("lobby")
    first.photograph("gathering")
    players += [join(code, PLAYERS[at], PILOTS[at]) for at in GERMANS]
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    expect(host.log.filter(has_text="<b>Eli</b> joins, and takes Udet.")).to_have_count(1)

    # Scanning again leads back to the same seat.
    first.page.goto(code)
    expect(first.page).to_have_url(re.compile(f"table/{players[0].link.id}$"))
    return players


def fly_the_first_round(game, players):
    for turn, mover in enumerate(game.view()["order"]):
        catch_up(game, *players)
        revision = game.look()["revision"]
        await_plan(players[mover].phone)
        check_who_is_asked(game, dict(enumerate(players)))
        for other in set(range(6)) - {mover}:
            phone, link = players[other]
            assert PLAYERS[mover] in refusal(link.send("act", {"is": "Fly", "path": "10"}, revision), 403)
            if other == (mover + 3) % 6:
                expect(phone.button(FLY)).to_have_count(0)
                expect(phone.prompt).to_contain_text(f"Waiting for {PILOTS[mover]} ({PLAYERS[mover]})")
                assert sees_own_aircraft(phone)
        assert game.look()["revision"] == revision
        if turn == 4:
            players[mover].phone.photograph("club-moving")
            players[mover - 1].phone.photograph("club-waiting")
        press_and_send(players[mover].phone, players[mover].phone.button(FLY))


def play_to_the_end(game, players):
    """Whoever is waited for presses the red button. The server plays the bot."""
    while not (now := game.look())["outcome"]:
        phone = next((players[at].phone for at in now["deciding"] if at in players), None)
        if phone:
            phone.settle()
            # While the bot has a decision, the game may move on at any moment.
            if {*now["deciding"]} <= players.keys():
                check_who_is_asked(game, players)
            if phone.revision == game.look()["revision"] and phone.page.locator(".orders .primary").count():
                press_and_send(phone, phone.page.locator(".orders .primary"))
        else:
            next(iter(players.values())).phone.until(f'main.table:not([data-revision="{now["revision"]}"])')


def test_six_phones_join_from_one_code_and_play_to_the_debrief(desktop, server, api, join):
    game = api.new_game("dogfight", setup=THREE_A_SIDE, seats=["human", "human"], hints=False)
    players = seat_everybody(host_at(desktop, server, game), join)
    ann, ben, cleo, dev, eli, fay = players
    catch_up(game, *players)
    expect(ann.phone.page.locator(".sheet.own")).to_contain_text(re.compile("Ball.*You · Ann", re.S))
    expect(ann.phone.page.get_by_role("article", name="Wolff")).to_contain_text("Fay")
    fly_the_first_round(game, players)

    # All are asked at once, and answer in any order. Dev's zoom outlasts the others' answers.
    for player in players:
        expect(player.phone.button(re.compile("^Hold fire"))).to_be_enabled()
    dev.phone.press(dev.phone.button("Zoom in"))
    dev.phone.photograph("club-declaring")
    zoomed = pixels_to_the_inch(dev.phone)
    for player, order in ((eli, "Fire at Mannock"), (ann, "Fire at Voss"), (cleo, "Hold fire")):
        press_and_send(player.phone, player.phone.button(re.compile(f"^{order}")))
    catch_up(game, *players)
    check_who_is_asked(game, dict(enumerate(players)))
    assert pixels_to_the_inch(dev.phone) == pytest.approx(zoomed)
    assert [declared(each.link) for each in players] == [{0, 2}] * 3 + [{4}] * 3
    assert declared(game) == set()
    expect(ben.phone.page.locator(".orders .declared")).to_contain_text(
        "Ball fires at Voss. McCudden holds fire."
    )
    expect(dev.phone.page.locator(".orders .declared")).to_have_text(
        "Declared in secret: Udet fires at Mannock."
    )
    refusal(ann.link.send("act", {"is": "Hold"}), 403)
    assert len({tuple(each.phone.log.all_text_contents()) for each in players}) == 1
    ann.phone.photograph("club-declared")

    fay.phone.allow_refusal(403)
    fay.phone.allow_outage()
    fay.phone.press(fay.phone.button("More"))
    fay.phone.press(fay.phone.button(re.compile("^Leave")))
    fay.phone.press(fay.phone.button("Leave"))
    expect(fay.phone.alert).to_contain_text("You have left this game")
    refusal(fay.link.get(), 403)
    expect(ben.phone.log.filter(has_text="Fay").last).to_contain_text("Wolff")
    assert flown_by(game) == [*PLAYERS[:5], "veteran"]
    ben.phone.photograph("club-left")

    play_to_the_end(game, dict(enumerate(players[:5])))
    end = game.look()
    flown = [
        each["aircraft"] for moment in end["moments"] for each in moment["events"] if each["is"] == "Flew"
    ]
    assert flown.count(PILOTS.index("Wolff")) == 2
    for player in players[:5]:
        expect(player.phone.region("Debrief")).to_contain_text(end["debrief"]["headline"])
    ann.phone.photograph("club-debrief")


def test_a_planned_move_outlasts_a_change_of_seat(api, join):
    game, code = gather(api, "dogfight", setup=THREE_A_SIDE)
    mover, other = game.view()["order"][:2]
    ann, ben = join(code, "Ann", PILOTS[mover]), join(code, "Ben", PILOTS[other])
    answer(api.post(f"{game.path}/start", json={"bot": "random"}))
    straight = planned(ann.phone)
    ann.phone.page.keyboard.press("e")
    swung = planned(ann.phone)
    assert swung != straight

    ben.phone.allow_refusal(403)
    assert ben.link.api.post(f"{ben.link.path}/leave").is_success
    catch_up(game, ann)
    assert planned(ann.phone) == swung


def test_a_course_for_take_off_outlasts_another_pilots_declaration(api, join):
    game, code = gather(api, "sortie")
    first, second = [pilot["name"] for pilot in game.look()["pilots"][:2]]
    ann, ben = join(code, "Ann", first), join(code, "Ben", second)
    answer(api.post(f"{game.path}/start", json={"bot": "random"}))
    orders = ben.phone.region("Orders")
    expect(orders).to_contain_text(f"Send up {second}")
    ben.phone.page.keyboard.press("e")
    expect(orders).to_contain_text("105°")

    ann.phone.press(ann.phone.button("Take off only"))
    expect(ann.phone.prompt).to_contain_text(f"Waiting for {second} (Ben)")
    catch_up(game, ben)
    expect(orders).to_contain_text("105°")
    ben.phone.photograph("club-sortie-declaring")
    press_and_send(ben.phone, ben.phone.button("Take off only"))
    assert game.view()["places"][1]["heading"] == 15


def test_a_trench_flight_is_flown_together(api, join):
    game, code = gather(api, "trench", setup={"name": "A pair", "aircraft": ["camel", "se5a"]})
    first, second = [pilot["name"] for pilot in game.look()["pilots"]]
    ann, ben = join(code, "Ann", first), join(code, "Ben", second)
    for mover, other in ((ann, ben), (ben, ann)):
        catch_up(game, ann, ben)
        mover.phone.settle()
        expect(other.phone.button(FLY)).to_have_count(0)
        assert sees_own_aircraft(other.phone)
        other.phone.photograph(f"club-trench-{other is ann}")
        press_and_send(mover.phone, mover.phone.button(FLY))
        if game.view()["crossed"]:
            press_and_send(mover.phone, mover.phone.button(re.compile("^Hold fire")))
    assert game.view()["turn"] == 2
