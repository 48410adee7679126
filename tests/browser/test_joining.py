"""A club night: phones join from one code, play, leave and come late."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cockpit import fly
from tests.service.positions import SteadyDice
from tests.web.client import answer
from tests.web.serving import LiveServer
from tests.web.test_joining import THREE_A_SIDE, Phone, flown_by, gathering, post

pytestmark = pytest.mark.needs_server("players have devices of their own")

PILOTS = ["Ball", "Brown", "May", "Voss", "Udet", "Wolff"]
PLAYERS = ["Ann", "Bob", "Cy", "Di", "<b>Ed</b>", "Flo"]
CLOSE_QUARTERS = THREE_A_SIDE | {"inset": 12}


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path / "club", shared=True) as server:
        server.dice = SteadyDice()
        yield server


def host_at(screen, server, game):
    screen.page.goto(f"/?host={server.secret}")
    screen.sit_at(game)
    return screen


def pick(phone, code, name, pilot):
    phone.page.goto(code)
    phone.page.get_by_label("Your name").fill(name)
    phone.press(phone.button(re.compile(f"^{pilot}")))


def leave(phone):
    phone.allow_refusal(403)
    phone.allow_outage()
    phone.press(phone.button("More"))
    phone.press(phone.button("Leave"))
    phone.press(phone.page.locator(".ask-first").get_by_role("button", name="Leave"))
    expect(phone.alert).to_contain_text("You have left this game")


def test_six_phones_join_from_one_code_and_play_to_the_debrief(open_screen, server, api):
    game = api.new_game("dogfight", setup=CLOSE_QUARTERS, seats=["human", "human"], rules={"rounds": 1})
    host = host_at(open_screen(), server, game)
    host.press(host.button("Share"))
    host.photograph("lobby-shut")
    host.press(host.button("Let players join"))
    code = host.page.get_by_label("The code to join").input_value()
    phones = [open_screen("phone") for _ in PLAYERS]
    for phone, name, pilot in zip(phones, PLAYERS, PILOTS, strict=True):
        pick(phone, code, name, pilot)
        if pilot == "Voss":
            expect(host.page.get_by_role("status").filter(has_text="3 of 6 taken")).to_be_visible()
            expect(phones[0].prompt).to_contain_text("Waiting for everybody to join… You fly Ball.")
            phone.check_width()
            for screen, name in ((host, "lobby"), (phone, "join"), (phones[0], "gathering")):
                screen.photograph(name)
        phone.press(phone.button("Join"))
        phone.settle()
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    expect(host.log.filter(has_text="<b>Ed</b> joins, and takes Udet.")).to_have_count(1)
    seat = phones[0].game_id
    phones[0].page.goto(code)
    expect(phones[0].page).to_have_url(re.compile(f"table/{seat}$"))

    staying, declared_at_once = dict(enumerate(phones)), 0
    while not (now := game.look())["outcome"]:
        deciding = [pilot for pilot in now["deciding"] if pilot in staying]
        if not deciding:
            host.settle(past=now["revision"])
            continue
        for pilot in deciding:
            expect(phones[pilot].page.locator(".orders .primary")).to_be_enabled()
        for pilot in staying.keys() - deciding:
            expect(phones[pilot].page.locator(".orders .primary")).to_have_count(0)
        declared_at_once = max(declared_at_once, len(deciding))
        phone = phones[deciding[-1]]
        if len(now["deciding"]) == 1 and now["next_up"]:
            fly(phone)
        elif len(now["deciding"]) > 1 and len(staying) == len(phones):
            leave(staying.pop(deciding[-1]))
        else:
            phone.press(phone.page.locator(".orders .primary"))
            phone.settle(past=now["revision"])
    assert declared_at_once > 2
    assert flown_by(game).count("veteran") == 1
    for phone in staying.values():
        expect(phone.region("Debrief")).to_contain_text(now["debrief"]["headline"])


def test_the_host_is_asked_on_the_table_about_a_latecomer(open_screen, server, api):
    game = gathering(api, setup=THREE_A_SIDE)
    host, phone = host_at(open_screen("phone"), server, game), open_screen("phone")
    code = host.page.get_by_label("The code to join").input_value()
    host.photograph("lobby")
    pick(phone, code, "Ann", "Voss")
    answer(Phone(api, game, "Bob").pick(1, 3))
    expect(phone.alert).to_have_text("Voss has just gone to Bob.")
    expect(phone.button("Join")).to_be_disabled()

    host.page.get_by_label("Who plays British").select_option("human")
    expect(host.page.get_by_label("Who plays May")).to_have_value("human")
    post(game, "start", bot="random")
    expect(host.page.get_by_role("dialog")).to_have_count(0)
    phone.press(phone.button(re.compile("^Udet.*random bot")))
    phone.photograph("late")
    phone.press(phone.button("Ask the host to let me in"))
    expect(host.alert).to_contain_text("Ann asks to take over Udet.")
    host.photograph("latecomer")
    phone.photograph("asking")
    phone.press(phone.button("Withdraw my request"))
    expect(host.alert).to_have_count(0)
    expect(phone.page.get_by_role("status")).to_contain_text("You have withdrawn your request.")
    phone.press(phone.button(re.compile("^Udet.*random bot")))
    phone.press(phone.button("Ask the host to let me in"))
    host.press(host.button("Let them in"))
    phone.settle()
    assert flown_by(game)[3:] == ["Bob", "Ann", "random"]

    phone.allow_refusal(403)
    phone.allow_outage()
    host.press(host.button("Share"))
    host.page.get_by_label("Who plays Udet").select_option("friend")
    host.press(host.button("Give to a friend, by link"))
    expect(phone.alert).to_contain_text("its seat was given to somebody else")
    host.check_width()
