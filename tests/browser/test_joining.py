"""Joining a game that is under way, as the host and a latecomer see it."""

import re

import pytest
from playwright.sync_api import expect

from tests.service.positions import SteadyDice
from tests.web.client import answer
from tests.web.test_joining import THREE_A_SIDE, Phone, flown_by, gathering, post

pytestmark = pytest.mark.by_invitation(dice=SteadyDice)


def host_at(screen, server, game):
    screen.page.goto(f"/?host={server.secret}")
    screen.sit_at(game)
    return screen


def pick(phone, code, name, pilot):
    phone.page.goto(code)
    phone.page.get_by_label("Your name").fill(name)
    phone.press(phone.button(re.compile(f"^{pilot}")))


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
