"""The front lines, as both games know them: what each side of them means to a pilot who wants to get home."""

from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from wingroot.engine.dice import Dice
from wingroot.engine.game import Tagged
from wingroot.engine.odds import distribution


class Risks(Struct, frozen=True, forbid_unknown_fields=True):
    """Those of one side of the lines."""

    needs: Annotated[int, Meta(ge=1, le=7)]
    """The least on a d6 that gets a pilot away."""
    lost: Annotated[int, Meta(ge=0, le=6)]
    """The faces of a d6 on which a pilot who is down here is killed or captured. No game rolls it."""


class Lines(Struct, frozen=True, forbid_unknown_fields=True):
    at: Annotated[float, Meta(ge=0, le=120)]
    """In the dogfight, inches from the west edge. In the trench game, the first row that is the enemy's."""
    own: Risks = Risks(needs=2, lost=1)
    enemy: Risks = Risks(needs=4, lost=3)

    def risks(self, own_side: bool) -> Risks:
        return self.own if own_side else self.enemy


class Attempt(Struct, frozen=True):
    """A roll that a pilot must make to get away."""

    own_side: bool
    wrong_edge: bool
    """He has left by an edge that is not his own, so that he is down if he fails."""


class BreakOffRoll(Tagged, frozen=True):
    aircraft: int
    attempt: Attempt
    needs: int
    face: int
    made: bool
    rule: str


def roll_to_break_off(lines: Lines, attempt: Attempt, dice: Dice, aircraft: int, rule: str) -> BreakOffRoll:
    needs = lines.risks(attempt.own_side).needs
    face = dice.die("getting home" if attempt.wrong_edge else "breaking off")
    return BreakOffRoll(aircraft, attempt, needs, face, face >= needs, rule)


@lru_cache(maxsize=64)
def break_off_odds(lines: Lines, own_side: bool) -> Fraction:
    """The exact chance of getting away, from the code that rolls for it."""
    attempt = Attempt(own_side, wrong_edge=False)
    return distribution(lambda dice: roll_to_break_off(lines, attempt, dice, 0, "").made).get(
        True, Fraction(0)
    )


def lost_odds(lines: Lines, own_side: bool) -> Fraction:
    """The chance that a pilot who is down on this side never comes back."""
    return Fraction(lines.risks(own_side).lost, 6)
