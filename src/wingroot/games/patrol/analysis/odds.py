"""Exact odds, found by running the game's own rolls down every branch."""

from fractions import Fraction
from functools import lru_cache

from wingroot.engine.odds import chance_of, distribution
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.events import Runway
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.rules import rolls


@lru_cache(maxsize=1024)
def at_least(needed: int, count: int, least: int) -> Fraction:
    """The chance that `needed` of `count` dice show `least` or more."""
    return chance_of(lambda dice: rolls.for_successes("", count, dice, least).successes >= needed)


@lru_cache(maxsize=64)
def bombing(rules: Rules, target: int, sticks: int, damaged: bool) -> tuple[tuple[str, Fraction], ...]:
    """Each harm that a run can do, the worst first."""
    if target == deck.SHIPPING:
        results = distribution(lambda dice: rolls.bight_run(rules, sticks, dice).result)
    else:
        results = distribution(lambda dice: rolls.bomb_run(rules, sticks, damaged, dice).result)
    harms = ("sunk", "damaged", "destroyed", "heavy", "light")
    return tuple((harm, results[harm]) for harm in harms if harm in results)


@lru_cache(maxsize=64)
def archie_hits(rules: Rules, guns: int | None) -> Fraction:
    return chance_of(lambda dice: rolls.archie(rules, guns, dice)[1].successes > 0)


@lru_cache(maxsize=64)
def lewis_hits(rules: Rules, needed: int, count: int) -> Fraction:
    return chance_of(lambda dice: rolls.lewis(rules, count, needed, dice).hits >= needed)


@lru_cache(maxsize=64)
def lewis_jams(rules: Rules, needed: int, count: int) -> Fraction:
    return chance_of(lambda dice: rolls.lewis(rules, count, needed, dice).jams)


@lru_cache(maxsize=64)
def rumpler_hits(rules: Rules, count: int) -> Fraction:
    """Its dice are independent, so one of them gives the odds for all."""
    miss = chance_of(lambda dice: rolls.rumpler_fire(rules, 1, dice)[1] == ["miss"])
    return 1 - miss**count


def runway(rules: Rules, modifier: int) -> dict[Runway, Fraction]:
    return distribution(lambda dice: rolls.runway(rules, modifier, False, dice).result)
