"""The common suite, on four aircraft, on slow types and on a type with no bombs."""

from functools import cache

import pytest

from tests.games import common


@cache
def games_of(aircraft):
    match = common.match_of("trench", None, aircraft=aircraft.split())
    return match, [common.played(match, seed, bot) for seed, bot in enumerate((None, "veteran"))]


@pytest.mark.parametrize("aircraft", ["dr1 dvii se5a re8", "re8 re8", "pup"])
@pytest.mark.parametrize("check", common.CHECKS, ids=lambda check: check.__name__)
def test_in_seeded_play(aircraft, check):
    match, games = games_of(aircraft)
    for steps in games:
        check(match, steps)
