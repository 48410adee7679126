"""The way home: the fewest moves that leave the map, given its edges and the aircraft's handling (X2 to X9).

Steps may be cut into moves anywhere, and a move that leaves the map may be padded. So the quickest way is
the one of fewest hexes, flown by the moves that cover most.
"""

from bisect import bisect_left
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from wingroot.gamekit.hexes.flight import (
    AHEAD,
    FRESH,
    HIGHEST,
    LOWEST,
    SLIPS,
    TURNS,
    Handling,
    Move,
    Position,
    hexes_allowed,
    level_changes,
    wait_for,
)
from wingroot.gamekit.hexes.grid import Hex, Map
from wingroot.gamekit.hexes.places import ASTRAY, HOME, Numbers, place, walk

# More hexes, or moves, than any way takes.
NO_WAY = 9999
# No game allows more fuel than this.
MOST_MOVES = 100

Edge = Literal["home", "any"]
# How it will handle in each move to come. The last holds from then on.
Handlings = tuple[Handling, ...]
# Each step that it can ever take, with the hexes Ahead that must come first.
Waits = tuple[tuple[str, int], ...]


class Way(NamedTuple):
    """How many moves it takes to leave the map, or `NO_WAY`."""

    home: int
    out: int
    """By the nearest edge, whichever that is."""

    def edge_within(self, fuel: int) -> Edge | None:
        """The best edge that this much fuel reaches."""
        return "home" if self.home <= fuel else "any" if self.out <= fuel else None


@lru_cache(maxsize=64)
def _hexes_to(area: Map, waits: Waits, edge: Edge) -> Numbers:
    """The fewest hexes to fly, by run and place."""
    enough, ahead = max(wait for _, wait in waits), walk(area, AHEAD)
    table = np.full((enough + 1, len(ahead)), NO_WAY, np.int32)
    table[:, [HOME] if edge == "home" else [HOME, ASTRAY]] = 0
    while True:
        before = table.copy()
        for run in range(enough, -1, -1):
            for step, wait in waits:
                if run >= wait:
                    onward = table[min(run + 1, enough) if step == AHEAD else 0][walk(area, step)]
                    np.minimum(table[run], onward if step in TURNS else onward + 1, out=table[run])
        if (before == table).all():
            return table


def _later(handlings: Handlings) -> Handlings:
    return handlings[1:] or handlings


@lru_cache(maxsize=4096)
def _ranges(handlings: Handlings, level: int) -> tuple[int, ...]:
    """The most hexes that it can cover with each number of moves, from none."""
    ranges, flown = [0], {level: 0}
    while flown and len(ranges) <= MOST_MOVES:
        before, flown = flown, {}
        for at, hexes in before.items():
            for change, most in _longest(handlings[0], at):
                flown[at + change] = max(flown.get(at + change, 0), hexes + most)
        ranges.append(max([ranges[-1], *flown.values()]))
        handlings = _later(handlings)
    return tuple(ranges)


@lru_cache(maxsize=4096)
def _longest(handling: Handling, level: int) -> tuple[tuple[int, int], ...]:
    """Each change of level that is open, gentlest first, with the most hexes that it allows."""
    return tuple((change, hexes_allowed(handling, change)[-1]) for change in level_changes(handling, level))


def _moves(handlings: Handlings, level: int, hexes: int) -> int:
    ranges = _ranges(handlings, level)
    return bisect_left(ranges, hexes) if hexes <= ranges[-1] else NO_WAY


class Homing:
    """For one aircraft on one map. Its handlings may differ in speed, but not in turning or slipping."""

    def __init__(self, area: Map, handlings: Handlings) -> None:
        self.area, self.handlings = area, handlings
        self.waits: Waits = tuple(
            (step, wait)
            for step in (AHEAD, *TURNS, *SLIPS)
            if (wait := wait_for(handlings[0], step)) is not None and wait <= FRESH
        )
        self.enough = max(wait for _, wait in self.waits)
        self.tables = {edge: _hexes_to(area, self.waits, edge) for edge in ("home", "any")}
        self._later_ranges = {at: _ranges(_later(handlings), at) for at in range(LOWEST, HIGHEST + 1)}

    def hexes(self, at: Hex, facing: int, run: int) -> tuple[int, int]:
        """The fewest to fly to get home, and to leave by any edge."""
        cell = min(run, self.enough), place(self.area, at, facing)
        return self.tables["home"].item(cell), self.tables["any"].item(cell)

    def way(self, start: Position) -> Way:
        return self._way(self.handlings, start)

    def way_after(self, end: Position) -> Way:
        """The way out from where the next move would end."""
        return self._way(_later(self.handlings), end)

    def _way(self, handlings: Handlings, at: Position) -> Way:
        home, out = self.hexes(at.hex, at.facing, at.run)
        return Way(_moves(handlings, at.level, home), _moves(handlings, at.level, out))

    def range_after(self, level: int, fuel: int) -> int:
        """The most hexes that it can cover, once the next move has left it this level and fuel."""
        ranges = self._later_ranges[level]
        return ranges[min(fuel, len(ranges) - 1)]

    def moves_home(self, level: int, run: int) -> Numbers:
        """The fewest moves home from every place at once."""
        ranges, hexes = _ranges(self.handlings, level), self.tables["home"][min(run, self.enough)]
        return np.where(hexes <= ranges[-1], np.searchsorted(ranges, hexes), NO_WAY).astype(np.int32)

    def first_move(self, start: Position, fuel: int) -> Move | None:
        """The first move of the quickest way home, or else off the map. None if the fuel allows neither."""
        if not (edge := self.way(start).edge_within(fuel)):
            return None
        table, run = self.tables[edge], min(start.run, self.enough)
        here = place(self.area, start.hex, start.facing)
        far = table.item(run, here)
        levels, hexes = min(
            _longest(self.handlings[0], start.level),
            key=lambda each: _moves(_later(self.handlings), start.level + each[0], far - each[1]),
        )
        steps = ""
        for _ in range(min(hexes, far)):
            step, run, here = self._next_hex(table, run, here)
            steps += step
        padding = hexes_allowed(self.handlings[0], levels)[0] - min(hexes, far)
        return Move(steps + AHEAD * padding, levels)

    def _next_hex(self, table: Numbers, run: int, here: int) -> tuple[str, int, int]:
        """The steps into the next hex of the shortest way, with the run and the place after them."""
        onward = [self._into_next_hex(step, run) for step, wait in self.waits if run >= wait]
        return min(
            ((steps, after, walk(self.area, steps).item(here)) for steps, after in onward),
            key=lambda each: table.item(each[1:]),
        )

    def _into_next_hex(self, step: str, run: int) -> tuple[str, int]:
        """The steps, and the run after them. A turn enters no hex, so a step Ahead follows it."""
        if step in TURNS:
            return step + AHEAD, 1
        return step, min(run + 1, self.enough) if step == AHEAD else 0


homing = lru_cache(maxsize=256)(Homing)
