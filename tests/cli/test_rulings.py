"""`roll`, `odds` and `move`."""

import pytest

from tests.cli.running import answer, output, refusal


@pytest.mark.parametrize(
    ("options", "damage", "jammed"),
    [
        ("--range 3 --dice 6,3,2", 8, 0),
        ("--range=2.1 --skill 1 --dice 1,5", 3, 1),
        ("--dice 1,1 --range 1 --skill 5", 0, 2),
        ("--range 1 --guns 1 --structure 3 --dice 6,6,6,2", 19, 0),
        ("--range 3 --guns 4 --dice '2, 3, 4, 1'", 6, 1),
        ("--range 3 --dice 6,1,5 --set jam_on_reroll=true", 2, 1),
        ("--range 3 --dice 2,5 --set modifiers_per_gun=true", 2, 0),
    ],
)
def test_roll_resolves_a_shot_with_the_given_dice(options, damage, jammed):
    rolled = answer(f"roll dogfight shot {options}")
    assert (rolled["damage"], rolled["jammed"]) == (damage, jammed)


def test_roll_without_dice_rolls_its_own_and_a_seed_repeats():
    rolls = [answer(f"roll dogfight shot --range 1 --guns 4 --seed {seed}") for seed in (0, 0, 1)]
    assert rolls[0] == rolls[1] != rolls[2]


def test_odds_are_exact_strings_capped_at_structure():
    assert answer("odds dogfight shot --range 3 --guns 1 --structure 3") == {
        "kill": "1/6",
        "damage": {"0": "1/2", "1": "1/6", "2": "1/6", "3": "1/6"},
    }
    assert answer("odds dogfight shot --range 0 --guns 1 --structure 2")["damage"]["1"] == "0"


def test_a_shot_has_two_guns_no_skill_and_a_target_of_12_unless_told():
    assert answer("odds DOG Shot --range 3") == answer(
        "odds dogfight shot --range 3 --guns 2 --skill 0 --structure 12"
    )


def test_a_procedures_own_options_are_in_the_help():
    assert "--structure" in output("odds dogfight --help")


def test_move_gives_the_end_measured_from_the_start():
    assert answer("move dogfight --aircraft dr1 '1 L45 1 R90'") == {
        "verdict": "legal",
        "spent": 5,
        "ahead": pytest.approx(1.707107),
        "right": pytest.approx(-0.707107),
        "turned": 45,
    }


@pytest.mark.parametrize(
    ("path", "verdict", "rule", "spent"),
    [("4", "stall", "D10", 4), ("6", "illegal", "D10", 6), ("L45 4", "illegal", "D7", 5)],
)
def test_move_exits_0_whatever_the_verdict(path, verdict, rule, spent):
    judged = answer("move dogfight --aircraft camel", path)
    assert (judged["verdict"], judged["rule"], judged["spent"]) == (verdict, rule, spent)
    assert f"({rule})" in output("move dogfight --aircraft camel", path)


@pytest.mark.parametrize("name", ["se5a", "SE 5a", "S.E.5A", "5a"])
def test_an_aircraft_is_named_in_any_case_or_by_a_unique_part(name):
    assert answer("move dogfight 7 --aircraft", name)["verdict"] == "legal"


def test_move_plays_by_changed_rules():
    assert answer("move dogfight 6 --aircraft camel --set aircraft.camel.move=6")["verdict"] == "legal"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("roll dogfight shot --range 3 --dice 6,3", "Too few dice"),
        ("roll dogfight shot --range 3 --dice ''", "Too few dice"),
        ("roll dogfight shot --range 3 --dice 2,3,4", "Too many dice"),
        ("roll dogfight shot --range 3 --dice 7,3", "cannot show 7"),
        ("roll dogfight shot --range 3 --dice 0,3", "cannot show 0"),
        ("roll dogfight shot --range 3 --dice 2,x", "'x'"),
        ("roll dogfight shoot --range 3", "Did you mean shot"),
        ("roll dogfight", "Name a procedure"),
        ("odds", "Name a game"),
        ("odds dogfight shot", "--range is needed"),
        ("odds dogfight shot --range", "--range needs a value"),
        ("odds dogfight shot --range -1", "--range cannot be '-1'"),
        ("odds dogfight shot --range nan", "--range cannot be 'nan'"),
        ("odds dogfight shot --range 3 --guns 5", "at most 4"),
        ("odds dogfight shot --range 3 --guns 1.5", "whole number"),
        ("odds dogfight shot --range 3 --structure 0", "at least 1"),
        ("odds dogfight shot --rnage 3 --json", "Did you mean --range"),
        ("move dogfight --aircraft camle 5", "Did you mean camel"),
        ("move dogfight --aircraft sopwith 5", "Sopwith Pup"),
        ("move dogfight --aircraft camel '1 X45'", "'X45'"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(command, cause):
    assert cause in refusal(command)
