"""A seed or a seat's secret sent to a browser."""

import pytest

from tests.service.positions import HOLD, HOT_SEAT, STRAIGHT, SteadyDice, fire_at, head_on
from tests.web.client import answer
from tests.web.serving import SEED
from wingroot.engine.dice import RandomDice
from wingroot.engine.match import Match

ROUTES = ("", "?since=2", "/box", "/record", "/hint")


def all_that_is_sent(game, reply):
    responses = [reply, *map(game.get, ROUTES)]
    assert all(each.is_success for each in responses)
    return [each.text.replace(game.id, "") for each in responses]


def test_a_persons_hidden_declaration_is_in_no_response_or_download(server, api):
    def after(declaration):
        server.dice = SteadyDice()
        game = api.new_game("dogfight", setup=head_on(), seats=HOT_SEAT)
        game.act(STRAIGHT, STRAIGHT)
        return all_that_is_sent(game, game.send("act", declaration))

    assert after(fire_at(1)) == after(HOLD)


def test_a_bots_hidden_declaration_is_in_no_response_or_download(server, api, monkeypatch):
    def after(option):
        server.dice = SteadyDice()
        game = api.new_game("dogfight", setup=head_on(), seats=["veteran", "human"])
        answer(game.send("bots"))
        game.act(STRAIGHT)
        with monkeypatch.context() as patch:
            patch.setattr(Match, "decide", lambda match, _, state, *__: match.game.options(state)[option])
            reply = game.send("bots")
        assert [moment["side"] for moment in answer(reply)["moments"]] == [0]
        return all_that_is_sent(game, reply)

    assert after(0) == after(1)


def test_declarations_are_in_the_download_once_fire_is_resolved(duel):
    duel.act(STRAIGHT, STRAIGHT, fire_at(1), HOLD)
    assert [step["action"] for step in answer(duel.get("/record"))["steps"]][2:] == [fire_at(1), HOLD]


@pytest.mark.parametrize("secret", [str(SEED), "seed"])
def test_a_seed_is_in_no_response_or_download(server, api, secret):
    server.dice = RandomDice(SEED)
    game = api.new_game("dogfight", seats=HOT_SEAT)
    sent = [*all_that_is_sent(game, game.send("act", STRAIGHT)), api.get("/api/shelf").text]
    assert [text for text in sent if secret in text.lower()] == []
