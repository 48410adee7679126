"""A run's results with their 95% intervals."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from wingroot.lab.run.batches import Results

Z = NormalDist().inv_cdf(0.975)


class Share(Struct, frozen=True):
    count: int
    low: float
    high: float


class Mean(Struct, frozen=True):
    mean: float
    low: float
    high: float


class Summary(Struct, frozen=True, omit_defaults=True):
    games: int
    seed: int
    decisions: int
    seconds: float
    outcomes: dict[str, Share]
    score: Mean
    partial: bool = False
    """The run was stopped early."""


def share(count: int, games: int) -> Share:
    """Wilson's interval, which stays accurate near 0% and 100%."""
    middle = (count + Z * Z / 2) / (games + Z * Z)
    half = Z * sqrt(count * (games - count) / games + Z * Z / 4) / (games + Z * Z)
    return Share(count, round(max(0.0, middle - half), 6), round(min(1.0, middle + half), 6))


def mean(games: int, total: int, squares: int) -> Mean:
    spread = (games * squares - total * total) / (games * max(1, games - 1))
    half = Z * sqrt(spread / games)
    return Mean(*(round(total / games + offset, 6) for offset in (0, -half, half)))


def summarise(results: Results, outcomes: Iterable[str], seed: int, match: int = 0) -> Summary:
    """`match` is an index into the trial's matches."""
    games, endings = results.games, [(each[match], n) for each, n in results.endings.items()]
    shares = {name: share(sum(n for ending, n in endings if ending.name == name), games) for name in outcomes}
    total, squares = (sum(ending.score**power * n for ending, n in endings) for power in (1, 2))
    seconds = round(results.ended - results.began, 4)
    return Summary(games, seed, results.decisions[match], seconds, shares, mean(games, total, squares))
