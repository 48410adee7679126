"""A map's hexes and facings as numbers, so that a table can say something of all of them at once."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.hexes.flight import Move, Position, take_step
from wingroot.gamekit.hexes.grid import Exit, Hex, Map

# A place is a hex and a facing, as one number. These two are off the map.
HOME, ASTRAY = 0, 1
EXITS: dict[int, Exit] = {HOME: "home", ASTRAY: "astray"}

Numbers = NDArray[np.int32]


def place(area: Map, at: Hex, facing: int) -> int:
    if way_out := area.exit_at(at):
        return HOME if way_out == "home" else ASTRAY
    return 2 + ((at.column - 1) * area.rows + at.row - 1) * 6 + facing


@lru_cache(maxsize=4096)
def walk(area: Map, steps: str) -> Numbers:
    """Where these steps lead from every place."""
    if len(steps) > 1:
        return walk(area, steps[-1])[walk(area, steps[:-1])]
    after = [place(area, *take_step(at, facing, 0, steps)[:2]) for at in area.hexes() for facing in range(6)]
    return np.array([HOME, ASTRAY, *after], np.int32)


def exit_of(area: Map, start: Position, move: Move) -> Exit | None:
    """Which way a legal move leaves the map, if it does. It is much quicker than `fly`."""
    here = place(area, start.hex, start.facing)
    return EXITS.get(walk(area, move.steps).item(here) if move.steps else here)
