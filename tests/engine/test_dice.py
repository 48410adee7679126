"""Random, given and witnessed dice."""

from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from wingroot.common.errors import BadInput
from wingroot.engine.dice import GivenDice, NeedRoll, RandomDice, Roll, Witnessed
from wingroot.engine.odds import distribution


@pytest.mark.parametrize("sides", [2, 6, 10])
def test_random_dice_show_each_face_about_equally(sides):
    counts = Counter(RandomDice(1).roll("a test", 1000 * sides, sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(880 < count < 1120 for count in counts.values())


@pytest.mark.parametrize("seed", [0, 7, "dice 1 1"])
def test_a_seed_repeats(seed):
    assert RandomDice(seed).roll("a test", 40) == RandomDice(seed).roll("a test", 40)


def test_live_dice_do_not_repeat():
    assert RandomDice().roll("a test", 40) != RandomDice().roll("a test", 40)


def test_given_faces_come_in_order():
    dice = GivenDice([3, 6, 6, 1, 10, 2])
    assert (dice.die("a"), dice.exploding("b", enough=1), dice.die("c", sides=10), dice.left) == (
        3,
        (6, 6, 1),
        10,
        1,
    )


def test_when_given_faces_run_out_the_dice_wanted_are_named():
    with pytest.raises(NeedRoll, match=r"2 more dice \(d8\) for the weather") as need:
        GivenDice([4]).roll("the weather", 3, sides=8)
    assert (need.value.why, need.value.count, need.value.sides) == ("the weather", 2, 8)


@pytest.mark.parametrize("face", [0, 7, -1])
def test_a_face_that_the_die_lacks_is_bad_input(face):
    with pytest.raises(BadInput, match=f"cannot show {face}"):
        GivenDice([face]).die("a gun")


def test_a_witness_writes_down_every_face_and_what_it_was_for():
    dice = Witnessed(GivenDice([6, 2, 4, 9]))
    dice.exploding("a gun", enough=1)
    dice.roll("a card", 2, sides=10)
    assert dice.rolls == [
        Roll("a gun", (6,)),
        Roll("a gun, to add to its 6", (2,)),
        Roll("a card", (4, 9), 10),
    ]


def test_a_pool_is_one_roll_and_an_empty_pool_is_none():
    dice = Witnessed(GivenDice([5, 1]))
    assert (dice.pool("nothing", 0, bool), dice.pool("Archie", 2, bool)) == ((), (5, 1))
    assert dice.rolls == [Roll("Archie", (5, 1))]


def test_the_odds_of_a_large_pool_are_binomial():
    odds = distribution(lambda dice: sum(face > 4 for face in dice.pool("", 12, lambda face: face > 4)))
    assert odds == {hits: Fraction(comb(12, hits) * 2 ** (12 - hits), 3**12) for hits in range(13)}
