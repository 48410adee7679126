"""The lab's answers, for people."""

import shlex
from collections.abc import Iterator

from wingroot.common.words import ORDINALS, counted
from wingroot.engine.match import Match
from wingroot.lab.analysis.compare import Comparison
from wingroot.lab.analysis.matrix import AVERAGE_COST, Matrix
from wingroot.lab.analysis.summary import Summary, share
from wingroot.lab.analysis.tune import Tuning, as_sets


def _labels(match: Match, summary: Summary) -> dict[str, str]:
    """Each outcome's, padded to one width."""
    sides = zip(ORDINALS, match.definition.sides(match.setup), match.players, strict=False)
    players = {place: f"{place}: {side} ({seat})" for place, side, seat in sides}
    labels = {name: players.get(name, name) for name in summary.outcomes}
    width = max(map(len, labels.values()))
    return {name: label.ljust(width) for name, label in labels.items()}


def _heading(match: Match, summary: Summary, each: str = "") -> str:
    played = f"{counted(summary.games, 'game')}{each}, seed {summary.seed}, in {summary.seconds:.1f} s"
    return f"{match.definition.title(match.setup)}: {played}. Ranges are 95% intervals."


def _score(match: Match) -> str:
    return "The first side's lead in points" if len(match.players) > 1 else "The score"


def of_summary(match: Match, summary: Summary) -> Iterator[str]:
    yield _heading(match, summary)
    for name, label in _labels(match, summary).items():
        each = summary.outcomes[name]
        yield f"  {label}  {each.count / summary.games:6.1%}  ({each.low:.1%} to {each.high:.1%})"
    score = summary.score
    yield f"{_score(match)} averages {score.mean:+.2f} ({score.low:+.2f} to {score.high:+.2f})."


def of_comparison(match: Match, comparison: Comparison) -> Iterator[str]:
    base, changed, score = comparison.base, comparison.changed, comparison.score
    labels = _labels(match, base)
    yield _heading(match, base, " each way")
    yield f"  {'':{max(map(len, labels.values()))}}    Base  Changed  Difference, in percentage points"
    for name, label in labels.items():
        was, now = (each.outcomes[name].count / each.games for each in (base, changed))
        by = comparison.difference[name]
        yield (
            f"  {label}  {was:6.1%}  {now:7.1%}  {by.mean * 100:+5.1f} ({by.low * 100:+.1f} to"
            f" {by.high * 100:+.1f})"
        )
    yield (
        f"{_score(match)} goes from {base.score.mean:+.2f} to {changed.score.mean:+.2f}, a change of"
        f" {score.mean:+.2f} ({score.low:+.2f} to {score.high:+.2f})."
    )
    yield comparison.verdict


def of_matrix(matrix: Matrix) -> Iterator[str]:
    order = sorted(range(len(matrix.aircraft)), key=lambda i: -(matrix.cost[i] or 0))
    width = max(map(len, matrix.aircraft))
    yield f"{counted(matrix.games, 'game')} a pair, seed {matrix.seed}, in {matrix.seconds:.1f} s."
    yield "Each row's percentage against each column, with a draw as half."
    yield f"{'':{width + 4}}  Cost " + "".join(f"{place:4}" for place in range(1, len(order) + 1))
    for place, i in enumerate(order, 1):
        shares = (None if i == j else matrix.score[i][j] for j in order)
        cells = "".join("   ·" if each is None else f"{each * 100:4.0f}" for each in shares)
        yield f"{place:2}  {matrix.aircraft[i]:{width}}  {matrix.cost[i] or '·':>4} {cells}"
    even = share(matrix.games // 2, matrix.games)
    if not matrix.partial:
        yield f"Each is good to about {(even.high - even.low) * 50:.0f} either way."
    yield f"A middling aircraft of these costs {AVERAGE_COST} points."


def of_tuning(match: Match, tuning: Tuning) -> Iterator[str]:
    yield f"Tried {counted(len(tuning.tries), 'setting')}, on seed {tuning.seed}:"
    for each in sorted(tuning.tries, key=lambda each: list(each.settings.values())):
        result = f"{tuning.target.name} {tuning.target.shown(each.result.mean)}"
        yield f"  {', '.join(as_sets(each.settings))}: {result} in {counted(each.games, 'game')}"
    if tuning.confirmed is not None:
        yield from of_summary(match, tuning.confirmed)
    yield tuning.verdict
    if tuning.reached:
        yield "To play so, add: " + " ".join(
            f"--set {shlex.quote(each)}" for each in as_sets(tuning.settings)
        )
