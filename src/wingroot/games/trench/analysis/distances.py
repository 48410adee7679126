"""How many moves it is from anywhere to an attack on a hex, flying the moves of the menu."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.hexes.flight import AHEAD, LOW, LOWEST, Handling, Position
from wingroot.gamekit.hexes.grid import Hex, Map
from wingroot.gamekit.hexes.homing import NO_WAY, homing
from wingroot.gamekit.hexes.menu import menu
from wingroot.gamekit.hexes.places import Numbers, place, walk
from wingroot.games.trench.rules.front import is_attack_run

NEVER = 99


class Ways(NamedTuple):
    """The menu's moves from one level and run."""

    ends: Numbers
    """For each move and starting place, an index into a table of distances."""
    above: Numbers
    """For each move, how far above the low levels it ends. The tables take it to be low."""
    runs: list[tuple[int, int]]
    """The attack runs: each one's place in the menu, and its length."""


class Chart:
    def __init__(self, area: Map, handling: Handling) -> None:
        self.area, self.handling = area, handling
        self.places = len(walk(area, AHEAD))
        self.enough = handling.longest_wait
        self.layers = [(level, run) for level in (LOWEST, LOW) for run in range(self.enough + 1)]
        self._ways = lru_cache(None)(self._ways_from)
        self.to_attack = lru_cache(64)(self._to_attack)
        home = [homing(area, (handling,)).moves_home(*layer) for layer in self.layers]
        self.to_home = np.concatenate(home)

    def _layer(self, level: int, run: int) -> int:
        return self.layers.index((min(level, LOW), min(run, self.enough)))

    def _ways_from(self, level: int, run: int) -> Ways:
        moves = menu(self.handling, Position(self.area.entry, 0, level, run))
        ends = []
        for move in moves:
            straight = len(move.steps) - len(move.steps.rstrip(AHEAD))
            layer = self._layer(level + move.levels, straight + run * move.all_ahead)
            ends.append(walk(self.area, move.steps) + layer * self.places)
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
        first = place(self.area, target, 0)
        for row, layer in zip(table, self.layers, strict=True):
            ways = self._ways(*layer)
            for at, length in ways.runs:
                safe = self.to_home[ways.ends[at]] < NO_WAY
                for flown in range(1, length):
                    over = walk(self.area, AHEAD * flown)
                    row[safe & (over >= first) & (over < first + 6)] = 1
        return self._spread(table)

    def ways(self, start: Position) -> Ways:
        """From one position, so that `ends` has a single index for each move."""
        ways = self._ways(start.level, min(start.run, self.enough))
        return ways._replace(ends=ways.ends[:, place(self.area, start.hex, start.facing)])


@lru_cache(maxsize=32)
def chart_for(area: Map, handling: Handling) -> Chart:
    return Chart(area, handling)
