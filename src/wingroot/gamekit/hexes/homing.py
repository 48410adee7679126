"""The way home: the fewest moves that leave the map, given its edges and the aircraft's handling (X2 to X9).

Steps may be cut into moves anywhere, and a move that leaves the map may be padded. So the quickest way is
the one of fewest hexes, flown by the moves that cover most.
"""

from bisect import bisect_left
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np

from wingroot.gamekit.hexes.flight import (
    AHEAD,
    HIGHEST,
    LOWEST,
    TURNS,
    Handling,
    Move,
    Position,
    Waits,
    waits_of,
)
from wingroot.gamekit.hexes.grid import Hex, Map
from wingroot.gamekit.hexes.places import ASTRAY, HOME, Numbers, place, walk
from wingroot.gamekit.hexes.reach import hexes_by_level_change

# More hexes, or moves, than any way takes.
NO_WAY = 9999
# No game allows more fuel than this.
MOST_MOVES = 100
LEVELS = range(LOWEST, HIGHEST + 1)

Edge = Literal["home", "any"]
# How it will handle in each move to come. The last holds from then on.
Handlings = tuple[Handling, ...]
# For each level, each change of level that is open there, gentlest first, with the hexes that it allows.
Speeds = tuple[tuple[tuple[int, range], ...], ...]
# For each level, the most hexes that can be covered with each number of moves, from none.
Ranges = dict[int, list[int]]


class Way(NamedTuple):
    """How many moves it takes to leave the map, or `NO_WAY`."""

    home: int
    out: int
    """By the nearest edge, whichever that is."""

    def edge_within(self, fuel: int) -> Edge | None:
        """The best edge that this much fuel reaches."""
        return "home" if self.home <= fuel else "any" if self.out <= fuel else None


def _hexes_to(area: Map, waits: Waits, edge: Edge) -> Numbers:
    """The fewest hexes to fly, by run and place."""
    # `take` would convert any other type of index on every call.
    leads = {step: walk(area, step).astype(np.intp) for step, _ in waits}
    enough, ahead = max(wait for _, wait in waits), leads[AHEAD]
    table = np.full((enough + 1, len(ahead)), NO_WAY, np.int32)
    table[:, [HOME] if edge == "home" else [HOME, ASTRAY]] = 0
    while True:
        before = table.copy()
        for step, wait in waits:
            if step == AHEAD:
                for run in range(enough, -1, -1):
                    np.minimum(table[run], table[min(run + 1, enough)].take(ahead) + 1, out=table[run])
            else:
                onward = table[0].take(leads[step])
                np.minimum(table[wait:], onward if step in TURNS else onward + 1, out=table[wait:])
        if (before == table).all():
            return table


class _ShortestWays:
    """To one edge, from every run and place."""

    def __init__(self, area: Map, waits: Waits, edge: Edge) -> None:
        self.hexes = _hexes_to(area, waits, edge)
        enough = len(self.hexes) - 1
        # For each run: the steps into each next hex, the run after them, and where they lead.
        self._onward = [
            [_into_next_hex(area, step, min(run + 1, enough)) for step, wait in waits if run >= wait]
            for run in range(enough + 1)
        ]

    @cached_property
    def _best(self) -> list[memoryview]:
        """By run and place, an index into `_onward`."""
        return [
            np.argmin([self.hexes[after].take(leads) for _, after, leads in each], axis=0).data
            for each in self._onward
        ]

    def first_steps(self, run: int, here: int, hexes: int) -> str:
        found, onward, best = "", self._onward, self._best
        for _ in range(hexes):
            steps, run, leads = onward[run][best[run][here]]
            found, here = found + steps, leads[here]
        return found


_shortest_ways = lru_cache(maxsize=64)(_ShortestWays)


def _into_next_hex(area: Map, step: str, run_if_ahead: int) -> tuple[str, int, memoryview]:
    """A turn enters no hex, so a step Ahead follows it. A view is quicker than an array to read singly."""
    if step in TURNS:
        return step + AHEAD, 1, walk(area, step + AHEAD).data
    return step, run_if_ahead if step == AHEAD else 0, walk(area, step).data


