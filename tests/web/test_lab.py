"""The balance lab's routes, and the process that plays its games."""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from functools import reduce
from operator import getitem

import pytest

from tests.service.positions import STRAIGHT
from tests.web.client import Api, answer, refusal
from tests.web.serving import PATIENCE, LiveServer
from wingroot.engine.dice import RandomDice
from wingroot.games import GAMES
from wingroot.lab.run.background import BackgroundRun

LAB = "/api/labs/trench"
KIND_DIE = {"die": {"faces": ["Target", "Target", "A/J", "Blank", "Target", "Target"]}}
MOST_GAMES = BackgroundRun.sizes.most
ENDLESS = {"rules": KIND_DIE, "bots": ["ace"], "games": MOST_GAMES}
WINGROOT = [sys.executable, "-m", "wingroot"]


@pytest.fixture(autouse=True)
def clear_bench(server):
    yield
    server.context.lab_run.stop()


def run_when(api, ready):
    deadline = time.monotonic() + 3 * PATIENCE
    while not ready(run := answer(api.get("/api/lab-run"))["run"]):
        assert run["state"] == "running", run
        assert time.monotonic() < deadline, run
        time.sleep(0.05)
    return run


def leaves(settings, keys=()):
    if not isinstance(settings, dict):
        return {keys}
    return {leaf for key, value in settings.items() for leaf in leaves(value, (*keys, key))}


@pytest.mark.parametrize("game", GAMES)
def test_the_form_holds_every_setting_but_names_and_scenarios(api, game):
    rules, sections = (
        answer(api.get(f"/api/boxes/{game}"))["rules"],
        answer(api.get(f"/api/labs/{game}"))["sections"],
    )
    settings = [
        each for section in sections for part in (section, *section["lines"]) for each in part["settings"]
    ]
    wanted = {keys for keys in leaves(rules) if keys[0] != "scenarios" and keys[-1] not in ("name", "short")}
    assert sorted(tuple(each["keys"]) for each in settings) == sorted(wanted)
    for each in settings:
        if each["shape"] == "row":
            assert len(each["heads"]) == len(reduce(getitem, each["keys"], rules))
        if each["kind"] == "switch":
            assert each["label"].endswith("."), each


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"rules": {"arms": {"bursts": 0}}}, "arms.bursts cannot be 0"),
        ({"rules": {"arms": {"bursts": 10}}}, "Change a rule first"),
        ({"games": MOST_GAMES + 1}, "1 to 20,000 games"),
        ({"bots": ["mymodule:MyBot"]}, "There is no bot"),
        ({"bots": ["human"]}, "There is no bot"),
        ({"scenario": "moon"}, "There is no scenario"),
    ],
)
def test_a_run_that_cannot_be_played_is_refused_with_its_cause(api, wanted, cause):
    assert cause in refusal(api.post(f"{LAB}/run", json={"rules": KIND_DIE} | wanted), 400)


@pytest.mark.parametrize("aircraft", ["", "se5a"])
def test_the_command_that_is_shown_repeats_the_run(api, aircraft):
    answer(api.post(f"{LAB}/run", json={"rules": KIND_DIE, "aircraft": aircraft, "games": 20, "seed": 3}))
    run = run_when(api, lambda run: run["state"] == "done")
    repeated = json.loads(subprocess.check_output([*WINGROOT, *shlex.split(run["command"])[1:], "--json"]))
    assert run["comparison"]["base"]["score"] != run["comparison"]["changed"]["score"]
    for which in ("base", "changed"):
        for figure in ("games", "outcomes", "score"):
            assert repeated[which][figure] == run["comparison"][which][figure]


def test_a_table_answers_while_the_one_run_goes_and_stopping_keeps_its_results(api, server, duel):
    answer(api.post(f"{LAB}/run", json=ENDLESS))
    process = server.context.lab_run.run.process
    assert os.getpriority(os.PRIO_PROCESS, process.pid) == 19
    run_when(api, lambda run: run["comparison"])
    assert duel.act(STRAIGHT)["revision"] == 2
    assert "one run at a time" in refusal(api.post(f"{LAB}/run", json=ENDLESS), 400)
    run = answer(api.post("/api/lab-run/stop"))["run"]
    assert run["state"] == "stopped"
    assert 0 < run["comparison"]["base"]["games"] < MOST_GAMES
    assert process.poll() is not None


def test_a_run_whose_process_dies_says_so(api, server):
    answer(api.post(f"{LAB}/run", json=ENDLESS))
    server.context.lab_run.run.process.kill()
    assert "broke off" in run_when(api, lambda run: run["state"] == "failed")["error"]


def test_stopping_the_server_ends_the_run(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.origin) as api:
        answer(api.post(f"{LAB}/run", json=ENDLESS))
    assert server.context.lab_run.run.process.poll() is not None


def test_killing_the_server_ends_the_run(tmp_path):
    command = [*WINGROOT, "serve", "--no-browser", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            with Api(re.search(r"http://\S+", server.stdout.readline())[0]) as api:
                answer(api.post(f"{LAB}/run", json=ENDLESS))
                run_when(api, lambda run: run["comparison"])
        finally:
            server.kill()
        # The run shares the server's stderr, which closes only when both have ended.
        assert "Traceback" not in server.communicate(timeout=PATIENCE)[1]


def test_saved_house_rules_are_played_as_house_and_download_as_a_sound_file(api, server, tmp_path):
    server.dice = RandomDice(1)  # steady dice would never find a second column for a target
    saved = answer(api.post(f"{LAB}/house-rules", json={"name": 'Kind "dé" die', "rules": KIND_DIE}))
    path = f"{LAB}/house-rules/{saved['id']}"
    file = tmp_path / "kind.toml"
    file.write_bytes(api.get(path).content)
    subprocess.run([*WINGROOT, "check", file], check=True)
    assert json.dumps(KIND_DIE["die"]["faces"]) in file.read_text()
    game = api.new_game("trench", house_rules=saved["id"])
    answer(api.post(f"{path}/delete"))
    definition = answer(game.get("/box"))
    assert definition["rules"]["die"] == KIND_DIE["die"]
    ours = [(each["id"], each["label"]) for each in definition["clauses"] if "your own rules" in each["text"]]
    assert ("T6", "house") in ours
    assert "deleted" in refusal(
        api.post("/api/games", json={"game": "trench", "house_rules": saved["id"]}), 400
    )
