"""With a phone for every pilot, a declaration is known to its side and to nobody else."""

import pytest
from msgspec import to_builtins

from tests.service.positions import HOLD, STRAIGHT, SteadyDice, fire_at
from tests.service.seated import FOUR_FRIENDS, TWO_DUELS
from tests.web.client import Game, answer, refusal
from tests.web.serving import SEED


@pytest.fixture
def in_the_sights(club_night, host, stranger):
    """Starts a game and flies it until all four are to declare. Gives the host's page, and each seat's."""

    def begin():
        club_night.dice = SteadyDice()
        game = host.new_game("dogfight", setup=TWO_DUELS, seats=to_builtins(FOUR_FRIENDS))
        phones = [Game(stranger, club_night.context.links.link(game.id, seat)) for seat in range(4)]
        for _ in range(4):
            phones[game.look()["waiting_for"][0]].act(STRAIGHT)
        return game, phones

    return begin


def all_that_it_can_learn(game):
    looks = [game.get(route) for route in ("", "?since=5", "?watching=true", "/record", "/hint")]
    tries = [game.ask("reach"), game.ask("preview", path="5"), game.send("undo"), game.send("redo")]
    return [each.text.replace(game.id, "") for each in (*looks, *tries)]


def test_whatever_one_phone_declares_the_other_side_and_the_host_are_sent_the_same(club_night, in_the_sights):
    def after(declaration):
        game, (ann, bob, cat, dan) = in_the_sights()
        cat.act(declaration)
        assert len(ann.view()["declared"]) == 1
        assert not answer(ann.get("?watching=true"))["moments"][-1]["view"].get("declared")
        club_night.chance.seed(SEED)
        return [all_that_it_can_learn(each) for each in (bob, dan, game)]

    assert after(fire_at(3)) == after(HOLD)


def test_a_phone_that_has_declared_cannot_declare_for_its_team_mate(in_the_sights):
    game, (ann, _, cat, _) = in_the_sights()
    seen = cat.look()
    assert ann.act(HOLD)["question"] is None
    assert "Cat" in refusal(ann.send("act", fire_at(3)), 403)
    refusal(game.send("act", HOLD), 403)
    assert answer(cat.send("act", fire_at(3), seen["revision"]))["waiting_for"] in ([1, 3], [3, 1])


def test_hints_between_people_are_off_unless_asked_for(host):
    game = Game(host, answer(host.post("/api/games", json={"game": "dogfight", "seats": ["human"]}))["id"])
    assert "Hints are off" in refusal(game.get("/hint"), 403)
