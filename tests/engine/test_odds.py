"""Exact odds, from running a rule down every branch."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from wingroot.engine.odds import distribution


def test_a_rule_with_no_dice_is_certain():
    assert distribution(lambda dice: "calm") == {"calm": 1}


def test_two_dice_make_the_usual_triangle():
    assert distribution(lambda dice: sum(dice.roll("a test", 2))) == {
        total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)
    }


def test_later_rolls_may_depend_on_earlier_ones():
    assert distribution(lambda dice: dice.die("a card", sides=dice.die("a deck", sides=3))) == {
        1: Fraction(11, 18),
        2: Fraction(5, 18),
        3: Fraction(2, 18),
    }


@pytest.mark.parametrize(
    ("enough", "chance"),
    [(-3, "1"), (5, "1/3"), (6, "1/6"), (7, "1/6"), (8, "5/36"), (12, "1/36"), (20, "5/1296")],
)
def test_an_exploding_die_reaches_a_total_as_often_as_it_should(enough, chance):
    assert distribution(lambda dice: sum(dice.exploding("a gun", enough)) >= enough)[True] == Fraction(chance)


@pytest.mark.parametrize("enough", [0, 6, 13])
def test_an_exploding_die_still_ends_on_1_to_5_once_its_total_is_past_mattering(enough):
    assert distribution(lambda dice: dice.exploding("a gun", enough)[-1]) == dict.fromkeys(
        range(1, 6), Fraction(1, 5)
    )


@pytest.mark.parametrize("count", [0, 1, 3])
@pytest.mark.parametrize("enough", [1, 7, 30])
def test_merging_several_goes_keeps_their_odds(count, enough):
    def rule(dice):
        return min(enough, sum(dice.several(count, lambda dice: dice.die("a test"), int, enough)))

    ways = Counter(min(enough, sum(faces)) for faces in product(range(1, 7), repeat=count))
    assert distribution(rule) == {total: Fraction(each, 6**count) for total, each in ways.items()}
