"""One move, clause by clause."""

from itertools import product

import pytest
from msgspec.structs import replace

from tests.gamekit.hexes.air import AREA, BOMBER, HANDLINGS, SCOUT, SLOW, at, every_move, flown, refused
from wingroot.common.errors import Illegal
from wingroot.gamekit.hexes.flight import Move, Position
from wingroot.gamekit.hexes.grid import Hex, Map, distance, neighbour


def test_x1_aircraft_enter_in_the_middle_of_row_one():
    assert (Map(15, 13).entry, Map(13, 28).entry) == ((8, 1), (7, 1))


def test_x1_hexes_stand_in_north_south_columns():
    assert [neighbour(Hex(8, 5), way) for way in range(6)] == [(8, 6), (9, 6), (9, 5), (8, 4), (7, 5), (7, 6)]
    assert [neighbour(Hex(7, 5), way) for way in range(6)] == [(7, 6), (8, 5), (8, 4), (7, 4), (6, 4), (6, 5)]


@pytest.mark.parametrize("centre", [Hex(1, 1), Hex(8, 5)])
def test_x1_distance_is_the_fewest_steps(centre):
    seen, ring = {centre}, {centre}
    for steps in range(1, 7):
        ring = {neighbour(each, way) for each in ring for way in range(6)} - seen
        seen |= ring
        assert len(ring) == 6 * steps
        assert {distance(centre, each) for each in ring} == {steps}


@pytest.mark.parametrize(("handling", "least", "most"), [(SCOUT, 2, 4), (SLOW, 2, 3), (BOMBER, 3, 6)])
def test_x2_the_speed_runs_from_the_minimum_to_the_maximum(handling, least, most):
    for speed in range(least, most + 1):
        assert flown("A" * speed, handling=handling).speed == speed
    assert {refused("A" * speed, handling=handling) for speed in (0, least - 1, most + 1)} == {"X2"}


def test_x3_ahead_is_one_hex_forward_for_a_point():
    assert flown("AAA").entered == ((8, 6), (8, 7), (8, 8))
    assert flown("AA", start=at(facing=2)).entered == ((9, 5), (10, 4))


def test_x4_a_turn_is_sixty_degrees_in_place_and_costs_no_points():
    assert [flown("AAAA" + turn).end for turn in "LR"] == [at(8, 9, 5, run=0), at(8, 9, 1, run=0)]
    assert flown("RARARARAR").speed == 4


def test_x4_a_turn_waits_for_its_cost_in_hexes_since_the_last_turn_or_slip():
    assert flown("RAAAR", handling=BOMBER).end.facing == 2
    assert refused("RAARA", handling=BOMBER) == refused("<AARA", handling=BOMBER) == "X4"


def test_x4_the_count_carries_over_and_has_no_ceiling():
    stiff = replace(BOMBER, turn=11)
    after = flown("AAAAA", handling=BOMBER, start=at(row=1, run=5)).end
    assert after.run == 10
    assert refused("RAAA", handling=stiff, start=after) == "X4"
    assert flown("ARAA", handling=stiff, start=after).end.facing == 1


def test_x4_the_count_starts_as_enough_for_any_cost():
    assert flown("LAAA", handling=replace(BOMBER, turn=15), start=Position(AREA.entry, 0, 5)).end.facing == 5


def test_x4_turn_cost_is_at_least_one():
    assert refused("RRAA", handling=replace(SCOUT, turn=0)) == "X4"


def test_x4_a_turn_that_closes_one_move_bars_one_that_opens_the_next():
    assert refused("RAA", start=flown("AAR").end) == "X4"


def test_x5_a_slip_costs_a_point_and_keeps_the_facing():
    assert [flown("A" + slip).end for slip in "<>"] == [at(7, 7, run=0), at(9, 7, run=0)]
    assert refused("AAAA<") == "X2"


def test_x5_a_slip_waits_for_its_cost_in_hexes_since_the_last_turn_or_slip():
    assert flown("<AA<", handling=BOMBER).speed == 4
    assert refused("<A<", handling=BOMBER) == refused("RA<A", handling=BOMBER) == "X5"
    assert refused("<A", start=at(run=0)) == "X5"


def test_x6_a_climb_is_one_level_for_its_cost():
    climbed = flown("AA", 1)
    assert (climbed.end.level, climbed.speed) == (4, 4)
    assert refused("AAA", 1) == "X2"
    assert refused("A", 2) == refused("A", 1, start=at(level=6)) == "X6"


def test_x6_it_must_pay_and_still_fly_a_point():
    assert flown("A", 1, handling=SLOW).speed == 3
    assert refused("", 1) == "X2"
    assert refused("A", 1, handling=replace(SCOUT, climb=4)) == "X6"


@pytest.mark.parametrize("down", [1, 2])
def test_x7_each_level_dived_adds_a_bonus_that_must_be_spent(down):
    assert [flown("A" * (speed + down), -down).speed for speed in (2, 4)] == [2, 4]
    assert refused("A" * (1 + down), -down) == refused("A" * (5 + down), -down) == "X2"


def test_x7_a_dive_is_at_most_two_levels_and_stops_at_level_one():
    assert flown("AAAA", -2).end.level == 1
    assert refused("AAAAA", -3, start=at(level=6)) == refused("AAAA", -2, start=at(level=2)) == "X7"


def test_x8_a_move_climbs_dives_or_stays_level():
    assert [flown("AA", 1).end.level, flown("AA").end.level, flown("AAA", -1).end.level] == [4, 3, 2]


@pytest.mark.parametrize(
    ("start", "way"),
    [
        (at(8, 2, 3), "home"),
        (at(7, 2, 3), "home"),
        (at(8, 12, 0), "astray"),
        (at(2, 5, 5), "astray"),
        (at(14, 5, 2), "astray"),
    ],
)
def test_x9_only_the_south_edge_is_home(start, way):
    left = flown("AAAA", start=start)
    assert (left.exit, len(left.entered)) == (way, 1)


def test_x9_an_aircraft_that_leaves_cannot_come_back_in_the_same_move():
    left = flown("ALALAA", start=at(15, 5, 1), handling=replace(SCOUT, fastest=6))
    assert (left.exit, left.entered) == ("astray", ())


@pytest.mark.parametrize("name", HANDLINGS)
@pytest.mark.parametrize("run", [0, 2])
def test_of_all_short_strings_of_steps_just_the_legal_ones_are_flown(name, run):
    handling, start = HANDLINGS[name], at(run=run)
    accepted = set()
    for length, levels in product(range(5), range(-3, 3)):
        for steps in map("".join, product("ALR<>", repeat=length)):
            try:
                flown(steps, levels, handling, start)
            except Illegal:
                continue
            accepted.add(Move(steps, levels))
    assert accepted == {move for move in every_move(handling, start) if len(move.steps) < 5}
