"""The common suite, on set-ups that players may compose."""

import pytest

from tests.games import common
from tests.games.dogfight.sky import ODD_AIRCRAFT, RULES

DOZEN = "+".join([*RULES.aircraft, "re8", "camel"])
ODD = {"aircraft": ODD_AIRCRAFT, "rounds": 8}

SETUPS = {
    "24 aircraft": ("bombing", [DOZEN, DOZEN], {"rounds": 3}),
    "three sides": ("recon", ["re8+camel", "dr1", "spad"], {}),
    "eight sides": ("duel", list(RULES.aircraft)[:8], {"rounds": 8}),
    "jam on reroll": ("melee", [], {"jam_on_reroll": True}),
    "modifiers per gun": ("melee", [], {"modifiers_per_gun": True}),
    "odd aircraft": ("melee", ["dart+top", "crab+comet"], ODD),
    "odd camera": ("recon", ["dart+comet", "crab"], ODD),
    "odd bomber": ("bombing", ["top", "dart"], ODD),
    "a tiny table": ("duel", ["se5a", "taube"], {"table": {"width": 12, "depth": 12}}),
    "one burst": ("melee", [], {"guns": {"bursts": 1, "ace_kills": 1, "front_arc": 179}}),
}


def match_for(name):
    scenario, aircraft, changes = SETUPS[name]
    return common.match_of("dogfight", scenario, aircraft=aircraft, changes=changes)


@pytest.mark.parametrize("name", SETUPS)
@pytest.mark.parametrize("bot", [None, "random", "ace"])
def test_the_common_checks_hold(bot, name):
    match = match_for(name)
    steps = common.played(match, 1, bot)
    for check in common.CHECKS:
        check(match, steps)


@pytest.mark.parametrize("name", ["24 aircraft", "three sides"])
def test_undo_restores_exactly(name, tmp_path):
    common.undo_restores_exactly(match_for(name), tmp_path)
