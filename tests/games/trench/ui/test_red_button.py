"""The suggested order, the prompt and the fuel shown."""

from itertools import product

import pytest
from msgspec.structs import replace

from benchmarks.red_button import games, red_button, trapped
from benchmarks.red_button_trench import in_crossfire, traps
from tests.games.common import match_of
from tests.games.trench.line import BATTERY, LEVEL, QUIET, RULES, act, begun, home, over, placed
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.trench.bots.veteran import Veteran
from wingroot.games.trench.model.actions import HoldFire

MATCH = match_of("trench", "lone", "veteran", changes=QUIET)
FUEL = RULES.mission.fuel


@pytest.mark.parametrize("scenario", ["lone", "harry-tate", "pair"])
def test_the_red_button_is_never_a_trap(scenario):
    assert trapped(games(match_of("trench", scenario, "veteran"), traps, 6)) == {}


def test_with_no_fuel_to_spare_the_red_button_flies_home():
    state = replace(placed(row=6), turn=FUEL - 1)
    assert list(traps(MATCH, state, Move("AAAA"))) == ["leaves no way home"]
    assert "Fly home" in MATCH.presenter.ask(state).text
    while not state.outcome:
        state = act(state, red_button(MATCH, state))
    assert state.flier.status == "home"


def test_the_red_button_avoids_crossfire_and_owns_up_to_any_fire():
    match = match_of("trench", "lone")
    game, avoided, warned = match.game, 0, 0
    for column, row, facing in product(range(9, 15), range(2, 8), (0, 3)):
        state = replace(placed(begun(game=game), column, row, facing), scout=Hex(12, 7), alerted=True)
        question, veterans = match.presenter.ask(state), Veteran(game).approach(state)
        first, second, *_ = question.choices
        assert not in_crossfire(game, state, first.action)
        avoided += veterans is not None and in_crossfire(game, state, game.options(state)[veterans])
        if "there are safer ones" in question.text:
            warned += 1
            assert hit_chance(second) < hit_chance(first)
    assert avoided
    assert warned


def hit_chance(choice):
    return sum(each.share for each in choice.odds if each.label == "You are hit")


def test_the_prompt_says_when_home_is_out_of_reach():
    assert "Leave by another" in MATCH.presenter.ask(replace(placed(row=13), turn=FUEL)).text


def test_the_best_target_is_suggested_and_a_hopeless_attack_is_not():
    state = act(placed(row=7), Move("AAAAA", -1))
    assert len(state.crossed) == 2
    assert red_button(MATCH, state).target == BATTERY
    hopeless = match_of("trench", "lone", changes={"die": {"faces": ["D"] * 6}})
    assert red_button(hopeless, state) == HoldFire()


def test_a_move_that_has_been_flown_has_used_its_fuel():
    shown = [
        MATCH.presenter.captions(each).fuel for each in (begun(), act(begun(), LEVEL), over(), home(begun()))
    ]
    assert shown == [FUEL, FUEL - 1, FUEL - 1, FUEL - 1]
