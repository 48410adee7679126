"""The reason given for a target that cannot be attacked."""

from itertools import product

import pytest

from tests.games.trench.line import BATTERY, BAY, GAME, begun, over, placed, razed
from wingroot.games.trench.ui.board import captions
from wingroot.games.trench.ui.move_preview import planner


def reason(state, target=BAY):
    return captions(GAME, state).targets[target].no_attack


@pytest.mark.parametrize(
    ("place", "why"),
    [
        ({"guns": (), "bombs": 0}, "you have no bomb, and no gun that fires"),
        ({"level": 1}, "an attack is a dive, and you are already at level 1 (T1)"),
        ({"level": 4}, "you are too high to dive to level 1 (T1)"),
        ({"facing": 1}, "it is not dead ahead, and the dive must be straight (T1)"),
        ({"row": 3}, "it is 5 hexes ahead, too far for your dive of 5 to pass (T2)"),
    ],
)
def test_each_obstacle_is_named(place, why):
    assert reason(placed(**place)) == f"No attack on the trench bay in column 8 this move: {why}."


def test_there_is_a_reason_just_when_no_move_attacks_the_target():
    for row, level, damage in product(range(2, 13), (1, 2, 3), [(0,) * 5, (0, 0, 8, 7, 0)]):
        state = placed(row=row, level=level, damage=damage)
        attacked = {mark.target for plan in planner(GAME, state).reach() for mark in plan.marks}
        for target, caption in zip(state.targets, captions(GAME, state).targets, strict=True):
            assert bool(caption.no_attack) == (target.hex not in attacked)


def test_there_is_none_for_a_wreck_or_once_the_move_is_flown():
    assert reason(begun(), BATTERY)
    assert reason(razed(begun(), BATTERY), BATTERY) == reason(over(), BATTERY) == ""
