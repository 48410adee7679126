"""The places that a move can end, and the bots' menu, against a search of every legal move."""

from collections import defaultdict
from itertools import product

import pytest

from tests.gamekit.hexes.air import AREA, HANDLINGS, at, every_move, track
from wingroot.gamekit.hexes.flight import Move, fly
from wingroot.gamekit.hexes.grid import Hex, distance
from wingroot.gamekit.hexes.menu import menu
from wingroot.gamekit.hexes.places import exit_of
from wingroot.gamekit.hexes.planning import Given, Planner
from wingroot.gamekit.hexes.reach import reach

STARTS = [at(), at(8, 1, level=6), at(1, 1, 4, 4, run=1), at(14, 12, 1, 5, run=0), at(2, 7, 5, 3, run=2)]
each_handling = pytest.mark.parametrize("handling", HANDLINGS.values(), ids=HANDLINGS)


def hazards(place):
    return sum(1 << n for n, gun in enumerate([Hex(8, 8), Hex(10, 6)]) if distance(Hex(*place), gun) <= 1)


def dangers(start, move):
    return len({bit for place in track(start, move)[0] for bit in (1, 2) if hazards(place) & bit})


@each_handling
@pytest.mark.parametrize("start", STARTS)
def test_reach_finds_every_end_and_a_legal_way_there_that_is_straight_if_any_is(handling, start):
    ways = defaultdict(set)
    for move in every_move(handling, start):
        ways[track(start, move)[1]].add(move)
    found = reach(AREA, handling, start)
    assert found.keys() == ways.keys()
    for end, move in found.items():
        assert move in ways[end]
        assert list(fly(AREA, handling, start, move).entered) == track(start, move)[0]
        assert move.all_ahead == any(way.all_ahead for way in ways[end])


@each_handling
def test_reach_takes_the_way_through_fewest_dangers(handling):
    start, fewest = at(), {}
    for move in every_move(handling, start):
        end = track(start, move)[1]
        fewest[end] = min(fewest.get(end, 2), dangers(start, move))
    assert {
        end: dangers(start, move) for end, move in reach(AREA, handling, start, hazards).items()
    } == fewest


@each_handling
def test_the_menu_is_legal_and_never_empty_and_has_every_straight_move(handling):
    for level, run in product(range(1 + handling.must_dive, 7), (0, 1, 2, 5, 40)):
        start = at(level=level, run=run)
        offered, legal = menu(handling, start), set(every_move(handling, start))
        assert 1 <= len(offered) == len(set(offered)) <= 128
        assert {move for move in legal if move.all_ahead} <= set(offered) <= legal


@each_handling
def test_the_quick_test_of_leaving_the_map_agrees_with_flying_the_move(handling):
    for start in STARTS:
        for move in menu(handling, start):
            assert exit_of(AREA, start, move) == fly(AREA, handling, start, move).exit


@each_handling
def test_a_menu_gains_a_needed_move_only_if_it_lacks_it(handling):
    offered, missing = menu(handling, at()), Move("A" * 40)
    assert offered.extended(offered[-1], "jump") == offered.extended(None, "jump") == (*offered, "jump")
    assert offered.extended(missing, "jump") == (*offered, missing, "jump")


@each_handling
def test_each_plan_is_what_typing_it_would_give(handling):
    planner = Planner(AREA, handling, at(14, 3, 2), lambda move, flown: [])
    plans = planner.reach()
    assert plans
    assert [planner.preview(Given(typed=plan.written)) for plan in plans] == plans
