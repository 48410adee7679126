"""The lines, and a task in place of the score."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.trench.line import BATTERY, GAME, LEVEL, POST, RULES, act, astray, begun, home, placed, razed
from wingroot.gamekit.ww1.lines import Lines
from wingroot.games.trench.bots import BOTS
from wingroot.games.trench.rules import scoring

MISSION = replace(begun(), lines=Lines(4), task=5)


@pytest.mark.parametrize(("face", "status", "outcome"), [(3, "down", "lost"), (4, "astray", "returned")])
def test_t18_a_wrong_edge_needs_a_roll(face, status, outcome):
    after = act(placed(MISSION, row=13), LEVEL, face)
    assert (after.aircraft[0].status, after.outcome.name) == (status, outcome)


def test_t18_nobody_rolls_at_the_home_edge_or_without_lines():
    assert home(MISSION).aircraft[0].status == "home"
    assert astray(begun()).aircraft[0].status == "astray"


def test_t19_a_task_takes_the_place_of_the_goal():
    assert scoring.goal(RULES, replace(MISSION, task=2)) == 2
    assert [scoring.task_done(5, points) for points in (4, 5)] == [False, True]


@pytest.mark.parametrize("name", ["veteran", "ace"])
def test_t19_a_bot_whose_task_is_done_passes_a_target_by(name):
    state = razed(placed(MISSION), POST, BATTERY)
    bot = BOTS[name](GAME)
    while not state.outcome:
        options = GAME.options(state)
        state = act(state, options[bot.choose(state, options, Random(0))])
    assert (state.aircraft[0].status, scoring.target_points(state)) == ("home", 5)
