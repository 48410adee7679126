"""The common suite, on set-ups that players may compose."""

import pytest
from msgspec.structs import replace

from tests.games import common
from tests.games.sortie.airfield import (
    AIRSHIP,
    DRIFTER,
    JET,
    JUMP_JET,
    PISTON,
    ROCKET,
    ROTARY,
    RULES,
    SUPERSONIC,
    TILTWING,
    setup_of,
)
from wingroot.engine.match import Match
from wingroot.games.sortie.definition import DEFINITION

SETUPS = {
    "a rocket": ([ROCKET], [JET], {}),
    "V/STOL types": ([JUMP_JET], [TILTWING], {}),
    "a supersonic jet": ([SUPERSONIC], [PISTON], {}),
    "a 1 mph airship": ([DRIFTER], [SUPERSONIC], {}),
    "four a side": ([PISTON, PISTON, ROCKET, AIRSHIP], [JET, JUMP_JET, ROTARY, SUPERSONIC], {}),
    "jet climb per phase": ([JET], [JUMP_JET], {"jet_climb_per_phase": True}),
    "straight only on take-off": ([PISTON], [JET], {"straight_only_on_takeoff": True}),
}


def match_for(name):
    blue, red, switches = SETUPS[name]
    return Match(DEFINITION, replace(RULES, **switches), setup_of(blue, red, 6), ("random", "random"))


@pytest.mark.parametrize("name", SETUPS)
@pytest.mark.parametrize("bot", [None, "veteran"])
def test_the_common_checks_hold(bot, name):
    match = match_for(name)
    steps = common.played(match, 1, bot)
    for check in common.CHECKS:
        check(match, steps)


def test_undo_restores_exactly_with_four_a_side(tmp_path):
    common.undo_restores_exactly(match_for("four a side"), tmp_path)
