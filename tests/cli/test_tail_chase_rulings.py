"""`roll`, `odds` and `move` under the tail chase."""

import pytest

from tests.cli.running import answer, output, refusal

CHASE = "--rules tailchase"


@pytest.mark.parametrize(
    ("options", "result"),
    [
        ("--dice 5,4", (7, True, None)),
        ("--dice 5,4,3", (7, True, "controls")),
        ("--dice 5,4 --head-on", (3, False, None)),
        ("--head-on --skill -2 --dice 5,4", (2, False, None)),
        ("--dice 5,4 --structure 7", (7, False, None)),
    ],
)
def test_a2_a4_a_burst_is_halved_head_on_and_a_heavy_one_is_critical(options, result):
    rolled = answer(f"roll dogfight shot {CHASE} --range 2 {options}")
    assert (rolled["damage"], rolled["critical"], rolled["critical_hit"]) == result


def test_the_odds_of_a_heavy_burst_and_of_archie():
    shot = f"odds dogfight shot {CHASE} --guns 1 --range 1"
    assert (answer(shot)["heavy"], answer(f"{shot} --head-on")["heavy"]) == ("1/3", "1/9")
    # A 5, but not a 6: that one rolls again, and kills.
    assert answer(f"{shot} --structure 5")["critical"] == "1/6"
    assert answer("odds dogfight shot --guns 1 --skill 1 --range 4")["damage"]["0"] == "1/2"


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ("camel 1 L120", None),
        ("dr1 1 L90 1 R45", "A1"),
        ("dr1 --tailed 1 L90 2", None),
        ("camel --tailed 1 L90 1", "A3"),
        ("camel --tailed 1 L20 1 L20 1", "A3"),
        ("dr1 --critical controls 1 L90 2", "A4"),
        ("dr1 --critical engine,pilot 4", None),
        ("dr1 --critical engine 5", "D10"),
    ],
)
def test_a1_a3_a4_a_move_is_judged_by_what_is_left_to_it(options, rule):
    assert answer(f"move dogfight {CHASE} --aircraft {options}").get("rule") == rule


def test_without_the_preset_its_options_change_nothing_and_say_so():
    shot, move = "roll dogfight shot --range 2 --dice 5,4", "move dogfight --aircraft dr1 1 L90 1 R45"
    for plain, more in ((shot, "--head-on"), (move, "--tailed"), (move, "--critical controls")):
        assert answer(f"{plain} {more}") == answer(plain)
        assert "changes nothing" in output(f"{plain} {more}")
    assert "engine" in refusal(f"{move} --critical enjin")
