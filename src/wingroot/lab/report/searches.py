"""What the runs of many matches found: a matrix, and a tuning."""

from statistics import mean

import htpy as h

from wingroot.common.words import counted
from wingroot.engine.match import Match
from wingroot.lab.analysis.matrix import AVERAGE_COST, Matrix
from wingroot.lab.analysis.summary import Mean, share
from wingroot.lab.analysis.tune import Tuning, as_sets
from wingroot.lab.analysis.variables import SCORE
from wingroot.lab.report.findings import Finding, in_games, of_summary, percent
from wingroot.lab.report.markup import section, table
from wingroot.lab.report.plots import heat_map, intervals
from wingroot.lab.report.samples import first_of_each

# A matrix does not say which outcomes a pair had, so the search for one may be in vain.
MOST_SEARCHED = 200


def of_matrix(matrix: Matrix, first_pair: Match) -> Finding:
    names, games = matrix.aircraft, matrix.games
    ranked = sorted(_standings(matrix).items(), key=lambda each: -each[1].mean)
    shown = {at: f"{each.mean:.1%}" if matrix.partial else percent(each) for at, each in ranked}
    caption = "The row's share against the column, in per cent, with a draw as half."
    plots = []
    if not matrix.partial:  # a stopped run's pairs have had fewer games than it says
        even = share(round(games / 2), games)
        caption += f" Each is good to about {(even.high - even.low) * 50:.1f} points either way."
        cautious = "Pairs share their seeds, so to be safe each interval is as wide as a single pair's."
        labels = [names[at] for at, _ in ranked]
        plots = [intervals(cautious, labels, {"Share": [each for _, each in ranked]}, mark=0.5)]
    rows = ((names[at], shown[at], str(matrix.cost[at])) for at, _ in ranked)
    sections = [
        section("Pair by pair", heat_map(caption, names, matrix.score)),
        section(
            "Against all comers",
            *plots,
            table(("Aircraft", "Mean share", f"Suggested cost (middling is {AVERAGE_COST})"), rows),
        ),
    ]
    words = "No pair had flown from both sides."
    if ranked:
        (best, top), (_, next_best), (worst, _) = ranked[0], ranked[1], ranked[-1]
        words = f"{names[best]} did best, with {shown[best]} against the rest, and {names[worst]} worst, with"
        words += f" {shown[worst]}."
        if top.low <= next_best.high:
            words += " The intervals of the best two overlap."
    setup, searched = first_pair.setup, min(games - games // 2, MOST_SEARCHED)
    samples = [
        h.h3[f"{names[0]} (first) against {names[1]} (second)"],
        *first_of_each(first_pair, matrix.seed, searched, list(first_pair.definition.outcomes(setup)), ""),
    ]
    played = f"{'Up to ' if matrix.partial else ''}{in_games(games)} a pair"
    return Finding("Which aircraft beats which", played, words, sections, samples)


def _standings(matrix: Matrix) -> dict[int, Mean]:
    standings = {}
    for at, row in enumerate(matrix.score):
        if met := [each for other, each in enumerate(row) if other != at and each is not None]:
            bounds = share(round(mean(met) * matrix.games), matrix.games)
            standings[at] = Mean(mean(met), bounds.low, bounds.high)
    return standings


def of_tuning(tuning: Tuning, tuned: Match) -> Finding:
    target = tuning.target
    tries = sorted(tuning.tries, key=lambda each: list(each.settings.values()))
    labels = [", ".join(f"{value:g}" for value in each.settings.values()) for each in tries]
    what = "The mean score" if target.name == SCORE else f"The share of “{target.name}”"
    caption = f"{what} at each value of {', '.join(tuning.settings)}. The dashed line is the target."
    results = [each.result for each in tries]
    rows = (
        (
            ", ".join(as_sets(each.settings)),
            f"{each.games:,}",
            f"{target.shown(got.mean)} ({target.shown(got.low)} to {target.shown(got.high)})",
        )
        for each, got in zip(tries, results, strict=True)
    )
    search = section(
        "The search",
        intervals(caption, labels, {"Tries": results}, mark=target.value, shares=target.name != SCORE),
        table(("Settings", "Games", what), rows),
    )
    title, played = tuned.definition.title(tuned.setup), f"A search of {counted(len(tries), 'try', 'tries')}"
    if tuning.confirmed is None:
        return Finding(title, played, tuning.verdict, [search], [])
    check = of_summary(tuning.confirmed, tuned, "The check on fresh seeds")
    played += f" and a check of {in_games(tuning.confirmed.games)} on seed {tuning.confirmed.seed}"
    return Finding(title, played, tuning.verdict, [search, *check.sections], check.samples)
