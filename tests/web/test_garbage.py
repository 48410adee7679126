"""Whatever is sent, the server answers it or refuses it in a sentence."""

from random import Random

import pytest

from tests.garbage import GAMES, ODDITIES, TIMES, as_json, difference, mutated, plain, sound_game
from tests.web.client import Game, answer, refusal
from wingroot.engine.dice import RandomDice
from wingroot.games import load_by_key
from wingroot.service.record_file import MOST_MB
from wingroot.web.app import MOST_REQUEST_BYTES

QUESTION = {"x": 10.0, "y": 10.0, "heading": 90.0, "move": "F2", "column": 3, "row": 3, "q": 3, "r": 3}


@pytest.fixture(autouse=True)
def rolling_dice(server):
    """Steady dice would never find a second column for a trench target."""
    server.dice = RandomDice(1)


def clear(response, sent=""):
    """Whether it was accepted. If not, it must have been refused properly."""
    if not response.is_success:
        assert response.status_code in (400, 403, 404, 409), (
            f"{response.url.path} {sent!a:.300}: {response.text}"
        )
        refusal(response, response.status_code)
    return response.is_success


def send(api, path, body):
    return clear(api.post(path, content=as_json(body)), body)


def open_and_play_on(api, response, sent):
    if clear(response, sent):
        game = Game(api, response.json()["id"])
        assert clear(game.get(), sent)
        assert clear(game.get("/record"), sent)
        question = game.look()["question"] or {"choices": []}
        for choice in question["choices"][:1]:
            clear(game.send("act", choice.get("action")), sent)


@pytest.mark.parametrize("name", GAMES)
def test_new_games_and_imports_open_or_are_refused(api, name):
    chance, (match, steps) = Random(f"web {name}"), sound_game(name)
    new = plain({"game": name, "setup": match.setup, "seats": match.seats, "rules": match.rules})
    for path, sound in (("/api/games", new), ("/api/imports", plain(match.record(steps[:3])))):
        for _ in range(8 * TIMES):
            changed = mutated(sound, chance)
            open_and_play_on(api, api.post(path, content=as_json(changed)), difference(sound, changed))


@pytest.mark.parametrize("name", GAMES)
def test_changes_and_questions_are_answered_or_refused(api, name):
    chance, (match, steps) = Random(f"web {name}"), sound_game(name)
    game = Game(api, answer(api.post("/api/imports", json=plain(match.record(steps[:1]))))["id"])
    action = plain(steps[1].action)
    known = QUESTION | action | {"action": action}
    for query, question in load_by_key(name).queries.items():
        fields = question.params.__struct_encode_fields__
        for _ in range((8 if fields else 1) * TIMES):
            sound = {
                key: known.get(key, chance.choice(ODDITIES))
                for key in fields
                if key in known or chance.random() < 0.5
            }
            send(api, f"{game.path}/ask/{query}", mutated(sound, chance))
    for _ in range(3 * TIMES):
        revision = game.look()["revision"]
        for route, sound in {
            "act": {"revision": revision, "action": action, "faces": [1, 6]},
            "undo": {"revision": revision},
            "seats": {"side": 0, "seat": "human"},
            "filing": {"title": "Tuesday"},
        }.items():
            send(api, f"{game.path}/{route}", mutated(sound, chance))
    assert game.look()["moments"]


@pytest.mark.parametrize("path", ["games", "trial", "careers", "imports"])
def test_what_is_not_a_request_at_all_is_refused(api, path):
    chance = Random(path)
    for body in [b"", b"[" * 100_000, b'{"game": "\xff"}', *(chance.randbytes(40) for _ in range(3))]:
        refusal(api.post(f"/api/{path}", content=body), 400)
    for oddity in ODDITIES[::3]:
        assert not send(api, f"/api/{path}", {"game": oddity})


@pytest.mark.parametrize("odd", ["%00", "%ff", "%ed%a0%80", "9" * 5000, "-1", "nan"], ids=lambda odd: odd[:9])
def test_odd_addresses_are_answered_or_refused(api, duel, odd):
    for path in ("/api/games/", "/api/careers/", "/api/boxes/", "/api/shelf?most=", f"{duel.path}?since="):
        clear(api.get(path + odd))


def test_input_past_a_limit_is_refused_with_the_limit(api, duel):
    assert "256 KB" in refusal(api.post("/api/games", content=b" " * (MOST_REQUEST_BYTES + 1)), 413)
    assert "80" in refusal(api.post(f"{duel.path}/filing", json={"title": "x" * 81}), 400)
    record = answer(duel.get("/record")) | {"rules": {"aircraft": [[]] * 400_000}}
    assert "1 MB" in refusal(api.post("/api/imports", json=record), 400)
    assert f"{MOST_MB} MB" in refusal(api.post("/api/imports", content=bytes(MOST_MB * 2**20 + 1)), 413)
