"""How many moves it is from anywhere to an attack on a hex, flying the moves of the menu."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.hexes.flight import AHEAD, LOWEST, Handling, Position
from wingroot.gamekit.hexes.grid import Hex, Map
from wingroot.gamekit.hexes.homing import NO_WAY, homing
from wingroot.gamekit.hexes.menu import menu
from wingroot.gamekit.hexes.places import Numbers, place, walk
from wingroot.games.trench.rules.front import is_attack_run

NEVER = 99
# The tables cover only the levels up to this, since a dive of one level is enough for an attack.
LOW = LOWEST + 1


class MenuEnds(NamedTuple):
    """Where the menu's moves end, from one level and run."""

    ends: Numbers
    """For each move and starting place, an index into a table of distances."""
    above: Numbers
    """For each move, how far above the low levels it ends. The tables take it to be low."""
    levels: Numbers
    """For each move, the level at which it ends."""
    runs: list[tuple[int, int]]
    """The attack runs: each one's place in the menu, and its length."""


class Distances:
    """Tables of moves, for one map and handling. Each has a layer for every low level and run."""

    def __init__(self, area: Map, handling: Handling) -> None:
        self.area, self.handling = area, handling
        self.places = len(walk(area, AHEAD))
        self.longest_wait = handling.longest_wait
        self.layers = [(level, run) for level in (LOWEST, LOW) for run in range(self.longest_wait + 1)]
        self._ends = lru_cache(None)(self._work_out_ends)
        self.to_attack = lru_cache(64)(self._to_attack)
        home = [homing(area, (handling,)).moves_home(*layer) for layer in self.layers]
        self.to_home = np.concatenate(home)

    def _layer(self, level: int, run: int) -> int:
        return self.layers.index((min(level, LOW), min(run, self.longest_wait)))

    def _work_out_ends(self, level: int, run: int) -> MenuEnds:
        moves = menu(self.handling, Position(self.area.entry, 0, level, run))
        ends = []
        for move in moves:
            straight = len(move.steps) - len(move.steps.rstrip(AHEAD))
            layer = self._layer(level + move.levels, straight + run if move.all_ahead else straight)
            ends.append(walk(self.area, move.steps) + layer * self.places)
        return MenuEnds(
            np.array(ends, np.int32),
            np.array([max(0, level + move.levels - LOW) for move in moves], np.int32),
            np.array([level + move.levels for move in moves], np.int32),
            [(at, move.hexes) for at, move in enumerate(moves) if is_attack_run(move, level + move.levels)],
        )

    def _spread(self, table: NDArray[np.int8]) -> NDArray[np.int8]:
        """Fills in a table from its first entries: each place is one more than the best that it can reach."""
        menus = [self._ends(*layer) for layer in self.layers]
        low = [each.ends[each.above == 0] for each in menus]
        while True:
            before = table.copy()
            for row, ends in zip(table, low, strict=True):
                np.minimum(row, table.take(ends).min(axis=0, initial=NEVER) + 1, out=row)
            if (before == table).all():
                return table.ravel()

    def _to_attack(self, target: Hex) -> NDArray[np.int8]:
        """The moves to an attack on a hex, counting the attack's own, which must leave a way home."""
        table = np.full((len(self.layers), self.places), NEVER, np.int8)
        first = place(self.area, target, 0)
        for row, layer in zip(table, self.layers, strict=True):
            moves = self._ends(*layer)
            for at, length in moves.runs:
                safe = self.to_home[moves.ends[at]] < NO_WAY
                for flown in range(1, length):
                    over = walk(self.area, AHEAD * flown)
                    row[safe & (over >= first) & (over < first + 6)] = 1
        return self._spread(table)

    def menu_ends(self, start: Position) -> MenuEnds:
        """From one position, so that `ends` has a single index for each move."""
        moves = self._ends(start.level, min(start.run, self.longest_wait))
        return MenuEnds(moves.ends[:, place(self.area, start.hex, start.facing)], *moves[1:])


@lru_cache(maxsize=32)
def distances_for(area: Map, handling: Handling) -> Distances:
    return Distances(area, handling)
