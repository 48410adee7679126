"""The lab's commands play whole tours."""

import json

from tests.cli.running import answer, output, refusal

SHORT = "squadron --seed 3 --games 4 --set tour.missions=3"


def test_each_squadron_is_commanded_and_flown_by_its_own_bot(tmp_path):
    found = answer(f"simulate {SHORT} --bots veteran,random --record {tmp_path}")
    assert list(found["outcomes"]) == ["first", "second", "draw"]
    assert sum(each["count"] for each in found["outcomes"].values()) == found["games"] == 4
    steps = json.loads((tmp_path / "1.json").read_text())["steps"]
    teams = [step["action"] for step in steps if (step.get("action") or {}).get("lines")]
    assert {(team["lines"][0] // 6, team["flown_by"]) for team in teams} == {(0, "veteran"), (1, "random")}


def test_the_sides_are_named():
    assert "second: German (random)" in output(f"simulate {SHORT} --bots random")


def test_compare_and_tune_change_a_tours_rules():
    found = answer(f"compare {SHORT} --bots random")
    assert found["changed"]["decisions"] < found["base"]["decisions"] / 3
    tuned = answer(f"tune {SHORT} --bots random --vary missions.sweep.worth=1..9 --target score=0 --tries 2")
    assert list(tuned["settings"]) == ["missions.sweep.worth"]


def test_a_tour_has_no_matrix():
    assert "Try simulate or compare" in refusal("matrix squadron")
