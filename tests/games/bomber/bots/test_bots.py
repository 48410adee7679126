"""A small seeded share of `benchmarks.bomber`, and the hints."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks.bomber import raids
from benchmarks.games import match_of
from tests.games.bomber.aboard import AHEAD, FACTORY, act, flying
from wingroot.engine.dice import RandomDice
from wingroot.gamekit.hexes.flight import Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.condition import Condition

MATCH = match_of("bomber", "ace")
START = replace(
    MATCH.game.start(MATCH.setup, RandomDice(1))[0],
    targets=(FACTORY,),
    target=FACTORY.hex,
    batteries=(Hex(7, 23),),
    cloud=(3, 4),
)


def hint(state, bot="ace"):
    action = MATCH.decide(bot, state, 0, Random(0))
    return action, MATCH.presenter.advise(state, action)


def test_the_ace_often_succeeds_and_outscores_the_veteran():
    ace, veteran = list(raids(MATCH, 100)), list(raids(match_of("bomber", "veteran"), 100))
    assert sum(each.outcome == "success" for each in ace) > 25
    assert sum(each.score for each in ace) > sum(each.score for each in veteran)
    assert len({each.bombed_from for each in ace} - {0}) >= 3
    assert {each.target for each in ace} >= {"rail yard", "dock", "factory"}


def test_the_ace_corkscrews_unless_that_burns_the_fuel_to_get_home():
    light = Condition(laden=False)
    spare, tight = (act(flying(light, row=15, facing=3, moves=moves), AHEAD, 6, 1) for moves in (5, 10))
    assert [type(hint(each)[0]) for each in (spare, tight)] == [do.Corkscrew, do.ManGuns]


@pytest.mark.parametrize("bot", ["veteran", "ace"])
def test_a_bot_dives_on_a_tank_fire_and_says_why(bot):
    burning = Condition().with_wing(0, tank_fire=True)
    action, why = hint(replace(START, position=Position(Hex(7, 9), 0, 5), condition=burning), bot)
    assert action.levels < 0
    assert "tank fire" in why


def test_the_ace_makes_the_run_when_it_is_lined_up():
    action, why = hint(replace(START, position=Position(Hex(7, 20), 0, 3), moves=4))
    assert (action.levels, action.all_ahead) == (0, True)
    assert "bombing run, with a chance of 67%" in why


def test_the_ace_jettisons_bombs_that_nobody_is_left_to_aim():
    alone = Condition().with_man(1, hits=7).with_man(2, hits=7)
    assert hint(replace(START, position=Position(Hex(7, 12), 0, 4), condition=alone))[0] == do.Jettison()


def test_out_of_fuel_the_crew_jump_unless_that_would_kill_a_wounded_man():
    dry = replace(START, moves=MATCH.rules.aircraft.fuel)
    assert hint(dry)[0] == do.BaleOut()
    assert hint(replace(dry, condition=Condition().with_man(2, hits=7)))[0] == do.CrashLand()


def test_every_decision_of_a_raid_has_a_hint_a_question_and_captions():
    phases = set()
    for seed in range(25):
        dice = RandomDice(seed)
        state, _ = MATCH.game.start(MATCH.setup, dice)
        while not state.outcome:
            action, why = hint(state)
            question = MATCH.presenter.ask(state)
            assert why.endswith(".")
            assert question.typed or action in [each.action for each in question.choices]
            assert msgspec.json.encode(MATCH.presenter.captions(state))
            phases.add(state.phase)
            state, _ = MATCH.game.apply(state, action, dice)
    assert {"move", "drop", "guns"} <= phases
