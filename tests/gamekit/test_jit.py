"""The bots where numba cannot help."""

import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from wingroot.campaigns.registry import load_game
from wingroot.engine.match import Match, choose_setup
from wingroot.gamekit.jit import compiled
from wingroot.lab.run.playing import play_recorded
from wingroot.settings.load import load_rules

WITHOUT_NUMBA = """
import sys
sys.modules["numba"] = None
from tests.gamekit.test_jit import moves
print(moves(*sys.argv[1:]))
"""


def moves(name, scenario=None, preset=None):
    definition = load_game(name)
    rules = load_rules(definition, preset)
    match = Match(definition, rules, choose_setup(definition, rules, scenario), ("ace", "veteran"))
    return msgspec.json.encode([step.action for step in play_recorded(match, 1, 1)]).decode()


@pytest.mark.parametrize("game", ["dogfight", "dogfight balloon tailchase", "sortie"])
def test_without_numba_the_bots_make_the_same_moves(game):
    command = [sys.executable, "-c", WITHOUT_NUMBA, *game.split()]
    plain = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert plain.strip() == moves(*game.split())


def test_a_search_runs_where_no_cache_can_be_written(monkeypatch):
    caching = pytest.importorskip("numba.core.caching")

    def refuse(_):
        raise PermissionError

    monkeypatch.setattr(caching._CacheLocator, "ensure_cache_path", refuse)
    assert compiled(lambda stamp: lambda number: 2 * number + 0 * stamp)(21) == 42
