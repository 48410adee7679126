"""Whatever is sent, the server answers it or refuses it in a sentence."""

from functools import partial

import pytest
from hypothesis import strategies as st

from tests.garbage import GAMES, ODDITIES, as_json, for_examples, mutated, oddities, plain, sound_game
from tests.web.client import Game, answer, refusal
from wingroot.campaigns.registry import load_by_key
from wingroot.engine.dice import RandomDice
from wingroot.service.record_file import MOST_MB
from wingroot.service.refusals import MOST_REQUEST_BYTES

# Stands for whatever revision the game has reached when a change is sent.
LATEST = 123_456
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


def open_and_play_on(api, path, sent):
    """Whether it opened."""
    response = api.post(path, content=as_json(sent))
    if clear(response):
        game = Game(api, response.json()["id"])
        assert clear(game.get())
        assert clear(game.get("/record"))
        question = game.look()["question"] or {"choices": []}
        for choice in question["choices"][:1]:
            clear(game.send("act", choice.get("action")))
    return response.is_success


@pytest.mark.parametrize("name", GAMES)
def test_new_games_and_imports_open_or_are_refused(api, name):
    match, steps = sound_game(name)
    new = plain({"game": name, "setup": match.setup, "seats": match.seats, "rules": match.rules})
    for path, sound in (("/api/games", new), ("/api/imports", plain(match.record(steps[:3])))):
        assert open_and_play_on(api, path, sound)
        for_examples(8, mutated(sound), partial(open_and_play_on, api, path))


@pytest.mark.parametrize("name", GAMES)
def test_changes_and_questions_are_answered_or_refused(api, name):
    match, steps = sound_game(name)
    game = Game(api, answer(api.post("/api/imports", json=plain(match.record(steps[:1]))))["id"])
    action = plain(steps[1].action)
    known = QUESTION | action | {"action": action}
    for query, question in load_by_key(name).queries.items():
        fields = question.params.__struct_encode_fields__
        asked = st.fixed_dictionaries(
            {key: st.just(known[key]) for key in fields if key in known},
            optional={key: oddities for key in fields if key not in known},
        )
        for_examples(
            8 if fields else 1, asked.flatmap(mutated), partial(send, api, f"{game.path}/ask/{query}")
        )

    def send_change(route, body):
        if isinstance(body, dict) and body.get("revision") == LATEST:
            body = body | {"revision": game.look()["revision"]}
        return send(api, f"{game.path}/{route}", body)

    for route, sound in {
        "act": {"revision": LATEST, "action": action, "faces": [1, 6]},
        "undo": {"revision": LATEST},
        "seats": {"side": 0, "seat": "human"},
        "filing": {"title": "Tuesday"},
    }.items():
        for_examples(4, mutated(sound), partial(send_change, route))
    assert send_change("filing", {"title": "Tuesday"})
    assert game.look()["moments"]


@pytest.mark.parametrize("path", ["games", "trial", "careers", "imports"])
def test_what_is_not_a_request_at_all_is_refused(api, path):
    def is_refused(body):
        refusal(api.post(f"/api/{path}", content=body), 400)

    for body in [b"", b"[" * 100_000, b'{"game": "\xff"}']:
        is_refused(body)
    for_examples(4, st.binary(min_size=40, max_size=40), is_refused)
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
