"""Each refusal is a sentence that names the cause, and leaves the game as it was."""

import pytest

from tests.service.positions import HOLD, STRAIGHT, fire_at, head_on
from tests.web.client import Game, refusal
from wingroot.service.refusals import MOST_REQUEST_BYTES


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"is": "Fly", "path": "L45 4"}, "(D7)"),
        ({"is": "Fly", "path": "6"}, "moves only 5″ (D10)"),
        ({"is": "Fly", "path": "3"}, "would stall"),
        ({"is": "Fly", "path": "1 loop"}, "loop"),
        ({"is": "Fly", "path": "5", "bomb": True}, "no bombs"),
        ({"is": "Fly"}, "path"),
        ({"is": "Land"}, "Land"),
        (fire_at(1), "(D6)"),
        (None, "action"),
    ],
)
def test_a_bad_action(duel, action, cause):
    before = duel.look()
    assert cause in refusal(duel.send("act", action), 400)
    assert duel.look() == before


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        pytest.param(b"", 400, "JSON", id="empty"),
        pytest.param(b'{"revision": 1, "act', 400, "JSON", id="cut off"),
        pytest.param(b'{"revision": 1, "action": {"is": "Fly", "path": "\xff"}}', 400, "JSON", id="Latin-1"),
        pytest.param(b'{"revision": "one"}', 400, "whole number", id="wrong type"),
        pytest.param(b'{"revision": 99999999999999999999}', 400, "revision", id="huge number"),
        pytest.param(b" " * (MOST_REQUEST_BYTES + 1), 413, "256 KB", id="too long"),
    ],
)
def test_a_bad_body(api, duel, body, status, cause):
    before = duel.look()
    assert cause in refusal(api.post(f"{duel.path}/act", content=body), status)
    assert duel.look() == before


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"game": "chess"}, "chess"),
        ({"scenario": "picnic"}, "picnic"),
        ({"seats": ["human", "baron"]}, "baron"),
        ({"seats": ["human"] * 3}, "2 sides"),
        ({"rules": {"jam_on_rerol": True}}, "jam_on_reroll"),
        ({"rules": {"guns": {"bursts": 0}}}, "guns.bursts"),
        ({"setup": head_on({"aircraft": "camle"})}, "camle"),
        ({"setup": head_on({"aircraft": "re8", "carries": "bombs"})}, "target"),
    ],
)
def test_a_bad_new_game(api, wanted, cause):
    before = api.get("/api/shelf").json()
    assert cause in refusal(api.post("/api/games", json={"game": "dogfight", **wanted}), 400)
    assert api.get("/api/shelf").json() == before


def test_an_unknown_game_on_every_route(api):
    missing = Game(api, "nothing")
    responses = [
        *map(missing.get, ("", "/box", "/hint", "/record", "/changes")),
        *(missing.send(change, STRAIGHT, revision=1) for change in ("act", "bots", "undo")),
        missing.ask("reach"),
    ]
    assert {refusal(each, 404) for each in responses} == {"There is no such game here."}


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/nowhere", 404, "nothing at that address"),
        ("/static/nothing.js", 404, "nothing at that address"),
        ("/api/games/", 405, "nothing at that address"),
        ("/api/shelf?most=many", 400, "most"),
    ],
)
def test_a_bad_address(api, path, status, cause):
    assert cause in refusal(api.get(path), status)


def test_a_bad_query(duel):
    assert "weather" in refusal(duel.ask("weather"), 400)
    assert "to 1,000" in refusal(duel.ask("path", x=1e9, y=0), 400)
    duel.act(STRAIGHT, STRAIGHT)
    assert "No aircraft is moving" in refusal(duel.ask("preview", path="5"), 400)


def test_acting_for_a_bot(api):
    game = api.new_game("dogfight", setup=head_on(), seats=["veteran", "human"])
    before = game.look()
    assert "veteran bot's decision" in refusal(game.send("act", STRAIGHT), 400)
    assert game.look() == before


def test_acting_in_a_finished_game(duel):
    duel.act({"is": "Fly", "path": "1", "stall": True})
    before = duel.look()
    assert refusal(duel.send("act", HOLD), 400) == refusal(duel.get("/hint"), 400) == "The game is over."
    assert duel.look() == before


def test_a_change_that_the_disk_refuses(server, duel):
    def read_only(setting):
        with server.database.reading() as sql:
            sql.execute(f"PRAGMA query_only = {setting}")

    before = duel.look()
    read_only("ON")
    try:
        assert "could not be saved" in refusal(duel.send("act", STRAIGHT), 507)
    finally:
        read_only("OFF")
    assert duel.look() == before
    assert duel.act(STRAIGHT)["revision"] == before["revision"] + 1
