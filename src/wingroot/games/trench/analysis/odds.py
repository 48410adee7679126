"""The exact odds of an attack, and of living through it, from the rolls themselves."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from wingroot.engine.dice import Dice, GivenDice
from wingroot.engine.odds import chance_of, distribution
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import AREAS, Condition, Gun
from wingroot.games.trench.rules import rolls
from wingroot.games.trench.rules.condition import fresh, margins


class AttackOdds(NamedTuple):
    destroyed: Fraction
    damaged: Fraction
    clean: Fraction
    """Destroyed, with no hit taken."""


class Risks:
    """One for a set of rules. It holds only caches."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.results = lru_cache(None)(self._results)
        self._sums = lru_cache(None)(self._sums_of)
        self._fire = lru_cache(None)(self._fire_with)
        self._survival = lru_cache(4096)(self._survival_of)

    def _results(self, count: int) -> dict[tuple[bool, int], Fraction]:
        """The chances of whether the target is destroyed, with how many hits come back."""

        def roll(dice: Dice) -> tuple[bool, int]:
            # One number stands for both: the hits, and a Target as more than they can come to.
            def worth(face: int) -> int:
                one = rolls.volley(self.rules, 1, GivenDice([face]))
                return one.hits + one.destroyed * (count + 1)

            rolled = rolls.volley(self.rules, count, GivenDice(dice.pool("the attack", count, worth)))
            return rolled.destroyed, rolled.hits

        return distribution(roll)

    def attack(self, count: int) -> AttackOdds:
        results, none = self.results(count), Fraction(0)
        return AttackOdds(
            sum((chance for (destroyed, _), chance in results.items() if destroyed), none),
            sum((chance for (_, hits), chance in results.items() if hits), none),
            results.get((True, 0), none),
        )

    def shot_down(self, condition: Condition, count: int, extra: int) -> Fraction:
        lives = self.survival(condition, extra, count)
        return 1 - sum(
            (chance * lives[hits] for (_, hits), chance in self.results(count).items()), Fraction(0)
        )

    def next_hit(self, condition: Condition, extra: int) -> Fraction:
        """The chance that one more hit brings it down."""
        return 1 - self.survival(condition, extra, 1)[1]

    def clearing(self) -> Fraction:
        """The chance that one jammed gun clears."""
        sound = fresh(self.rules, next(iter(self.rules.aircraft)))
        jammed = Condition(sound.kind, (Gun(1, True),), 0)
        return chance_of(lambda dice: not rolls.clear_jams(self.rules, jammed, dice)[0].guns[0].jammed)

    def survival(self, condition: Condition, extra: int, most: int) -> tuple[Fraction, ...]:
        """The chance of still flying after each number of hits, from none to `most`."""
        return self._survival(margins(self.rules, condition), extra, most)

    def _survival_of(self, left: tuple[int, ...], extra: int, most: int) -> tuple[Fraction, ...]:
        # Hits are dealt out an area at a time, which is far quicker than following every order of them.
        ways = [1] + [0] * most
        for at, margin in enumerate(left):
            held = [
                sum(count for total, count in self._sums(at, extra, hits).items() if total < margin)
                for hits in range(most + 1)
            ]
            ways = [
                sum(comb(hits, here) * held[here] * ways[hits - here] for here in range(hits + 1))
                for hits in range(most + 1)
            ]
        return tuple(Fraction(count, _THROWS**hits) for hits, count in enumerate(ways))

    def _fire_with(self, extra: int) -> dict[tuple[int, int], int]:
        def roll(dice: Dice) -> tuple[int, int]:
            fire = rolls.ground_fire(self.rules, extra, dice)
            return AREAS.index(fire.area), fire.points

        return {result: int(chance * _THROWS) for result, chance in distribution(roll).items()}

    def _sums_of(self, area: int, extra: int, hits: int) -> Counter[int]:
        """In how many ways that many hits all fall on one area, for each total of damage."""
        if not hits:
            return Counter({0: 1})
        sums: Counter[int] = Counter()
        for (struck, points), ways in self._fire(extra).items():
            if struck == area:
                for total, count in self._sums(area, extra, hits - 1).items():
                    sums[total + points] += count * ways
        return sums


# The ways that the General die and the damage dice can fall.
_THROWS: int = 6 ** (1 + rolls.HIT_DICE)
