"""The way home, against a search of every legal move."""

from random import Random

import pytest

from benchmarks.hex_ways import path_out
from wingroot.gamekit.hexes.flight import Handling, Position, fly
from wingroot.gamekit.hexes.grid import Hex, Map
from wingroot.gamekit.hexes.homing import NO_WAY, Homing

AREA, FUEL = Map(5, 6), 4
HANDLINGS = {
    "scout": (Handling(2, 3, 1, 1, 2, 1),),
    "stiff": (Handling(2, 3, 3, 2, 2, 1),),
    "no slips": (Handling(3, 3, 2, None, 2, 1, steepest=1),),
    "cheap climbs": (Handling(1, 2, 2, 3, 1, 2),),
    "an engine about to stop": (Handling(2, 3, 2, 2, 2, 1), Handling(0, 0, 2, 2, 2, 1, must_dive=2)),
}


def starts(count):
    pick = Random(1).randint
    return [Position(Hex(pick(1, 5), pick(1, 6)), pick(0, 5), pick(1, 6), pick(0, 3)) for _ in range(count)]


@pytest.mark.parametrize("handlings", HANDLINGS.values(), ids=HANDLINGS)
def test_the_way_is_the_fewest_moves_that_any_legal_path_takes(handlings):
    for start in starts(10):
        for home, moves in zip((True, False), Homing(AREA, handlings).way(start), strict=True):
            assert path_out(AREA, handlings, start, min(moves - 1, FUEL), home) is None
            assert moves > FUEL or path_out(AREA, handlings, start, moves, home)


@pytest.mark.parametrize("handlings", HANDLINGS.values(), ids=HANDLINGS)
def test_first_moves_get_home_on_just_the_fuel_that_was_promised(handlings):
    ways = {at: moves for at in starts(100) if (moves := Homing(AREA, handlings).way(at).home) < NO_WAY}
    assert ways
    for start, moves in ways.items():
        at, ahead = start, handlings
        for fuel in range(moves, 0, -1):
            at = fly(AREA, ahead[0], at, Homing(AREA, ahead).first_move(at, fuel)).end
            ahead = ahead[1:] or ahead
        assert AREA.exit_at(at.hex) == "home"


def test_a_bomber_too_near_the_north_edge_has_no_way_home():
    ways = Homing(Map(13, 28), (Handling(3, 6, 3, 2, 2, 1),))
    assert ways.way(Position(Hex(7, 28), 0, 5)) == (NO_WAY, 1)
    assert ways.way(Position(Hex(7, 23), 0, 5)).home == 5
