"""Bots that make the player wait. Each test holds a bot still, and plays on regardless."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from tests.service.positions import STRAIGHT, head_on
from tests.web.client import Api, answer
from tests.web.serving import PATIENCE, LiveServer
from wingroot.engine.match import Match


@contextmanager
def held(monkeypatch, method, bot):
    """Stops calls of a `Match` method for one bot. Gives an event that is set once one is stopped."""
    begun, released, real = Event(), Event(), getattr(Match, method)

    def wait_first(match, name, *rest):
        if name == bot:
            begun.set()
            released.wait()
        return real(match, name, *rest)

    monkeypatch.setattr(Match, method, wait_first)
    try:
        yield begun
    finally:
        released.set()


def test_bots_compile_from_start_up_and_do_not_make_the_player_wait(tmp_path, monkeypatch):
    with (
        held(monkeypatch, "warm_up", "ace") as compiling,
        LiveServer(tmp_path) as server,
        Api(server.origin) as api,
    ):
        assert compiling.wait(PATIENCE)
        assert api.get("/").status_code == 200
        assert api.new_game("dogfight", seats=["human"]).act(STRAIGHT)["question"]


def test_a_thinking_bot_does_not_make_the_player_wait_to_look_or_undo(api, monkeypatch):
    game = api.new_game("dogfight", setup=head_on(), seats=["human", "veteran"])
    start = game.view()
    game.act(STRAIGHT)
    with ThreadPoolExecutor(1) as pool, held(monkeypatch, "decide", "veteran") as thinking:
        nudge = pool.submit(game.send, "bots")
        assert thinking.wait(PATIENCE)
        answer(game.send("undo"))
    assert answer(nudge.result())["moments"][-1]["view"] == start
    assert game.view() == start
