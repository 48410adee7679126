"""Notices of a waiting move and of the result."""

import json
import logging
from io import StringIO

import pytest

from tests.programs import wait_for
from tests.service.positions import STRAIGHT, head_on
from tests.web.client import Api, answer, refusal
from tests.web.listener import TOKEN, Listener
from tests.web.serving import LiveServer
from wingroot.web.notifier import Notifier


@pytest.fixture
def listener():
    with Listener() as listener:
        yield listener


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Its own notifier never looks, so that a test says when time has passed. Nor does it make any move."""
    monkeypatch.setattr("wingroot.web.runner.WORKERS", 0)
    monkeypatch.setattr("wingroot.web.notifier.LOOK_EVERY_SECONDS", 3600)
    with LiveServer(tmp_path) as server:
        yield server


def look(server, waited=True):
    """A new notifier each time, as after a restart."""
    notifier = Notifier(server.context.club)
    notifier.wait = 0 if waited else notifier.wait
    notifier.look()
    for thread in notifier.sending.values():
        thread.join()


def give(game, address):
    return game.api.post(f"{game.path}/notices", json={"address": address})


def delivery(game):
    return answer(game.get("/notices"))["delivery"]


def test_nothing_is_sent_without_an_address_or_before_the_wait_is_up(server, duel, listener):
    look(server)
    give(duel, listener.address)
    look(server, waited=False)
    give(duel, "")
    look(server)
    give(duel, listener.address)
    duel.file(deleted=True)
    look(server)
    assert listener.notices == []
    duel.file(deleted=False)
    look(server)
    assert len(listener.notices) == 1


def test_each_wait_and_the_result_are_told_once_across_a_restart(server, api, listener):
    duel = api.new_game("dogfight", setup=head_on() | {"rounds": 3}, seats=["friend", "friend"])
    phones = [duel.guest(api, seat) for seat in range(2)]
    give(duel, listener.address)
    sides, expected, told = duel.look()["sides"], [], set()
    while not (now := duel.look())["outcome"]:
        if untold := [sides[seat] for seat in now["waiting_for"] if seat not in told]:
            expected.append(f"Your move, {' and '.join(untold)}.")
        told = set(now["waiting_for"]) - {now["to_act"]}
        look(server)
        if len(expected) == 2:
            server.stop()
            server.start()
            give(duel, listener.address)
        look(server)
        phone = phones[now["to_act"]]
        phone.act(phone.look()["question"]["choices"][0]["action"])
    look(server, waited=False)
    look(server)
    assert len(expected) > 2
    assert listener.texts == [*expected, f"The game is over. {duel.look()['debrief']['headline']}"]


def test_of_those_who_declare_at_once_nobody_is_named_again_when_another_declares(server, api, listener):
    seats = [{"side": side, "player": "friend", "name": name} for side, name in enumerate(["Ann", "@here"])]
    game = api.new_game("dogfight", setup=head_on(), seats=seats)
    phones = [game.guest(api, seat) for seat in range(2)]
    while len(waiting := game.look()["waiting_for"]) == 1:
        phones[waiting[0]].act(STRAIGHT)
    give(game, listener.address)
    look(server)
    phones[0].act(phones[0].look()["question"]["choices"][0]["action"])
    assert game.look()["waiting_for"] == [1]
    look(server)
    assert listener.texts in (["Your move, Ann and ＠here."], ["Your move, ＠here and Ann."])


def test_a_bots_turn_is_not_told(server, api, listener):
    give(api.new_game("dogfight", setup=head_on(), seats=["random", "random"]), listener.address)
    look(server)
    assert listener.notices == []


def test_names_stay_text_and_a_notice_holds_no_secret(server, duel, listener):
    duel.file(title="@everyone <!here> [a](https://b) *c*")
    give(duel, listener.address)
    look(server)
    (notice,) = listener.notices
    assert notice["title"] == "＠everyone ＜!here＞ ［a］(https:／／b) ＊c＊"
    assert [each for each in (duel.id, TOKEN, "127.0.0.1") if each in json.dumps(notice)] == []


def test_a_refusal_is_told_to_the_host_without_the_address_and_not_tried_again(
    server, duel, listener, caplog, monkeypatch
):
    monkeypatch.setattr(logging.getLogger(), "handlers", [logging.StreamHandler(terminal := StringIO())])
    caplog.set_level(logging.DEBUG, "apprise")
    caplog.set_level(logging.DEBUG, "urllib3")
    listener.status = 500
    give(duel, listener.address)
    look(server)
    look(server)
    assert (len(listener.notices), delivery(duel)) == (1, "failed")
    assert "its service refused it" in terminal.getvalue()
    assert TOKEN not in terminal.getvalue()
    for route in ("", "/notices", "/links", "/record", "/export", "/setup"):
        assert TOKEN not in json.dumps(answer(duel.get(route)))


def test_a_hanging_service_holds_up_no_move_and_no_other_game(server, api, duel, listener):
    notifier = Notifier(server.context.club)
    notifier.wait = 0
    listener.answering.clear()
    give(duel, listener.address)
    notifier.look()
    wait_for(lambda: listener.notices, "the notice")
    duel.act(STRAIGHT)
    with Listener() as other:
        give(second := api.new_game("dogfight", setup=head_on(), seats=["human", "human"]), other.address)
        notifier.look()
        wait_for(lambda: delivery(second) == "sent", "the other game's notice")
    assert (len(listener.notices), delivery(duel)) == (1, "sending")
    listener.answering.set()
    notifier.sending[duel.id].join()
    look(server)
    assert len(listener.notices) == 2


def test_the_server_itself_sends_a_test(tmp_path, listener):
    with LiveServer(tmp_path) as server, Api(server.origin) as api:
        game = api.new_game("dogfight")
        assert "Save one first" in refusal(api.post(f"{game.path}/notices/test"), 400)
        give(game, f' "{listener.address}"\n')
        answer(api.post(f"{game.path}/notices/test"))
        wait_for(lambda: delivery(game) == "sent", "the test")
    assert [text[:14] for text in listener.texts] == ["This is a test"]
