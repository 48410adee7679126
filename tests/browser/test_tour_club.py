"""A club's tour: a commander and two members, each on a phone of their own."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.mess import RED, await_mess, give_the_red_order, order, photograph_of, way
from tests.web.client import Game, answer
from wingroot.engine.dice import GivenDice, RandomDice

pytestmark = pytest.mark.by_invitation

# The British attack first, and are offered a Line patrol or Bombing.
OPENING = [1, 3, 2]


def join(phone, code, name, place):
    phone.page.goto(code)
    phone.page.get_by_label("Your name").fill(name)
    phone.press(phone.button(re.compile(place)))
    phone.photograph("tour-joining")
    phone.press(phone.button("Join"))
    await_mess(phone)
    return phone


def fly_to_the_end(game, phones):
    """Whoever is waited for presses the red button. The server plays the bots."""
    while not (now := game.look())["outcome"]:
        phone = next(filter(None, (phones.get(now["pilots"][at]["name"]) for at in now["deciding"])), None)
        if phone:
            phone.settle()
            if phone.revision != game.look()["revision"] or not phone.page.locator(RED).count():
                continue
            give_the_red_order(phone)
        (phone or next(iter(phones.values()))).until(f'main.table:not([data-revision="{now["revision"]}"])')


def test_two_members_and_a_commander_play_a_mission_from_their_own_phones(open_screen, server, api):
    server.dice = GivenDice(OPENING)
    tour = api.new_game("squadron", seats=["friend", "veteran"])
    server.dice = RandomDice(15)
    answer(api.post(f"{tour.path}/joining", json={"open": True}))
    code = answer(tour.get("/links"))["join"]["address"]
    ann = join(open_screen("phone"), code, "Ann", "^Mallory")
    ben = join(open_screen("phone"), code, "Ben", "^Quill")
    cleo = join(open_screen("phone"), code, "Cleo", "^British command")

    expect(ann.region("Today")).to_contain_text("Waiting for Cleo")
    expect(ann.button(re.compile("^Choose"))).to_have_count(0)
    expect(photograph_of(cleo, "Quill")).to_contain_text("Ben")
    ann.photograph("tour-member")
    order(cleo, cleo.button("Choose Line patrol"))
    for name in ("Mallory", "Quill"):
        cleo.press(photograph_of(cleo, name))
    order(cleo, cleo.button("Send Mallory and Quill"))
    expect(way(ann, "Fly it")).to_have_count(0)
    cleo.press(way(cleo, "Fly it"))

    for member in (ann, ben):
        seat = member.link(re.compile("^Take your seat"))
        expect(seat).to_be_in_viewport()
        member.photograph("tour-take-your-seat")
        member.press(seat)
        member.until("main.table")
    expect(cleo.link(re.compile("^Watch"))).to_be_visible()
    expect(ann.page.locator(".sheet.own")).to_contain_text("Mallory")
    expect(ben.page.locator(".sheet.own")).to_contain_text("Quill")
    (game,) = tour.look()["tour"]["mission"]["games"]
    fly_to_the_end(Game(api, game["id"]), {"Mallory": ann, "Quill": ben})

    for member in (ann, ben):
        member.press(member.link("Back to the mess"))
    for phone in (ann, ben, cleo):
        expect(phone.region("What came of it")).to_contain_text(re.compile("Mallory.*Quill", re.S))
        expect(phone.button("Correct the report")).to_have_count(0)
    assert [entry["report"]["how"] for entry in tour.view()["diary"]] == ["flown"]
