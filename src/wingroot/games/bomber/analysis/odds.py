"""Exact odds of the gambles in a raid, found by running their rules."""

from fractions import Fraction
from functools import lru_cache

from wingroot.engine.dice import Dice
from wingroot.engine.odds import chance_of, distribution
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import rolls
from wingroot.games.bomber.rules.damage import wings
from wingroot.games.bomber.rules.damage.chain import Chain


@lru_cache(maxsize=256)
def bombs_hit(rules: Rules, level: int) -> Fraction:
    return chance_of(lambda dice: rolls.bombs(rules, 0, level, dice).hit)


@lru_cache(maxsize=256)
def flak_hits(rules: Rules, level: int, batteries: int) -> Fraction:
    return chance_of(lambda dice: rolls.flak(rules, level, batteries, dice)[1] > 0)


@lru_cache(maxsize=256)
def fighter_comes(rules: Rules, needed: int) -> Fraction:
    return chance_of(lambda dice: rolls.fighter(rules, needed, dice).approach is not None)


@lru_cache(maxsize=256)
def driven_off(rules: Rules, guns: int) -> Fraction:
    return 1 - chance_of(lambda dice: not rolls.defence(rules, 0, "rear", dice).driven_off) ** guns


@lru_cache(maxsize=256)
def fighter_hits(rules: Rules, guns: int) -> dict[int, Fraction]:
    """The chance of each number of hits on a bomber that holds steady."""
    off = driven_off(rules, guns)
    raked = distribution(lambda dice: rolls.fighter_hits(rules, "rear", dice).hits)
    return {0: off} | {hits: (1 - off) * chance for hits, chance in raked.items()}


@lru_cache(maxsize=256)
def mean_fighter_hits(rules: Rules, guns: int) -> float:
    return float(sum(hits * chance for hits, chance in fighter_hits(rules, guns).items()))


@lru_cache(maxsize=256)
def home_from_astray(rules: Rules) -> Fraction:
    return chance_of(lambda dice: rolls.way_back(rules, dice).home)


@lru_cache(maxsize=256)
def lives(rules: Rules, jumping: bool) -> Fraction:
    return chance_of(lambda dice: rolls.escape(rules, jumping, dice)[1])


@lru_cache(maxsize=256)
def put_out(rules: Rules, men: int) -> Fraction:
    """That so many men put the cabin fire out."""

    def fails(dice: Dice) -> bool:
        return not wings.extinguishes(Chain(rules, Condition(), 0, dice), rules.cabin_fire.out_up_to)

    return 1 - chance_of(fails) ** men


@lru_cache(maxsize=256)
def tank_fire(rules: Rules, levels: int) -> tuple[Fraction, Fraction]:
    """One roll of B16: the chances that it goes out, and that it explodes."""

    def rule(dice: Dice) -> str:
        chain = Chain(rules, Condition().with_wing(0, tank_fire=True), levels, dice)
        wings.burn_tank(chain, 0)
        return chain.links[0].came

    odds = distribution(rule)
    return odds.get("tank out", Fraction(0)), odds.get("explodes", Fraction(0))
