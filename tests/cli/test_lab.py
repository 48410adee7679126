"""`simulate`."""

import pytest

from tests.cli.running import answer, output, refusal

QUICK = "simulate dogfight --bots random --games 20"


def timeless(command):
    return answer(command) | {"seconds": None}


def test_the_default_is_1000_games_and_the_json_has_its_promised_shape():
    summary = answer("simulate dogfight --seed 7 --set rounds=1")
    assert summary.keys() == {"games", "seed", "decisions", "seconds", "outcomes", "score"}
    assert (summary["games"], summary["seed"], list(summary["outcomes"])) == (
        1000,
        7,
        ["first", "second", "draw"],
    )
    assert sum(share["count"] for share in summary["outcomes"].values()) == 1000
    assert all(
        share["low"] <= share["count"] / 1000 <= share["high"] for share in summary["outcomes"].values()
    )
    assert summary["score"].keys() == {"mean", "low", "high"}


def test_the_default_bot_is_the_veteran():
    assert "British (veteran)" in output("simulate dogfight --games 1")


def test_bots_go_to_the_sides_in_order():
    summary = answer("simulate dogfight --bots random,veteran --games 20 --seed 1")
    assert summary["outcomes"]["second"]["count"] >= 15
    assert summary["score"]["high"] < 0


def test_all_but_the_seconds_is_the_same_for_any_number_of_jobs():
    command = "simulate dogfight --scenario melee --bots random --games 37 --seed 3 --set guns.bursts=4"
    assert timeless(f"{command} --jobs 1") == timeless(f"{command} --jobs 2")


def test_a_fresh_seed_is_reported_and_repeats_the_run():
    first = timeless(QUICK)
    assert timeless(f"{QUICK} --seed {first['seed']}") == first


def test_more_sides_have_more_outcomes():
    assert list(answer(f"{QUICK} --aircraft camel,dr1,spad")["outcomes"]) == [
        "first",
        "second",
        "third",
        "draw",
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--games 0", "--games"),
        ("--jobs 0", "--jobs"),
        ("--bots human,ace", "no bot 'human'"),
        ("--bots vetran", "Did you mean veteran"),
        ("--bots ace,ace,ace", "2 sides"),
        ("--scenario mellee", "Did you mean melee"),
        ("--aircraft camel", "2 to 8 sides"),
        ("--aircraft camel,fokker", "say which"),
        ("--set rounds", "KEY=VALUE"),
        ("--set table.inset=19 --scenario melee --jobs 2", "past the middle"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(options, cause):
    assert cause in refusal(f"simulate dogfight --json {options}")


def test_records_that_cannot_be_written_are_refused(tmp_path):
    (tmp_path / "taken").touch()
    assert "Cannot write records" in refusal(f"{QUICK} --record", tmp_path / "taken")
