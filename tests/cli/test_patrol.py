"""The patrol at the command line."""

from fractions import Fraction

import pytest

from tests.cli.running import answer, output, refusal


def test_the_command_odds_are_the_check_values():
    odds = answer("odds patrol command")["cards"]
    assert {cards: Fraction(each) * 7776 for cards, each in odds.items()} == {"1": 6250, "2": 1250, "3": 276}


def test_the_take_off_odds_are_the_check_values():
    odds = answer("odds patrol takeoff")["result"]
    assert {total: Fraction(each) * 1296 for total, each in odds.items() if int(total) < 2} == {
        "-1": 1,
        "0": 2,
        "1": 7,
    }


@pytest.mark.parametrize(("faces", "result"), [("1,1,1,1", -1), ("5,6,3,4", 6), ("6,6,1,2", 3)])
def test_roll_takes_the_weather_dice_and_then_the_take_off(faces, result):
    assert answer(f"roll patrol takeoff --dice {faces}")["result"] == result


@pytest.mark.parametrize(
    ("faces", "cards", "wiped"), [("1,2,3,4,6", 1, False), ("6,2,3,4,6", 2, False), ("6,6,6,6,1", 3, True)]
)
def test_roll_counts_the_cards_that_the_command_dice_draw(faces, cards, wiped):
    rolled = answer(f"roll patrol command --dice {faces}")
    assert (rolled["cards"], rolled["wiped"]) == (cards, wiped)


@pytest.mark.parametrize("faces", ["1,2,3,4", "1,2,3,4,5,6"])
def test_too_few_or_too_many_command_dice_are_refused(faces):
    assert "die" in refusal(f"roll patrol command --dice {faces}").replace("dice", "die")


def test_a_patrol_can_be_flown_to_its_end_by_letters_alone(tmp_path):
    said = output("play patrol --scenario 1 --seed 1 --data", tmp_path, typed="xyzzy\n" + "a\n" * 300)
    assert "xyzzy" in said
    assert "Dogger Bank" in said
    assert "gallons" in said
    assert "The game is saved" not in said
