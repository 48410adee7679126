"""A small seeded share of `benchmarks.bomber`, and the hints."""

from math import exp, nextafter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks.bomber import RedButton, raids
from benchmarks.games import SEED, match_of
from tests.games.bomber.aboard import AHEAD, FACTORY, act, flying
from wingroot.engine.dice import RandomDice
from wingroot.gamekit.hexes.flight import Position, fly
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.bots import evaluation
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.handling import handling
from wingroot.lab.run.playing import play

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


def test_the_ace_draws_less_flak_than_the_red_button_and_plays_alike_in_the_lab():
    """Scores need a thousand raids to tell apart, so the benchmark compares those."""
    ace, button = list(raids(MATCH, 10)), raids(MATCH, 10, RedButton(MATCH))
    assert sum(each.salvoes for each in ace) < sum(each.salvoes for each in button)
    assert [play(MATCH, SEED, number)[0].score for number in range(1, 6)] == [each.score for each in ace[:5]]


def salvoes(state, move):
    flown = fly(mission.area(MATCH.rules), handling(MATCH.rules, state.condition), state.position, move)
    return len(mission.firing(MATCH.rules, state, flown.entered)), flown


def test_the_hint_goes_round_a_battery_on_the_way_home():
    off_the_menu = 0
    for column in range(4, 11):
        state = flying(Condition(laden=False), row=12, facing=3, flak=[(column, 6)], bombs="hit", moves=6)
        for _ in range(3):
            move, why = hint(state)
            fired, flown = salvoes(state, move)
            assert not fired, (column, why)
            off_the_menu += move not in MATCH.game.options(state)
            if flown.exit:
                break
            state = replace(state, position=flown.end, moves=state.moves + 1)
        assert flown.exit == "home", column
    assert off_the_menu


def test_the_ace_passes_over_a_target_that_is_ringed_with_flak():
    west, east = (
        replace(FACTORY, name=name, hex=Hex(column, 14)) for name, column in (("west", 2), ("east", 12))
    )
    for guarded, other in ((west, east), (east, west)):
        flak = [(guarded.hex.column, row) for row in (12, 13, 15)]
        state = flying(targets=(west, east), flak=flak)
        for _ in range(5):
            move, _ = hint(state)
            _, flown = salvoes(state, move)
            if bombed := mission.run_targets(state, move, flown.entered):
                break
            state = replace(state, position=flown.end, moves=state.moves + 1)
        assert bombed == [other]


def test_the_aces_choices_do_not_hang_on_a_last_digit(monkeypatch):
    plain, chance = [each[:3] for each in raids(MATCH, 6)], Random(1)
    monkeypatch.setattr(evaluation, "exp", lambda power: nextafter(exp(power), chance.choice((0, 9))))
    assert [each[:3] for each in raids(MATCH, 6)] == plain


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
    action, why = hint(replace(START, position=Position(Hex(7, 20), 0, 2), moves=4))
    assert (action.levels, action.all_ahead) == (0, True)
    assert "bombing run, with a chance of 83%" in why


def test_the_ace_jettisons_bombs_that_nobody_is_left_to_aim():
    alone = Condition().with_man(1, hits=7).with_man(2, hits=7)
    assert hint(replace(START, position=Position(Hex(7, 12), 0, 4), condition=alone))[0] == do.Jettison()


def test_out_of_fuel_the_crew_jump_unless_that_would_kill_a_wounded_man():
    dry = replace(START, moves=MATCH.rules.aircraft.fuel)
    assert hint(dry)[0] == do.BaleOut()
    assert hint(replace(dry, condition=Condition().with_man(2, hits=7)))[0] == do.CrashLand()


def test_every_decision_of_a_raid_has_a_hint_a_question_and_captions():
    phases = set()
    for seed in range(12):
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
