"""A user's class plays in the lab, and nowhere else."""

import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from tests.cli.running import answer, output, refusal
from tests.games.common import match_of
from wingroot.common.errors import BadInput
from wingroot.lab.run.executors import Processes
from wingroot.lab.run.trials import run_trial
from wingroot.lab.run.user_bots import with_own_bots

DUEL = match_of("dogfight", "duel")
MANUAL = (Path(__file__).parents[3] / "docs/tinkering/bots.md").read_text(encoding="utf-8")
(EAGER,) = re.findall(r"(?s)```python\n(class .*?)```", MANUAL)
CHOOSE = "class Bot:\n  def choose(self, view, options, chance):\n    "


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield (tmp_path / "mybots.py").write_text
    sys.modules.pop("mybots", None)


def against_random(name):
    return replace(DUEL, definition=with_own_bots(DUEL.definition, [name, "random"]), seats=(name, "random"))


def test_the_manuals_bot_plays_the_same_games_in_worker_processes(write):
    write(EAGER)
    match = against_random("mybots:Eager")
    alone, shared = (run_trial([match], 40, 3, executor) for executor in (None, Processes(2)))
    assert (alone.endings, alone.decisions) == (shared.endings, shared.decisions)
    assert alone.decisions != run_trial([DUEL], 40, 3).decisions
    assert match.definition.best_bot == "ace"


def test_the_manuals_command_runs(write):
    write(EAGER)
    (command,) = re.findall(r"(?m)^wingroot (simulate .*)$", MANUAL)
    assert answer(command)["games"] == 200


def test_a_bot_that_asks_for_the_game_is_given_it(write):
    write(CHOOSE + "return 0\n  def __init__(self, game):\n    Bot.game = game")
    match = against_random("mybots:Bot")
    match.bot("mybots:Bot")
    assert sys.modules["mybots"].Bot.game is match.game


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("nobots:Bot", "", "There is no module nobots"),
        ("mybots.py:Bot", "", "as mymodule:MyBot"),
        ("mybots:", "", "as mymodule:MyBot"),
        ("mybots:Bot", "import nonesuch", "could not be loaded: .*nonesuch"),
        ("mybots:Bot", "def", "SyntaxError.*line 1"),
        ("mybots:Bot", "", "has no class Bot"),
        ("mybots:Bot", "class Bot: pass", "has no method choose"),
        ("mybots:Bot", CHOOSE + "pass\n  def __init__(self, a, b): pass", "could not be made: TypeError"),
        ("mybots:Bot", CHOOSE + "return -1", "chose -1, but must return an index"),
        ("mybots:Bot", CHOOSE + "return len(options)", "must return an index"),
        ("mybots:Bot", CHOOSE + "return options[0]", "chose Fly"),
        ("mybots:Bot", CHOOSE + "return 1 / 0", r"ZeroDivisionError.*\(mybots.py, line 3\)"),
        ("mybots:Bot", CHOOSE + "raise SystemExit", "failed: SystemExit"),
    ],
)
def test_a_faulty_bot_gets_a_sentence_that_names_the_cause(write, name, text, words):
    write(text)
    with pytest.raises(BadInput, match=words):
        run_trial([against_random(name)], 1, 1)


def test_a_fault_in_a_worker_process_comes_back_as_the_same_sentence(write, tmp_path):
    (tmp_path / "faulty.py").write_text(CHOOSE + "return 1 / 0")
    with pytest.raises(BadInput, match="faulty:Bot failed: ZeroDivisionError"):
        run_trial([against_random("faulty:Bot")], 4, 1, Processes(2))


def test_a_bots_name_in_a_record_or_a_seat_loads_nothing(write, tmp_path):
    write(EAGER)
    run_trial([against_random("mybots:Eager")], 1, 1, folder=tmp_path)
    del sys.modules["mybots"]
    assert output("replay", tmp_path / "1.json")
    assert "no bot" in refusal("play dogfight --bots mybots:Eager")
    with pytest.raises(KeyError):
        run_trial([replace(DUEL, seats=("mybots:Eager", "random"))], 1, 1)
    assert "mybots" not in sys.modules
