"""The common suite, on a raid flown low and on a user's table with every result out of its place."""

from functools import cache

import pytest

from tests.games import common

RESULTS = [
    "weapons",
    "crew",
    "controls",
    "oxygen",
    "wing-root",
    "structural",
    "elevator",
    "rudder",
    "flaps",
    "engine",
    "fuel",
    "cables",
]
CHANGES = {
    "low": {"raid": {"level": 1}},
    "jumbled": {"table": {str(row): [RESULTS[(row + at) % 12] for at in range(5)] for row in range(2, 13)}},
}


@cache
def games_of(name):
    match = common.match_of("bomber", "raid", changes=CHANGES[name])
    return match, [common.played(match, seed, bot) for seed, bot in enumerate((None, "veteran", "veteran"))]


@pytest.mark.parametrize("name", CHANGES)
@pytest.mark.parametrize("check", common.CHECKS, ids=lambda check: check.__name__)
def test_in_seeded_play(name, check):
    match, games = games_of(name)
    for steps in games:
        check(match, steps)
