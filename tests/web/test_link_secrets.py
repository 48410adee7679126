"""A seed, a secret or a hidden declaration sent to somebody who plays or watches by link."""

import pytest

from tests.service.positions import HOLD, STRAIGHT, SteadyDice, fire_at, head_on
from tests.web.client import answer, refusal
from tests.web.serving import SEED
from wingroot.engine.dice import RandomDice

WAIT = {"is": "Wait"}
FRIENDS = ["friend", "friend"]


def take_off(heading):
    return {"is": "TakeOff", "heading": heading}


def all_that_is_sent(game, headers=False):
    responses = [game.get(route) for route in ("", "?since=1", "/box", "/record")]
    assert all(each.is_success for each in responses)
    responses.append(game.get("/hint"))
    with game.api.stream("GET", f"{game.path}/changes") as stream:
        event = next(stream.iter_text())
    sent = [each.text + (str(each.headers.raw) if headers else "") for each in responses]
    return [text.replace(game.id, "") for text in (*sent, event)]


def until_the_other_side(seat, action):
    while seat.look()["question"]:
        seat.act(action)


@pytest.mark.parametrize("name", ["dogfight", "sortie"])
def test_no_seed_nor_anothers_secret_is_in_a_response_stream_or_download(club_night, host, stranger, name):
    club_night.dice = RandomDice(SEED)
    game = host.new_game(name, seats=FRIENDS)
    guests = [game.guest(stranger, side) for side in (0, 1, None)]
    secrets = [club_night.secret, str(SEED), "seed", *(guest.id for guest in guests)]
    for _ in range(6):
        reply = str(guests[game.look()["to_act"]].play_on() | {"id": ""})
        sent = [reply, *(text for each in (game, *guests) for text in all_that_is_sent(each, headers=True))]
        assert [secret for secret in secrets if any(secret in text for text in sent)] == []


@pytest.mark.parametrize(
    ("name", "wanted", "moves", "declarations"),
    [
        ("dogfight", {"setup": head_on()}, [STRAIGHT] * 2, [fire_at(1), HOLD]),
        ("sortie", {}, [], [take_off(10), take_off(200)]),
    ],
)
def test_whatever_is_declared_everybody_else_is_sent_the_same(
    club_night, host, stranger, name, wanted, moves, declarations
):
    def after(declaration):
        club_night.dice = SteadyDice()
        game = host.new_game(name, seats=FRIENDS, **wanted)
        first, second, watcher = (game.guest(stranger, side) for side in (0, 1, None))
        for seat, move in zip((first, second), moves, strict=False):
            seat.act(move)
        until_the_other_side(first, declaration)
        assert first.view()["declared"]
        club_night.chance.seed(SEED)
        return tuple(text for each in (second, watcher, game) for text in all_that_is_sent(each))

    assert len(set(map(after, declarations))) == 1


def test_undo_cannot_peek_at_a_friends_declaration(host, stranger):
    game = host.new_game("dogfight", setup=head_on(), seats=["human", "friend"], rules={"rounds": 1})
    friend = game.guest(stranger, 1)
    game.act(STRAIGHT)
    friend.act(STRAIGHT)
    assert game.act(HOLD)["undo"] == "free"
    revealed = friend.act(HOLD)
    assert answer(game.get("/record"))["steps"][-1].get("rolls", []) == []
    assert revealed["undo"] == "none"
    refusal(friend.send("undo"), 400)
