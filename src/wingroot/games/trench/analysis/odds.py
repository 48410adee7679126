"""The exact odds of an attack, of the enemy's fire, and of living through them, from the rolls themselves.

Each cache is keyed by just the settings that its answer depends on.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from wingroot.engine.dice import Dice, GivenDice
from wingroot.engine.odds import chance_of, distribution
from wingroot.games.trench.analysis.threats import Threat
from wingroot.games.trench.model.settings import DamageRules, DieRules, Rules
from wingroot.games.trench.model.state import AREAS, Condition, Gun
from wingroot.games.trench.rules import rolls, scout
from wingroot.games.trench.rules.condition import margins


class AttackOdds(NamedTuple):
    destroyed: Fraction
    damaged: Fraction
    clean: Fraction
    """Destroyed, with no hit taken."""


@lru_cache(maxsize=256)
def results(die: DieRules, count: int) -> dict[tuple[bool, int], Fraction]:
    """The chances of whether the target is destroyed, with how many hits come back."""

    def worth(face: int) -> int:
        # A Target counts for more than all the hits could, so the sum tells both results.
        one = rolls.volley(die, 1, GivenDice([face]))
        return count + 1 if one.destroyed else one.hits

    def roll(dice: Dice) -> tuple[bool, int]:
        rolled = rolls.volley(die, count, GivenDice(dice.pool("the attack", count, worth)))
        return rolled.destroyed, rolled.hits

    return distribution(roll)


def attack(rules: Rules, count: int) -> AttackOdds:
    chances, none = results(rules.die, count), Fraction(0)
    return AttackOdds(
        sum((chance for (destroyed, _), chance in chances.items() if destroyed), none),
        sum((chance for (_, hits), chance in chances.items() if hits), none),
        chances.get((True, 0), none),
    )


def shot_down(rules: Rules, condition: Condition, count: int, extra: int) -> Fraction:
    """The chance that an attack with `count` dice brings the attacker down."""
    lives = survival(rules, condition, extra, count)
    chances = results(rules.die, count)
    return 1 - sum((chance * lives[hits] for (_, hits), chance in chances.items()), Fraction(0))


@lru_cache(maxsize=256)
def hits_from(*fires: rolls.Fire) -> dict[int, Fraction]:
    """The chance of each number of hits from all these dice."""
    chances = {0: Fraction(1)}
    for fire in fires:
        hit = _die_hits(fire._replace(dice=1))
        for _ in range(fire.dice):
            chances = {
                hits: chances.get(hits, 0) * (1 - hit) + chances.get(hits - 1, 0) * hit
                for hits in range(len(chances) + 1)
            }
    return chances


def _die_hits(fire: rolls.Fire) -> Fraction:
    return chance_of(lambda dice: fire.roll(dice)[1] > 0)


def hits_under(rules: Rules, threat: Threat) -> dict[int, Fraction]:
    """The scout counts if it may come at all."""
    posts = rolls.posts_fire(rules, threat.posts)
    return hits_from(posts) if threat.scout == "no" else hits_from(posts, rolls.scout_fire(rules))


def down_under(rules: Rules, condition: Condition, chances: dict[int, Fraction], taken: int = 0) -> Fraction:
    """The chance of being brought down by `taken` hits, and then by a number more with these chances."""
    lives = survival(rules, condition, 0, taken + max(chances))
    return 1 - sum((chance * lives[taken + hits] for hits, chance in chances.items()), Fraction(0))


def down_in_all(
    rules: Rules, condition: Condition, count: int, draws_fire: bool, missed: Threat, destroyed: Threat
) -> Fraction:
    """The chance of falling to an attack's or a shot's own dice, or to the fire that follows its result."""
    return sum(
        (
            chance
            * down_under(
                rules, condition, hits_under(rules, destroyed if gone else missed), hits * draws_fire
            )
            for (gone, hits), chance in results(rules.die, count).items()
        ),
        Fraction(0),
    )


def any_jam(rules: Rules, count: int) -> Fraction:
    return 1 - chance_of(lambda dice: not rolls.volley(rules.die, 1, dice).failures) ** count


def scout_comes(rules: Rules) -> Fraction:
    return chance_of(lambda dice: scout.comes(rules.enemy, dice.die("the scout's arrival")))


def next_hit(rules: Rules, condition: Condition, extra: int) -> Fraction:
    """The chance that one more hit brings it down."""
    return 1 - survival(rules, condition, extra, 1)[1]


def clearing(rules: Rules) -> Fraction:
    """The chance that one jammed gun clears."""
    jammed = Condition(next(iter(rules.aircraft)), (Gun(1, jammed=True),), 0)
    return chance_of(lambda dice: not rolls.clear_jams(rules, jammed, dice)[0].guns[0].jammed)


def survival(rules: Rules, condition: Condition, extra: int, most: int) -> tuple[Fraction, ...]:
    """The chance of still flying after each number of hits, from none to `most`."""
    return _survival(rules.damage, margins(rules, condition), extra, most)


@lru_cache(maxsize=4096)
def _survival(damage: DamageRules, left: tuple[int, ...], extra: int, most: int) -> tuple[Fraction, ...]:
    # Hits are dealt out an area at a time, which is far quicker than following every order of them.
    ways = [1] + [0] * most
    for area, margin in enumerate(left):
        held = [
            sum(count for total, count in _totals(damage, area, extra, hits).items() if total < margin)
            for hits in range(most + 1)
        ]
        ways = [
            sum(comb(hits, here) * held[here] * ways[hits - here] for here in range(hits + 1))
            for hits in range(most + 1)
        ]
    return tuple(Fraction(count, _throws(damage) ** hits) for hits, count in enumerate(ways))


def _throws(damage: DamageRules) -> int:
    """The ways that the General die and the damage dice can fall."""
    ways: int = 6 ** (1 + damage.dice)
    return ways


@lru_cache(maxsize=64)
def _one_hit(damage: DamageRules, extra: int) -> dict[tuple[int, int], int]:
    """In how many ways a hit falls on each area, for each amount of damage."""

    def roll(dice: Dice) -> tuple[int, int]:
        fire = rolls.ground_fire(damage, extra, dice)
        return AREAS.index(fire.area), fire.points

    return {result: int(chance * _throws(damage)) for result, chance in distribution(roll).items()}


@lru_cache(maxsize=1024)
def _totals(damage: DamageRules, area: int, extra: int, hits: int) -> Counter[int]:
    """In how many ways that many hits all fall on one area, for each total of damage."""
    if not hits:
        return Counter({0: 1})
    totals: Counter[int] = Counter()
    for (struck, points), ways in _one_hit(damage, extra).items():
        if struck == area:
            for total, count in _totals(damage, area, extra, hits - 1).items():
                totals[total + points] += count * ways
    return totals
