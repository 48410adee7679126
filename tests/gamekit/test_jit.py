"""The bots where numba cannot help."""

import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from wingroot.engine.match import Match, choose_setup
from wingroot.gamekit.jit import compiled
from wingroot.games import load_game
from wingroot.lab.run.playing import play_recorded
from wingroot.settings.load import with_changes

WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = None
from tests.gamekit.test_jit import moves
print(moves(sys.argv[1]))
"""


def moves(name, seed=1):
    definition = load_game(name)
    rules = with_changes(definition)
    match = Match(definition, rules, choose_setup(definition, rules), ("ace", "veteran"))
    return msgspec.json.encode([step.action for step in play_recorded(match, seed, 1)]).decode()


@pytest.mark.parametrize("name", ["dogfight", "sortie"])
def test_without_numba_the_bots_make_the_same_moves(name):
    command = [sys.executable, "-c", WITHOUT_NUMBA, name]
    plain = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert plain.strip() == moves(name)


def test_a_search_runs_where_no_cache_can_be_written(monkeypatch):
    caching = pytest.importorskip("numba.core.caching")

    def refuse(_):
        raise PermissionError

    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refuse)
    assert compiled(lambda stamp: lambda number: 2 * number + 0 * stamp)(21) == 42