@lru_cache(maxsize=1024)
def _speeds(handling: Handling) -> Speeds:
    return tuple(tuple(hexes_by_level_change(handling, level).items()) for level in LEVELS)


@lru_cache(maxsize=1024)
def _ranges(speeds: tuple[Speeds, ...]) -> Ranges:
    """With these speeds in each move to come. The last holds from then on."""
    ranges = {level: [0] for level in LEVELS}
    later = _ranges(speeds[1:]) if speeds[1:] else ranges
    longest = [
        (ranges[level], [(allowed[-1], later[level + change]) for change, allowed in changes])
        for level, changes in zip(LEVELS, speeds[0], strict=True)
    ]
    for moves in range(MOST_MOVES):
        for found, firsts in longest:
            most = 0
            for hexes, rest in firsts:
                if hexes + rest[moves] > most:
                    most = hexes + rest[moves]
            found.append(most)
    return ranges


def _moves(ranges: list[int], hexes: int) -> int:
    return bisect_left(ranges, hexes) if hexes <= ranges[-1] else NO_WAY


class Homing:
    """For one aircraft on one map. Its handlings may differ in speed, but not in turning or slipping."""

    def __init__(self, area: Map, handlings: Handlings) -> None:
        waits, speeds = waits_of(handlings[0]), tuple(map(_speeds, handlings))
        self._area, self._enough = area, max(wait for _, wait in waits)
        self._waits, self._home = waits, _shortest_ways(area, waits, "home")
        self._speeds = speeds[0]
        self._level_changes: dict[tuple[int, int], tuple[int, range]] = {}
        self._ranges, self._later_ranges = _ranges(speeds), _ranges(speeds[1:] or speeds)

    @cached_property
    def _out(self) -> _ShortestWays:
        return _shortest_ways(self._area, self._waits, "any")

    def hexes(self, at: Hex, facing: int, run: int) -> tuple[int, int]:
        """The fewest to fly to get home, and to leave by any edge."""
        cell = min(run, self._enough), place(self._area, at, facing)
        return self._home.hexes.item(cell), self._out.hexes.item(cell)

    def way(self, start: Position) -> Way:
        return self._way(self._ranges[start.level], start)

    def way_after(self, end: Position) -> Way:
        """The way out from where the next move would end."""
        return self._way(self._later_ranges[end.level], end)

    def _way(self, ranges: list[int], at: Position) -> Way:
        home, out = self.hexes(at.hex, at.facing, at.run)
        return Way(_moves(ranges, home), _moves(ranges, out))

    def range_after(self, level: int, fuel: int) -> int:
        """The most hexes that it can cover, once the next move has left it this level and fuel."""
        return self._later_ranges[level][min(fuel, MOST_MOVES)]

    def moves_home(self, level: int, run: int) -> Numbers:
        """The fewest moves home from every place at once."""
        ranges, hexes = self._ranges[level], self._home.hexes[min(run, self._enough)]
        return np.where(hexes <= ranges[-1], np.searchsorted(ranges, hexes), NO_WAY).astype(np.int32)

    def first_move(self, start: Position, fuel: int) -> Move | None:
        """The first move of the quickest way home, or else off the map. None if the fuel allows neither."""
        return self._first_move(self._home, start, fuel) or self._first_move(self._out, start, fuel)

    def _first_move(self, ways: _ShortestWays, start: Position, fuel: int) -> Move | None:
        run, here = min(start.run, self._enough), place(self._area, start.hex, start.facing)
        far = ways.hexes.item(run, here)
        if _moves(self._ranges[start.level], far) > fuel:
            return None
        levels, allowed = self._best_level_change(start.level, far)
        hexes = min(allowed[-1], far)
        return Move(ways.first_steps(run, here, hexes) + AHEAD * (allowed[0] - hexes), levels)

    def _best_level_change(self, level: int, far: int) -> tuple[int, range]:
        """The gentlest of those that leave the fewest moves to make, with the hexes that it allows."""
        if (level, far) not in self._level_changes:
            self._level_changes[level, far] = min(
                self._speeds[level - LOWEST],
                key=lambda each: _moves(self._later_ranges[level + each[0]], far - each[1][-1]),
            )
        return self._level_changes[level, far]


homing = lru_cache(maxsize=256)(Homing)
