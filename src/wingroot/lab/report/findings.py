"""What each kind of run found, in words, plots and tables."""

from typing import NamedTuple

import htpy as h

from wingroot.common.words import ORDINALS
from wingroot.engine.match import Match
from wingroot.lab.analysis.compare import Comparison
from wingroot.lab.analysis.summary import Mean, Summary
from wingroot.lab.report.markup import section, table
from wingroot.lab.report.plots import intervals
from wingroot.lab.report.samples import samples

SHARES = "Each outcome's share of the games. The line through a mark is its 95% interval."


class Finding(NamedTuple):
    title: str
    played: str
    words: str
    sections: list[h.Element]
    samples: list[h.Element]


def of_summary(summary: Summary, match: Match, heading: str = "How the games ended") -> Finding:
    labels, shares = _labels(match, summary), _shares(summary)
    label, commonest = max(zip(labels, shares, strict=True), key=lambda pair: pair[1].mean)
    words = (
        f"The commonest outcome was “{label}”, at {percent(commonest)}. "
        f"{_score_name(match)} averages {_points(summary.score)}."
    )
    figures = section(
        heading,
        intervals(SHARES, labels, {"Share": shares}),
        table(("Outcome", "Share"), zip([*labels, _score_name(match)], _column(summary), strict=True)),
    )
    return Finding(
        match.definition.title(match.setup),
        in_games(summary.games),
        words,
        [figures],
        [*samples(match, summary)],
    )


def of_comparison(result: Comparison, base: Match, changed: Match) -> Finding:
    labels, moves = _labels(base, result.base), list(result.difference.values())
    moved = [
        f"{each.mean * 100:+.1f} points ({each.low * 100:+.1f} to {each.high * 100:+.1f})" for each in moves
    ]
    rows = zip(
        [*labels, _score_name(base)],
        _column(result.base),
        _column(result.changed),
        [*moved, _points(result.score)],
        strict=True,
    )
    caption = "After less before, in percentage points. An interval that crosses the dashed line may be luck."
    sections = [
        section(
            "How the games ended",
            intervals(SHARES, labels, {"Before": _shares(result.base), "After": _shares(result.changed)}),
        ),
        section(
            "What the change did",
            intervals(caption, labels, {"Difference": moves}, mark=0),
            table(("Outcome", "Before", "After", "Difference"), rows),
        ),
    ]
    games = [
        h.h3["Before the change"],
        *samples(base, result.base, "base"),
        h.h3["After the change"],
        *samples(changed, result.changed, "changed"),
    ]
    played = f"{in_games(result.base.games)} each way on the same seeds"
    return Finding(base.definition.title(base.setup), played, result.verdict, sections, games)


def in_games(games: int) -> str:
    return "1 game" if games == 1 else f"{games:,} games"


def _labels(match: Match, summary: Summary) -> list[str]:
    sides = dict(zip(ORDINALS, match.definition.sides(match.setup), strict=False))
    return [f"{name}: {sides[name]}" if name in sides else name for name in summary.outcomes]


def _score_name(match: Match) -> str:
    return "The first side's lead in points" if len(match.players) > 1 else "The score"


def _shares(summary: Summary) -> list[Mean]:
    return [Mean(each.count / summary.games, each.low, each.high) for each in summary.outcomes.values()]


def _column(summary: Summary) -> list[str]:
    return [*map(percent, _shares(summary)), _points(summary.score)]


def percent(share: Mean) -> str:
    return f"{share.mean:.1%} ({share.low:.1%} to {share.high:.1%})"


def _points(score: Mean) -> str:
    return f"{score.mean:+.2f} ({score.low:+.2f} to {score.high:+.2f})"
