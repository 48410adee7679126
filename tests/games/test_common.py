"""One suite for every game on the shelf, and each of its scenarios.

A game that has procedures supplies `samples.py`, with `PROCEDURES`, in its folder here.
"""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from importlib import import_module
from math import sqrt
from pathlib import Path

import pytest

from tests.games import common
from tests.games.fingerprints import fingerprints
from wingroot.campaigns.registry import all_playable, load_game
from wingroot.engine.dice import RandomDice
from wingroot.games import GAMES, all_games
from wingroot.settings.load import presets, with_changes
from wingroot.settings.rulebook import rulebook, switches
from wingroot.settings.schema import root_key

HERE = Path(__file__).parent
SAMPLES = 2000

each_game = pytest.mark.parametrize("definition", all_playable(), ids=lambda definition: definition.name)
# The tail chase is a preset that brings rules of its own, so every scenario is played by it too.
each_scenario = pytest.mark.parametrize(
    ("game", "scenario", "preset"),
    [
        *((game, scenario, None) for game, scenario in common.SCENARIOS),
        *((game, scenario, "tailchase") for game, scenario in common.SCENARIOS if game == "dogfight"),
    ],
)


def match_by(game, scenario, preset):
    return common.match_of(game, scenario, changes=preset and presets(load_game(game))[preset].changes)


@cache
def games_of(game, scenario, preset):
    match = match_by(game, scenario, preset)
    players = (None, None, None, "random", "veteran")
    return match, [common.played(match, seed, bot) for seed, bot in enumerate(players)]


@each_scenario
@pytest.mark.parametrize("check", common.CHECKS, ids=lambda check: check.__name__)
def test_in_seeded_play(game, scenario, preset, check):
    match, games = games_of(game, scenario, preset)
    for steps in games:
        check(match, steps)


@each_scenario
def test_undo_restores_exactly(game, scenario, preset, tmp_path):
    common.undo_restores_exactly(match_by(game, scenario, preset), tmp_path)


def test_the_same_seed_gives_the_same_game_in_another_process():
    here = fingerprints()
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    there = subprocess.run(
        [sys.executable, "-m", "tests.games.fingerprints"],
        cwd=HERE.parents[1],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        stdout=subprocess.PIPE,
        check=True,
    )
    assert json.loads(there.stdout) == here


@each_game
def test_it_has_the_three_bots_weakest_first(definition):
    assert list(definition.bots) == ["random", "veteran", "ace"]


@pytest.mark.parametrize(
    ("definition", "name"),
    [pytest.param(each, name, id=f"{each.name}-{name}") for each in all_games() for name in each.procedures],
)
def test_sampled_results_agree_with_the_exact_odds(definition, name):
    """`PROCEDURES` has, for each procedure, sample parameters and a function that reads a roll's JSON.

    It gives, for each key of the odds' JSON, whether that came about or which entry of that table did.
    """
    cases, observe = import_module(f"tests.games.{definition.name}.samples").PROCEDURES[name]
    assert cases
    procedure = definition.procedures[name]
    readings = [{}, *({switch.key: not switch.usual} for switch in switches(definition))]
    for rules in (with_changes(definition, reading) for reading in readings):
        for case in cases:
            _compare(procedure, rules, procedure.params(**case), observe)


def _compare(procedure, rules, params, observe):
    dice = RandomDice(1)
    rolls = [observe(params, procedure.roll(rules, params, dice).data) for _ in range(SAMPLES)]
    for key, odds in procedure.odds(rules, params).data.items():
        table = odds if isinstance(odds, dict) else {True: odds, False: 1 - Fraction(odds)}
        seen = Counter(roll[key] for roll in rolls)
        assert sum(map(Fraction, table.values())) == 1
        assert seen.keys() <= {result for result, chance in table.items() if Fraction(chance)}
        for result, chance in table.items():
            due = SAMPLES * Fraction(chance)
            assert abs(seen[result] - due) <= 4.5 * sqrt(due * (1 - due / SAMPLES)) + 1, (params, key, result)


@each_game
def test_every_rule_has_a_test_named_for_it(definition):
    sources = [path.read_text(encoding="utf-8") for path in HERE.parent.rglob("test_*.py")]
    names = [name for source in sources for name in re.findall(r"^def test(_\w+)", source, re.MULTILINE)]
    changes = [{}, *(preset.changes for preset in presets(definition).values())]
    ids = {
        clause.id for change in changes for clause in rulebook(definition, with_changes(definition, change))
    }
    assert ids
    assert sorted(each for each in ids if not any(f"_{each.lower()}_" in name for name in names)) == []


def unlabelled(table, path=()):
    for key in table.children:
        if not key.label:
            yield from unlabelled(key, (*path, key.name)) if key.children else [".".join((*path, key.name))]


@each_game
def test_every_setting_is_labelled_printed_reading_or_house(definition):
    """By its own `about`, or by that of a table that it is in."""
    assert list(unlabelled(root_key(definition.rules_type))) == []


def test_the_first_screen_offers_just_the_sheets_and_cards_that_there_are():
    offered = {name: (blurb.umpire_sheet, blurb.cards) for name, blurb in GAMES.items()}
    assert offered == {each.name: (bool(each.umpire_procedures), bool(each.cards)) for each in all_games()}
