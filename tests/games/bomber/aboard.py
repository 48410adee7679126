"""A bomber in any state, and ways to hit it and fly it with given dice. Every die given must be used."""

import pytest
from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import GivenDice
from wingroot.gamekit.hexes.flight import Move, Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.definition import DEFINITION
from wingroot.games.bomber.model.condition import Condition, Man, Wing
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import crew
from wingroot.games.bomber.rules.damage import hits, lasting
from wingroot.settings.load import with_changes

RULES = with_changes(DEFINITION)
GAME = DEFINITION.game(RULES)
SOUND = Condition()
FIT, OUT, FAINT = Man(), Man(hits=7), Man(passed_out=True)
STOPPED = Wing(engine=2)
FACTORY = Target("factory", Hex(7, 22), 10)
AHEAD = Move("AAA")
# The 2d6 of a hit that does nothing, and the d6 for a sky without fighters.
MISS, CLEAR = (3, 4), 1


def port(**marks):
    return Condition(wings=(Wing(**marks), Wing()))


def both(**marks):
    return Condition(wings=(Wing(**marks), Wing(**marks)))


def fit(condition):
    return tuple(crew.fit(RULES, condition))


def with_dice(rule, faces):
    dice = GivenDice(faces)
    result = rule(dice)
    assert dice.left == 0
    return result


def hit(result, *faces, on=SOUND, section="wing", side=0, levels=0, rules=RULES):
    struck = with_dice(lambda dice: hits.by_result(rules, on, result, section, side, levels, dice), faces)
    return struck.condition


def marked(*args, **how):
    """The boxes after a hit, without the note of what began this turn."""
    return replace(hit(*args, **how), fresh=())


def next_turn(condition, *faces, rules=RULES, **turn):
    after = with_dice(lambda dice: lasting.persist(rules, condition, lasting.Turn(**turn), dice), faces)
    return replace(after.condition, fresh=())


def flying(condition=SOUND, column=7, row=1, facing=0, level=5, flak=(), targets=(FACTORY,), **more):
    """By default over home ground, with the cloud at levels 3 and 4, and no flak anywhere."""
    position, batteries = Position(Hex(column, row), facing, level), tuple(Hex(*at) for at in flak)
    return State(
        ("A", "B", "C"), position, targets[-1].hex, batteries, (3, 4), condition, targets=targets, **more
    )


def told(state, action, *faces):
    return with_dice(lambda dice: GAME.apply(state, action, dice), faces)


def act(state, action, *faces):
    return told(state, action, *faces)[0]


def refused(state, action):
    with pytest.raises(Illegal) as refusal:
        GAME.apply(state, action, GivenDice([]))
    return refusal.value.rule
