"""The rate of requests, the number of streams, and faults of the server's own."""

from contextlib import ExitStack

import pytest

from tests.service.positions import STRAIGHT
from tests.web.client import Api, answer, refusal
from tests.web.serving import LiveServer
from wingroot.service.table import Table
from wingroot.web import context, guard
from wingroot.web.app import FAULT
from wingroot.web.rate_limit import BURST, PER_SECOND, RateLimit


def test_a_caller_has_a_burst_and_then_so_many_a_second():
    now = 0
    rate_limit = RateLimit(lambda: now)
    assert sum(rate_limit.admits("page") for _ in range(2 * BURST)) == BURST
    now = 1
    assert sum(rate_limit.admits("page") for _ in range(BURST)) == PER_SECOND


def test_a_runaway_page_is_told_to_wait_and_the_others_play_on(tmp_path, monkeypatch):
    monkeypatch.setattr(guard, "RateLimit", lambda: RateLimit(lambda: 0))
    monkeypatch.setattr("wingroot.web.rate_limit.BURST", 5)
    with (
        LiveServer(tmp_path, shared=True) as server,
        Api(server.origin, server.secret) as host,
        Api(server.origin) as guests,
    ):
        game = host.new_game("dogfight", seats=["human", "friend"])
        watcher, friend = game.guest(guests), game.guest(guests, 1)
        for _ in range(5):
            watcher.look()
        assert "Too many requests" in refusal(watcher.get(), 429)
        assert friend.look()["revision"] == game.look()["revision"]


@pytest.mark.parametrize("limit", ["MOST_STREAMS", "MOST_STREAMS_A_GAME"])
def test_a_stream_past_the_limit_is_told_the_revision_and_closed(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(context, limit, 2)
    with LiveServer(tmp_path) as server, Api(server.origin) as api, ExitStack() as held:
        game = api.new_game("dogfight", seats=["human"])
        streams = [
            held.enter_context(api.stream("GET", f"{game.path}/changes")).iter_lines() for _ in range(2)
        ]
        assert all("data: 1" in lines for lines in streams)
        assert "data: 1" in game.get("/changes").text
        game.act(STRAIGHT)
        assert all("data: 2" in lines for lines in streams)


def test_an_unexpected_fault_is_a_sentence_that_gives_nothing_away(duel, monkeypatch):
    before = duel.look()
    monkeypatch.setattr(Table, "act", lambda *_: {}["a private detail"])
    assert refusal(duel.send("act", STRAIGHT), 500) == FAULT
    assert answer(duel.get()) == before
