"""The server plays bots and standing orders by itself. No test here ever asks it to."""

import time
from threading import Event

import pytest

from tests.service.playing import act, start
from tests.service.positions import STRAIGHT, SteadyDice, head_on
from tests.web.client import Api, Game, answer
from tests.web.serving import PATIENCE, LiveServer
from tests.web.test_waiting import held
from wingroot.engine.match import Match
from wingroot.web import runner

MOST_DECISIONS = 200


@pytest.fixture
def server(tmp_path):
    server = LiveServer(tmp_path)
    server.dice = SteadyDice()
    with server:
        yield server


def until(found):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, "The server did not play."
        time.sleep(0.01)
    return result


def against(api, bot):
    """A friend's game, in which the bot is to move."""
    friend = api.new_game("dogfight", setup=head_on(), seats=["friend", bot]).guest(api, 0)
    return friend, friend.act(STRAIGHT)["revision"]


def test_a_game_by_link_goes_to_its_end_with_one_client_at_a_time_and_a_restart_between_moves(tmp_path):
    sides = [
        {"name": "British", "pilots": [{"aircraft": "camel", "along": at} for at in (10, 14)]},
        {"name": "Germans", "pilots": [{"aircraft": "dr1", "along": at} for at in (10, 14)]},
    ]
    seats = [
        {"side": 0, "player": "friend", "pilots": [0], "name": "Ann"},
        {"side": 1, "player": "friend", "pilots": [2], "name": "Bob"},
        {"side": 0, "player": "veteran"},
        {"side": 1, "player": "veteran"},
    ]
    setup = {"name": "Over days", "inset": 12, "rounds": 3, "sides": sides}

    with LiveServer(tmp_path) as server:
        with Api(server.origin) as api:
            game = api.new_game("dogfight", setup=setup, seats=seats)
            friends = [game.guest(api, seat) for seat in (0, 1)]
            for friend, pilot in zip(friends, (0, 2), strict=True):
                answer(friend.order(pilot, "fire_at_will", {"percent": 10}))

        def wanted():
            for friend in friends:
                with Api(server.origin) as api:
                    seen = Game(api, friend.id).look()
                if seen["outcome"] or (seen["your_move"] and not seen["question"]["routine"]):
                    return seen
            return None

        for _ in range(MOST_DECISIONS):
            if (seen := until(wanted))["outcome"]:
                break
            with Api(server.origin) as api:
                action = seen["question"]["choices"][0]["action"]
                answer(Game(api, seen["id"]).send("act", action, seen["revision"]))
            server.stop()
            server.start()
        steps = server.context.club.store.steps(game.id)

    assert seen["debrief"]
    assert {step.pilot for step in steps[1:]} == {0, 1, 2, 3}
    assert {step.pilot for step in steps if step.unasked} & {0, 2}


def test_a_bot_that_moves_first_does_so_as_the_game_is_made(server, api):
    game = api.new_game("dogfight", setup=head_on(), seats=["random", "friend"])
    until(lambda: game.look()["waiting_for"] == [1])


def test_a_move_that_was_due_when_the_server_stopped_is_made_when_it_starts(club, tmp_path):
    table = start(club, head_on(), ("friend", "random"))
    act(club.table(table.id, 0), STRAIGHT)
    before = table.head().number
    with LiveServer(tmp_path):
        until(lambda: table.head().number > before)
    assert table.store.steps(table.id)[before + 1].side == 1


def test_an_open_page_sets_the_pace_at_the_hosts_screen_and_the_server_takes_over_when_it_closes(server, api):
    server.runner.page_wait = 0
    watched = api.new_game("dogfight", seats=["random", "random"])
    game = api.new_game("dogfight", setup=head_on(), seats=["human", "random"])
    with api.stream("GET", f"{game.path}/changes") as stream:
        lines = stream.iter_lines()
        next(lines)
        revision = game.act(STRAIGHT)["revision"]
        # Games are taken in turn, so by the time that a later one is played, these have been passed over.
        later, then = against(api, "random")
        until(lambda: later.look()["revision"] > then)
        assert game.look()["revision"] == revision
    until(lambda: game.look()["revision"] > revision)
    assert watched.look()["revision"] == 1


def test_a_thinking_bot_holds_up_neither_another_table_nor_the_shutdown(server, api, monkeypatch):
    with held(monkeypatch, "decide", "veteran") as thinking:
        slow, stuck_at = against(api, "veteran")
        assert thinking.wait(PATIENCE)
        quick, revision = against(api, "random")
        until(lambda: quick.look()["revision"] > revision)
        assert slow.look()["revision"] == stuck_at
        server.stop()
    server.start()
    until(lambda: slow.look()["revision"] > stuck_at)


def test_a_bot_that_raises_is_rested_and_tried_again_while_other_games_go_on(
    server, api, monkeypatch, caplog
):
    real, failures, mended = Match.decide, [], Event()

    def decide(match, bot, *rest):
        if bot == "veteran" and not mended.is_set():
            failures.append(time.monotonic())
            raise ZeroDivisionError
        return real(match, bot, *rest)

    monkeypatch.setattr(Match, "decide", decide)
    monkeypatch.setattr(runner, "FIRST_RETRY", 0.05)
    broken, stuck_at = against(api, "veteran")
    sound, revision = against(api, "random")
    until(lambda: sound.look()["revision"] > revision and len(failures) > 3)
    assert failures[3] - failures[2] >= 0.2
    assert "could not be played on" in caplog.text
    mended.set()
    until(lambda: broken.look()["revision"] > stuck_at)
