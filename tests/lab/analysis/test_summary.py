"""The 95% intervals."""

from collections import Counter
from math import sqrt
from statistics import fmean, stdev

import pytest

from wingroot.engine.game import Outcome
from wingroot.lab.analysis.summary import Mean, share, summarise
from wingroot.lab.run.batches import Results


def results_of(endings):
    return Results(Counter({(ending,): count for ending, count in endings.items()}), began=0)


@pytest.mark.parametrize(
    ("count", "games", "low", "high"), [(512, 1000, 0.481, 0.543), (0, 10, 0, 0.278), (10, 10, 0.722, 1)]
)
def test_a_share_has_wilsons_interval(count, games, low, high):
    found = share(count, games)
    assert (found.low, found.high) == pytest.approx((low, high), abs=5e-4)


def test_outcomes_are_counted_by_name_and_the_score_has_the_interval_of_its_mean():
    endings = Counter({Outcome("first", 2): 30, Outcome("first", 5): 10, Outcome("second", -2): 60})
    summary = summarise(results_of(endings), ["first", "second", "draw"], seed=1)
    scores = [ending.score for ending in endings.elements()]
    middle, half = fmean(scores), 1.96 * stdev(scores) / sqrt(100)
    assert {name: each.count for name, each in summary.outcomes.items()} == {
        "first": 40,
        "second": 60,
        "draw": 0,
    }
    score = summary.score
    assert (score.mean, score.low, score.high) == pytest.approx(
        (middle, middle - half, middle + half), abs=1e-4
    )


def test_one_game_can_be_summarised():
    assert summarise(results_of({Outcome("first", 2): 1}), ["first"], 1).score == Mean(2, 2, 2)
