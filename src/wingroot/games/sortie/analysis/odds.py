"""The exact chance of a hit, from the code that rolls for it."""

from fractions import Fraction

from wingroot.engine.odds import chance_of
from wingroot.games.sortie.rules import guns


def hit_chance(needed: int) -> Fraction:
    return chance_of(lambda dice: guns.shoot(0, None, needed, dice, at_depot=True).hit)
