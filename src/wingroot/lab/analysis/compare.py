"""What a change of rules does, from the same games played with it and without."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from wingroot.common.words import counted, listed
from wingroot.lab.analysis.summary import Mean, Summary, Z, mean, summarise
from wingroot.lab.run.batches import Results


class Comparison(Struct, frozen=True, omit_defaults=True):
    base: Summary
    changed: Summary
    difference: dict[str, Mean]
    """Changed less base, for each outcome's share."""
    score: Mean
    verdict: str
    partial: bool = False


def paired(gained: int, lost: int, games: int, z: float = Z) -> Mean:
    """Bonett and Price's interval for a paired difference of shares, which holds when few games differ."""
    more, fewer = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    half = z * sqrt((more + fewer - (more - fewer) ** 2) / (games + 2))
    figures = (gained - lost) / games, max(-1, more - fewer - half), min(1, more - fewer + half)
    return Mean(*(round(each, 6) for each in figures))


def compare(results: Results, outcomes: Iterable[str], seed: int) -> Comparison:
    """`results` are of a trial of two matches: the base, then the changed."""
    names, games, pairs = list(outcomes), results.games, results.endings.items()
    moves = {
        name: (
            sum(n for (was, now), n in pairs if now.name == name != was.name),
            sum(n for (was, now), n in pairs if was.name == name != now.name),
        )
        for name in names
    }
    total, squares = (
        sum((now.score - was.score) ** power * n for (was, now), n in pairs) for power in (1, 2)
    )
    score = mean(games, total, squares)
    difference = {name: paired(*move, games) for name, move in moves.items()}
    base, changed = (summarise(results, names, seed, match) for match in (0, 1))
    return Comparison(
        base,
        changed,
        difference,
        score,
        _verdict(moves, score, games, same=all(was == now for (was, now), _ in pairs)),
    )


def _verdict(moves: dict[str, tuple[int, int]], score: Mean, games: int, same: bool) -> str:
    if same:
        return (
            f"The change made no difference at all: all {counted(games, 'game')} ended as before. Check that"
            " what you changed is in play in this scenario, with these aircraft."
        )
    # Several figures are tested at once, so each gets a wider interval than 95% (Bonferroni's correction).
    z = NormalDist().inv_cdf(1 - 0.025 / (len(moves) + 1))
    findings = []
    for name, move in moves.items():
        change = paired(*move, games, z)
        if change.low > 0 or change.high < 0:
            findings.append(
                f"“{name}” is {abs(change.mean) * 100:.1f} percentage points"
                f" {'more' if change.mean > 0 else 'less'} likely"
            )
    if games > 1 and abs(score.mean) > (score.high - score.mean) * z / Z:
        findings.append(f"the score {'rises' if score.mean > 0 else 'falls'} by {abs(score.mean):.2f}")
    if findings:
        return f"The difference is real: {listed(findings)}."
    widest = max(
        max(-change.low, change.high) for change in (paired(*move, games) for move in moves.values())
    )
    return (
        f"No real difference shows in {counted(games, 'game')}. Any that there is moves no outcome by more"
        f" than about {widest * 100:.1f} percentage points."
    )
