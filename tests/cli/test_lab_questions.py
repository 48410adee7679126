"""`compare`, `matrix` and `tune`, and stopping any run early."""

import json
import signal
import sys

import pytest

from tests.cli.running import answer, output, refusal, run
from wingroot.cli.lab import running
from wingroot.lab.run.trials import run_trials

QUICK = "dogfight --bots random --seed 3"
COMPARE = f"compare {QUICK} --games 12 --set guns.bursts=1"
MATRIX = f"matrix {QUICK} --games 7 --aircraft camel,pup,taube"
TUNE = f"tune {QUICK} --games 8 --vary rounds=1..9 --target draw=0.8 --tries 4"


def timeless(value):
    if isinstance(value, dict):
        return {key: timeless(each) for key, each in value.items() if key != "seconds"}
    return value


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("dogfight", "guns.bursts=1"),
        ("patrol", "flight.burn=30"),
        ("trench", "mission.loss=9"),
    ],
)
def test_a_comparison_is_the_two_simulations_on_one_seed(game, change):
    options = f"{game} --bots random --seed 3 --games 12"
    found = timeless(answer(f"compare {options} --set {change}"))
    assert found["base"] == timeless(answer(f"simulate {options}"))
    assert found["changed"] == timeless(answer(f"simulate {options} --set {change}"))
    assert found["difference"].keys() == found["base"]["outcomes"].keys()


def test_a_rules_file_is_the_base_of_a_comparison(tmp_path):
    (tmp_path / "mine.toml").write_text('game = "dogfight"\nguns.bursts = 1')
    assert "no difference at all" in output(f"{COMPARE} --rules", tmp_path / "mine.toml")


def test_a_matrix_has_every_type_and_its_shares_add_up():
    found = answer(f"matrix {QUICK} --games 3 --set rounds=4")
    assert len(found["aircraft"]) == len(found["cost"]) == 10
    assert all(found["score"][i][j] + found["score"][j][i] == 1 for i in range(10) for j in range(10))


def test_a_roster_limits_the_matrix_and_the_better_type_costs_more(tmp_path):
    (tmp_path / "mine.csv").write_text(
        "name,structure,move,to_45,to_90,to_180,front,rear\nKite,2,4,2,3,4,1,0\nBrute,40,6,1,2,4,2,0\n"
    )
    found = answer(
        "matrix dogfight --seed 1 --games 10 --roster", tmp_path / "mine.csv", "--record", tmp_path
    )
    assert found["aircraft"] == ["Kite", "Brute"]
    assert found["score"][1][0] > 0.7
    assert found["cost"][0] < 100 < found["cost"][1]
    assert [len(list((tmp_path / leg).iterdir())) for leg in ("kite-brute", "brute-kite")] == [5, 5]


def test_the_sortie_has_a_matrix_too():
    assert len(answer("matrix sortie --bots random --seed 1 --games 2 --aircraft p-51,me262")["score"]) == 2


def test_a_type_that_cannot_fly_a_raid_is_left_out_of_the_matrix_with_a_word(tmp_path):
    (tmp_path / "mine.csv").write_text(
        "name,mph,range miles,class\nHare,400,900,piston\nHound,350,900,piston\nSquib,590,25,piston\n"
    )
    ran = run("matrix sortie --bots random --seed 1 --games 2 --json --roster", tmp_path / "mine.csv")
    assert json.loads(ran.out)["aircraft"] == ["Hare", "Hound"]
    assert "Left out 'Squib'" in ran.err


def test_a_tuning_is_confirmed_by_a_simulation_on_another_seed():
    found = timeless(answer(TUNE))
    seed, rounds = found["confirmed"]["seed"], found["settings"]["rounds"]
    assert seed != 3
    again = answer(f"simulate dogfight --bots random --games 8 --seed {seed} --set rounds={rounds}")
    assert found["confirmed"] == timeless(again)


def test_a_target_out_of_reach_is_said_in_words_and_json():
    command = f"tune {QUICK} --games 8 --vary rounds=1..2 --target score=50"
    found = answer(command)
    assert (found["reached"], found["out_of_reach"]) == (False, True)
    assert "out of reach" in output(command)


@pytest.mark.parametrize("command", [COMPARE, MATRIX, TUNE])
def test_all_but_the_seconds_is_the_same_for_two_jobs(command):
    assert timeless(answer(command)) == timeless(answer(f"{command} --jobs 2"))


@pytest.mark.parametrize("command", [f"simulate {QUICK} --games 5", COMPARE, MATRIX, TUNE])
def test_a_report_holds_the_command_that_repeats_it(command, tmp_path):
    output(f"{command} --report", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f"wingroot {command}" in page.replace("</span><span>", "")


def interrupt_after(monkeypatch, batches):
    left = iter(range(batches))

    def interrupted(*arguments):
        for results in run_trials(*arguments):
            if next(left, None) is None:
                signal.raise_signal(signal.SIGINT)
            yield results

    monkeypatch.setattr(running, "run_trials", interrupted)
    monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)


@pytest.mark.parametrize(
    ("command", "batches"), [(f"simulate {QUICK}", 5), (COMPARE, 5), (MATRIX, 10), (TUNE, 30)]
)
def test_ctrl_c_gives_the_results_so_far_marked_as_partial(command, batches, monkeypatch, tmp_path):
    interrupt_after(monkeypatch, batches)
    stopped = run(f"{command} --json")
    assert (stopped.code, json.loads(stopped.out)["partial"]) == (130, True)
    interrupt_after(monkeypatch, batches)
    assert run(f"{command} --report", tmp_path / "report.html").out.startswith("Stopped early")


def test_ctrl_c_before_any_result_says_so(monkeypatch):
    interrupt_after(monkeypatch, 0)
    assert run(COMPARE) == (130, "", "Stopped before there were any results.\n")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("compare dogfight", "--set KEY=VALUE"),
        ("compare dogfight --set round=3", "Did you mean rounds"),
        ("compare dogfight --set rounds=3 --report no/such/folder.html", "no folder"),
        ("matrix trench", "two sides"),
        ("matrix dogfight --aircraft camel,camel", "2 to 40 different types"),
        ("tune dogfight --vary rounds=3 --target score=0", "KEY=LOW..HIGH"),
        ("tune dogfight --vary rounds=1..nan --target score=0", "KEY=LOW..HIGH"),
        ("tune dogfight --vary rounds=9..3 --target score=0", "less than"),
        ("tune dogfight --vary rounds=1.5..3 --target score=0", "whole number"),
        ("tune dogfight --vary jam_on_reroll=0..1 --target score=0", "true or false"),
        ("tune dogfight --vary rounds=1..3 --vary Rounds=2..5 --target score=0", "twice"),
        ("tune dogfight --vary rounds=1..3 --target frist=0.5", "Did you mean first"),
        ("tune dogfight --vary rounds=1..3 --target first=50", "between 0 and 1"),
        ("tune dogfight --vary rounds=1..3 --target first", "OUTCOME=SHARE"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(command, cause):
    assert cause in refusal(command)
