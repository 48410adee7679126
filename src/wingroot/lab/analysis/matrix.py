"""Every type of aircraft against every other, and what each is worth in points."""

from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from statistics import geometric_mean

from msgspec import Struct

from wingroot.lab.run.batches import Results

AVERAGE_COST = 100
FITTING_ROUNDS = 2000


class Matrix(Struct, frozen=True, omit_defaults=True):
    aircraft: list[str]
    score: list[list[float | None]]
    """The row's share against the column, with a draw as half. None if a stopped run had not got to it."""
    cost: list[int | None]
    games: int
    """For each pair."""
    seed: int
    decisions: int
    seconds: float
    partial: bool = False


def pairings(types: int, games: int) -> list[tuple[int, int, int]]:
    """The first side's type, the second's, and how many games. Each pair changes sides half way."""
    return [
        leg
        for one, other in combinations(range(types), 2)
        for leg in ((one, other, games - games // 2), (other, one, games // 2))
    ]


def tabulate(aircraft: Sequence[str], results: Sequence[Results], games: int, seed: int) -> Matrix:
    """`results` are of the trials that `pairings` asks for, in its order."""
    types = range(len(aircraft))
    score: list[list[float | None]] = [[0.5 if i == j else None for j in types] for i in types]
    wins = [[0.0 for _ in types] for _ in types]
    for (i, j), out, back in zip(combinations(types, 2), results[::2], results[1::2], strict=True):
        if out.games and back.games:
            share = (_first_share(out) + 1 - _first_share(back)) / 2
            score[i][j] = rounded = round(share, 6)
            score[j][i] = 1 - rounded
            played = out.games + back.games
            # Half a win each, so that a type that never wins still has a strength.
            wins[i][j], wins[j][i] = share * played + 0.5, (1 - share) * played + 0.5
    seconds = max(each.ended for each in results) - min(each.began for each in results)
    decisions = sum(each.decisions.total() for each in results)
    return Matrix(list(aircraft), score, costs(wins), games, seed, decisions, round(seconds, 4))


def _first_share(results: Results) -> float:
    worth = {"first": 1, "second": 0}
    return sum(worth.get(ending.name, 0.5) * n for (ending,), n in results.endings.items()) / results.games


def costs(wins: Sequence[Sequence[float]]) -> list[int | None]:
    """Fits Bradley-Terry strengths, by which i beats j at odds of s[i] to s[j], and prices them.

    By Lanchester's square law a force is worth its strength times its numbers squared, so equal points buy
    equal forces when cost goes as the root of strength.
    """
    strength = {i: 1.0 for i, row in enumerate(wins) if any(row)}
    for _ in range(FITTING_ROUNDS if strength else 0):
        for i in strength:
            meetings = sum((wins[i][j] + wins[j][i]) / (strength[i] + strength[j]) for j in strength)
            strength[i] = sum(wins[i]) / meetings
        middle = geometric_mean(strength.values())
        strength = {i: each / middle for i, each in strength.items()}
    return [
        max(1, round(AVERAGE_COST * sqrt(strength[i]))) if i in strength else None for i in range(len(wins))
    ]
