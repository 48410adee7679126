"""The paired difference, and the verdict on it."""

from collections import Counter

import pytest

from wingroot.engine.game import Outcome
from wingroot.lab.analysis.compare import compare, paired
from wingroot.lab.run.batches import Results

WON, LOST = Outcome("first", 2), Outcome("second", -2)


def comparison(gained, lost, same):
    endings = Counter({(LOST, WON): gained, (WON, LOST): lost, (WON, WON): same})
    return compare(Results(+endings, began=0), ["first", "second", "draw"], seed=1)


def test_the_difference_is_the_changed_less_the_base():
    found = comparison(gained=30, lost=10, same=60)
    assert (found.base.outcomes["first"].count, found.changed.outcomes["first"].count) == (70, 90)
    assert [each.mean for each in found.difference.values()] == [0.2, -0.2, 0]
    assert found.score.mean == 0.8
    assert found.verdict.startswith("The difference is real: “first” is 20.0 percentage points more likely")


def test_the_interval_is_bonett_and_prices():
    found = paired(30, 10, 100)
    assert (found.low, found.high) == pytest.approx((0.0775, 0.3146), abs=2e-4)


def test_a_difference_within_luck_is_not_called_real():
    assert comparison(gained=12, lost=10, same=78).verdict.startswith("No real difference shows in 100 games")


def test_games_that_all_end_alike_still_leave_some_doubt():
    found = comparison(gained=0, lost=0, same=50)
    assert "no difference at all" in found.verdict
    assert found.difference["first"].low < 0 < found.difference["first"].high
