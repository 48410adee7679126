"""A known front, deep and with no enemy who fires first, and ways to fly over it with given dice."""

import pytest
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import GivenDice
from wingroot.gamekit.hexes.flight import Move, Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.trench.definition import DEFINITION
from wingroot.games.trench.model.actions import Attack
from wingroot.games.trench.model.setup import Setup
from wingroot.settings.load import with_changes

QUIET = {
    "front": {
        "rows": 13,
        "post_dice": 0,
        "post_damage": 2,
        "bay": {"row": 8},
        "post": {"row": 9},
        "battery": {"row": 11},
    },
    "enemy": {"comes": False},
}
RULES = with_changes(DEFINITION, QUIET)
GAME = DEFINITION.game(RULES)
D, JAM, BLANK, TARGET = 1, 3, 4, 5
# Bays in columns 3, 8 and 10; posts in 12 and 13; the battery in 8.
SITES = (1, 1, 3, 4, 4, 5, 5, 6, 6, 6, 3, 4)
BAY, NEAR_BAY, POST, OTHER_POST, BATTERY = 1, 2, 3, 4, 5
RUN, LEVEL = Move("AAA", -1), Move("AA")


def begun(*kinds, game=GAME):
    return game.start(Setup("Test", kinds or ("camel",)), GivenDice(SITES))[0]


def placed(state=None, column=8, row=6, facing=0, level=2, **condition):
    """The aircraft that is to move is put two hexes short of a bay, unless told otherwise."""
    state = state or begun()
    aircraft = list(state.aircraft)
    aircraft[state.up] = replace(
        state.flier,
        position=Position(Hex(column, row), facing, level),
        condition=replace(state.flier.condition, **condition),
    )
    return replace(state, aircraft=tuple(aircraft))


def act(state, action, *faces, game=GAME):
    dice = GivenDice(faces)
    after, _ = game.apply(state, action, dice)
    assert dice.left == 0
    return after


def refused(state, action):
    with pytest.raises(Illegal) as refusal:
        GAME.apply(state, action, GivenDice([]))
    return refusal.value.rule


def over(target=BAY, state=None, **condition):
    state = state or begun()
    column, row = state.targets[target].hex
    return act(placed(state, column, row - 2, **condition), RUN)


def attacked(weapon, count, *faces, target=BAY, state=None, **condition):
    return act(over(target, state, **condition), Attack(target, weapon, count), *faces)


def sheet(state):
    return state.aircraft[0].condition


def razed(state, *targets, by=0):
    return replace(
        state,
        targets=tuple(
            replace(each, destroyed_by=by) if at in targets else each for at, each in enumerate(state.targets)
        ),
    )


def home(state):
    return act(placed(state, row=1, facing=3), LEVEL)


def astray(state):
    return act(placed(state, row=13), LEVEL)
