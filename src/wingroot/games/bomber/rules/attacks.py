"""Flak and fighters, from their first die to the damage done. Raids and the umpire's sheet both use these.

`levels` is this turn's climb or dive, as in `damage.hits`.
"""

from typing import NamedTuple

from msgspec import Struct

from wingroot.engine.dice import Dice
from wingroot.games.bomber.model.actions import ManGuns
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.events import Corkscrewed, Defended, Faces, Raked
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Approach
from wingroot.games.bomber.rules import rolls
from wingroot.games.bomber.rules.damage.hits import Damage, volley


class Salvo(Struct, frozen=True, gc=False):
    faces: Faces
    bursts: Faces
    damage: Damage


class FighterPass(NamedTuple):
    shots: tuple[Defended | Raked | Corkscrewed, ...]
    damage: Damage


def flak(rules: Rules, condition: Condition, level: int, levels: int, dice: Dice) -> Salvo:
    """One battery fires, and its hits come from below (B21)."""
    faces, scored = rolls.flak(rules, level, 1, dice)
    bursts = rolls.bursts(rules, scored, dice)
    return Salvo(faces, bursts, volley(rules, condition, "below", sum(bursts), levels, dice))


def exchange(
    rules: Rules, approach: Approach, crews: ManGuns, dice: Dice
) -> tuple[tuple[Defended | Raked, ...], int]:
    """The gunners' shots, then the fighter's unless one drives it off, and the hits that it scores (B22)."""
    shots = tuple([rolls.defence(rules, man, gun, dice) for man, gun in crews.gunners])
    if any(shot.driven_off for shot in shots):
        return shots, 0
    raked = rolls.fighter_hits(rules, approach, dice)
    return (*shots, raked), raked.hits


def fighter_pass(
    rules: Rules, condition: Condition, approach: Approach, crews: ManGuns, levels: int, dice: Dice
) -> FighterPass:
    """On a bomber that holds steady."""
    shots, hits = exchange(rules, approach, crews, dice)
    return FighterPass(shots, volley(rules, condition, approach, hits, levels, dice))


def corkscrew(rules: Rules, condition: Condition, approach: Approach, levels: int, dice: Dice) -> FighterPass:
    """No gun fires, and the fighter gets only a snap shot (B22)."""
    hits = rules.corkscrew.hits
    return FighterPass((Corkscrewed(approach, hits),), volley(rules, condition, approach, hits, levels, dice))
