"""Exact odds, found by running a rule down every branch that its dice can take."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, TypeVar

from wingroot.engine.dice import Dice

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

# What a roll can give, each with a whole-number weight, and the sum of those weights.
Fork = tuple[Sequence[tuple[Any, int]], int]


class EnumeratingDice(Dice):
    """Each run of a rule follows one path through its forks; `advance` moves on like an odometer."""

    def __init__(self) -> None:
        self._forks: list[Fork] = []
        self._taken: list[int] = []
        self._depth = 0

    def _take(self, fork: Callable[[], Fork]) -> Any:
        if self._depth == len(self._forks):
            self._forks.append(fork())
            self._taken.append(0)
        branch = self._forks[self._depth][0][self._taken[self._depth]]
        self._depth += 1
        return branch[0]

    def chance(self) -> Fraction:
        ways = out_of = 1
        for (branches, total), taken in zip(self._forks, self._taken, strict=True):
            ways *= branches[taken][1]
            out_of *= total
        return Fraction(ways, out_of)

    def advance(self) -> bool:
        self._depth = 0
        while self._forks and self._taken[-1] == len(self._forks[-1][0]) - 1:
            del self._forks[-1], self._taken[-1]
        if self._forks:
            self._taken[-1] += 1
        return bool(self._forks)

    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]:
        return tuple(
            self._take(lambda: ([(face, 1) for face in range(1, sides + 1)], sides)) for _ in range(count)
        )

    def pool(self, why: str, count: int, worth: Callable[[int], int]) -> tuple[int, ...]:
        most = count * max(map(worth, range(1, 7)))
        return self.several(count, lambda dice: dice.die(why), worth, most)

    def exploding(self, why: str, enough: int) -> tuple[int, ...]:
        def fork() -> Fork:
            # Once enough is scored more sixes change nothing, but the last face, 1 to 5, still may.
            sixes = max(1, -(-enough // 6))
            ways = [6 ** (sixes - 1 - run) * 5 for run in range(sixes)] + [1]
            runs = [((6,) * run + (last,), ways[run]) for run in range(sixes + 1) for last in range(1, 6)]
            return runs, 5 * 6**sixes

        faces: tuple[int, ...] = self._take(fork)
        return faces

    def several(
        self, count: int, one: Callable[[Dice], T], worth: Callable[[T], int], enough: int
    ) -> tuple[T, ...]:
        def fork() -> Fork:
            single = list(branches(one))
            total = lcm(*(chance.denominator for _, chance in single))
            goes = [(go, worth(go), chance.numerator * total // chance.denominator) for go, chance in single]
            # One set of goes stands for all the sets that are worth the same.
            examples: dict[int, tuple[T, ...]] = {0: ()}
            ways = {0: 1}
            for _ in range(count):
                before, earlier, ways, examples = ways, examples, {}, {}
                for so_far, ways_so_far in before.items():
                    for go, value, weight in goes:
                        reached = min(so_far + value, max(enough, 1))
                        if reached not in ways:
                            ways[reached], examples[reached] = 0, (*earlier[so_far], go)
                        ways[reached] += ways_so_far * weight
            return [(examples[reached], ways[reached]) for reached in ways], total**count

        results: tuple[T, ...] = self._take(fork)
        return results


def branches(rule: Callable[[Dice], T]) -> Iterator[tuple[T, Fraction]]:
    dice = EnumeratingDice()
    while True:
        yield rule(dice), dice.chance()
        if not dice.advance():
            return


def distribution(rule: Callable[[Dice], K]) -> dict[K, Fraction]:
    """The exact chance of each thing that `rule` can return."""
    chances: defaultdict[K, Fraction] = defaultdict(Fraction)
    for result, chance in branches(rule):
        chances[result] += chance
    return dict(chances)


def chance_of(rule: Callable[[Dice], bool]) -> Fraction:
    return distribution(rule).get(True, Fraction(0))
