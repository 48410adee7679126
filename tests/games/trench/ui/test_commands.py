"""Rulings, odds and labels, as a user asks for them."""

from fractions import Fraction

import pytest

from tests.cli.running import answer, refusal

LOADED = """--set 'die.faces=["D", "Blank", "Blank", "Target", "Target", "Target"]'"""


def roll(options):
    rolled = answer(f"roll trench attack {options}")
    return [rolled[key] for key in ("destroyed", "hits_taken", "jams", "duds")]


def labels(options=""):
    return {(each["id"], each["label"]) for each in answer(f"rules trench {options}")}


@pytest.mark.parametrize(("weapon", "n"), [("guns", 1), ("guns", 2), *(("bombs", n) for n in (1, 3, 4, 12))])
def test_the_check_values_come_out_exactly(weapon, n):
    any_of_two, clean = 1 - Fraction(2, 3) ** n, Fraction(4, 6) ** n - Fraction(2, 6) ** n
    odds = answer(f"odds trench attack --{weapon} {n}")
    assert odds == {"destroyed": str(any_of_two), "damaged": str(any_of_two), "clean": str(clean)}


def test_t6_a_d6_reads_d_d_aj_blank_target_target():
    assert [roll(f"--guns 1 --dice {face}") for face in range(1, 7)] == [
        [False, 1, 0, 0],
        [False, 1, 0, 0],
        [False, 0, 1, 0],
        [False, 0, 0, 0],
        [True, 0, 0, 0],
        [True, 0, 0, 0],
    ]


def test_t8_every_die_of_a_ruling_counts():
    assert roll("--bombs 4 --dice 6,3,1,2") == [True, 2, 0, 1]


def test_t6_changed_faces_change_the_rolls_and_the_odds_and_are_not_called_printed():
    assert roll(f"--guns 2 --dice 4,3 {LOADED}") == [True, 0, 0, 0]
    odds = answer(f"odds trench attack --guns 2 {LOADED}")
    assert odds == {"destroyed": "3/4", "damaged": "11/36", "clean": "7/12"}
    assert ("T6", "printed") not in labels(LOADED)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--guns 2 --dice 5", "1 more die"),
        ("--guns 1 --dice 1,2,3,4", "too many"),
        ("--guns 1 --dice 7", "7"),
        ("--guns 1 --bombs 1", "T5"),
        ("", "--guns"),
        ("--guns -1", "guns"),
        ("""--guns 1 --set 'die.faces=["D"]'""", "die.faces"),
        (f"--guns 1 {LOADED.replace('Blank', 'Blink')}", "Blink"),
    ],
)
def test_a_bad_ruling_is_refused_with_its_cause(options, cause):
    assert cause.lower() in refusal(f"roll trench attack {options}").lower()


def test_the_labels_are_those_of_the_rules_page():
    def labelled(label):
        return {rule for rule, given in labels() if given == label}

    assert labelled("printed") == {"Aircraft", *(f"T{n}" for n in range(1, 8))}
    assert labelled("reading") == {"T1", "T2", "T3", "T8"}
    assert labelled("house") >= {"T6", *(f"T{n}" for n in range(9, 18)), *(f"X{n}" for n in range(1, 10))}
