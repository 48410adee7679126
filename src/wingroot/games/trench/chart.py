"""How many moves it is from anywhere to home, or to an attack on a hex, flying the moves of the menu."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.games.hexes.flight import AHEAD, LOW, LOWEST, Handling, Position, take_step
from wingroot.games.hexes.grid import Hex, Map
from wingroot.games.hexes.menu import menu
from wingroot.games.trench.front import is_attack_run

NEVER = 99
# A place is a hex and a facing, as one number. These two are off the map.
HOME, ASTRAY = 0, 1

Numbers = NDArray[np.int32]


class Ways(NamedTuple):
    """The menu's moves from one level and run."""

    ends: Numbers
    """For each move and starting place, an index into a table of distances."""
    above: Numbers
    """For each move, how far above the low levels it ends. The tables take it to be low."""
    runs: list[tuple[int, int]]
    """The attack runs: each one's place in the menu, and its length."""


def _place(area: Map, at: Hex, facing: int) -> int:
    if way_out := area.exit_at(at):
        return HOME if way_out == "home" else ASTRAY
    return 2 + ((at.column - 1) * area.rows + at.row - 1) * 6 + facing


@lru_cache(maxsize=4096)
def _walk(area: Map, steps: str) -> Numbers:
    """Where these steps lead from every place."""
    if len(steps) > 1:
        return _walk(area, steps[-1])[_walk(area, steps[:-1])]
    hexes = [Hex(column + 1, row + 1) for column in range(area.columns) for row in range(area.rows)]
    after = [_place(area, *take_step(at, facing, 0, steps)[:2]) for at in hexes for facing in range(6)]
    return np.array([HOME, ASTRAY, *after], np.int32)


class Chart:
    def __init__(self, area: Map, handling: Handling) -> None:
        self.area, self.handling = area, handling
        self.places = len(_walk(area, AHEAD))
        self.enough = max(handling.turn, handling.slip or 0)
        self.layers = [(level, run) for level in (LOWEST, LOW) for run in range(self.enough + 1)]
        self._ways = lru_cache(None)(self._ways_from)
        self.to_attack = lru_cache(64)(self._to_attack)
        start = np.full((len(self.layers), self.places), NEVER, np.int8)
        start[:, HOME] = 0
        self.to_home = self._spread(start)

    def _layer(self, level: int, run: int) -> int:
        return self.layers.index((min(level, LOW), min(run, self.enough)))

    def _ways_from(self, level: int, run: int) -> Ways:
        moves = menu(self.handling, Position(self.area.entry, 0, level, run))
        ends = []
        for move in moves:
            straight = len(move.steps) - len(move.steps.rstrip(AHEAD))
            layer = self._layer(level + move.levels, straight + run * move.all_ahead)
            ends.append(_walk(self.area, move.steps) + layer * self.places)
        return Ways(
            np.array(ends, np.int32),
            np.array([max(0, level + move.levels - LOW) for move in moves], np.int32),
            [(at, move.hexes) for at, move in enumerate(moves) if is_attack_run(move, level + move.levels)],
        )

    def _spread(self, table: NDArray[np.int8]) -> NDArray[np.int8]:
        low = [(ways := self._ways(*layer)).ends[ways.above == 0] for layer in self.layers]
        while True:
            before = table.copy()
            for row, ends in zip(table, low, strict=True):
                np.minimum(row, table.take(ends).min(axis=0, initial=NEVER) + 1, out=row)
            if (before == table).all():
                return table.ravel()

    def _to_attack(self, target: Hex) -> NDArray[np.int8]:
        """Counting the attack's own move, which must leave a way home."""
        table = np.full((len(self.layers), self.places), NEVER, np.int8)
        first = _place(self.area, target, 0)
        for row, layer in zip(table, self.layers, strict=True):
            ways = self._ways(*layer)
            for at, length in ways.runs:
                safe = self.to_home[ways.ends[at]] < NEVER
                for flown in range(1, length):
                    over = _walk(self.area, AHEAD * flown)
                    row[safe & (over >= first) & (over < first + 6)] = 1
        return self._spread(table)

    def ways(self, start: Position) -> Ways:
        """From one position, so that `ends` has a single index for each move."""
        ways = self._ways(start.level, min(start.run, self.enough))
        return ways._replace(ends=ways.ends[:, _place(self.area, start.hex, start.facing)])

    def home_from(self, position: Position) -> int:
        place = _place(self.area, position.hex, position.facing)
        return int(self.to_home[self._layer(position.level, position.run) * self.places + place])


@lru_cache(maxsize=32)
def chart_for(area: Map, handling: Handling) -> Chart:
    return Chart(area, handling)
