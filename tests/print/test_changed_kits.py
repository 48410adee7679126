"""A kit is for playing from: it shows no setting's key, whatever has been changed."""

import re
from typing import get_args, get_origin

import pytest

from tests.print.pages import words
from wingroot.campaigns.registry import load_game
from wingroot.games import GAMES
from wingroot.games.patrol.model.settings import CardRules
from wingroot.print.kit import kit
from wingroot.settings.load import with_changes
from wingroot.settings.rulebook import rulebook, switches

KEY = re.compile(r"\w_\w|[a-z]\.[a-z]|[{}]|se5a")
PATROL = load_game("patrol")


def every_result():
    """Each card's table with all its results, in a new order: the longest that it can be told."""
    tables = {}
    for card, kind in CardRules.__annotations__.items():
        if not card.endswith("_bonus") and get_origin(table := get_args(kind)[0]) is tuple:
            results = get_args(get_args(table)[0])
            tables[card] = list(reversed(results * 3))[:6]
    return tables


@pytest.mark.parametrize("game", GAMES)
def test_no_rule_names_a_key_with_its_switches_either_way(game):
    definition = load_game(game)
    for changes in ({}, {each.key: not each.usual for each in switches(definition)}):
        assert [
            each.text
            for each in rulebook(definition, with_changes(definition, changes))
            if KEY.search(each.text)
        ] == []


def test_changed_tables_print_as_playable_cards():
    changes = {
        "cards": every_result() | {"gulls": ["birdstrike"] * 3 + ["nothing", "nothing", "birdstrike"]},
        "weather": {"delays": []},
        "damage": {"areas": ["port_wing"] * 10 + ["seat"]},
    }
    printed = words(kit(PATROL, with_changes(PATROL, changes), "a4"))
    assert printed.count("on 1 to 3 or 6, a birdstrike and a stall; on 4 or 5, nothing") == 2
    assert "on 2 to 11, port wing*; on 12, pilot" in printed
    for shipped in ("A 1 on a d6 is a birdstrike", "aground (1 to 3)", "a 2, 3 or 4", "a 4, 5 or 6"):
        assert shipped not in printed
    assert not KEY.search(printed)
