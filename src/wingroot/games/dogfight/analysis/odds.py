"""The exact odds of a burst, from the code that rolls it."""

from fractions import Fraction
from functools import lru_cache

from wingroot.engine.odds import distribution
from wingroot.games.dogfight.rules.gunnery import BurstRules, burst


@lru_cache(maxsize=4096)
def damage_odds(
    guns: int, inches: int, skill: int, structure: int, burst_rules: BurstRules, head_on: bool = False
) -> tuple[Fraction, ...]:
    """The chance of each amount of damage from 0 to `structure`. The last is the chance of a kill."""
    chances = distribution(
        lambda dice: min(structure, burst(guns, inches, skill, structure, burst_rules, dice, head_on).damage)
    )
    return tuple(chances.get(damage, Fraction(0)) for damage in range(structure + 1))


def mean_damage(odds: tuple[Fraction, ...]) -> float:
    return sum(damage * float(chance) for damage, chance in enumerate(odds))
