"""The quickest way through the rest of a raid in level flight, and of the quickest the safest."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.hexes.flight import AHEAD, TURNS, Handling, Move, Position, hexes_allowed, waits_of
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.places import HOME, place, walk
from wingroot.gamekit.hexes.reach import reach
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.handling import handling

# A toll as one number, so that the least has the fewest moves, then the fewest fighters, then the least flak.
# Its last digits say how much of it comes before the bombing run.
DIGIT = 1000
EARLY_MOVE, EARLY_SALVO, SALVO, FIGHTER, MOVE, NO_ROUTE = (DIGIT**power for power in range(6))

# By run and place.
Table = NDArray[np.int64]


class Toll(NamedTuple):
    salvoes: int
    """One for each battery, in each move that it fires at (B21)."""
    moves: int
    fighters: int
    """Moves that end where one may attack (B22)."""


class Route(NamedTuple):
    toll: Toll
    early_moves: int
    """Those before the bombing run."""
    early_salvoes: int


class Routes:
    """Home, by way of a bombing run on `target` if there is one."""

    def __init__(
        self, rules: Rules, flying: Handling, batteries: tuple[Hex, ...], target: Hex | None
    ) -> None:
        self._area = area = mission.area(rules)
        self._waits, self._lengths = waits_of(flying), hexes_allowed(flying, 0)
        self._runs = np.arange(max(wait for _, wait in self._waits) + 1)
        self._leads = {step: walk(area, step).astype(np.intp) for step, _ in self._waits}
        hexes = area.hexes()
        self._fighters = FIGHTER * self._places([at for at in hexes if mission.beyond_coast(rules, at)])[0]
        self._covers = self._places(*(mission.covered(each, rules.flak.reach) for each in batteries))
        self._move = MOVE + (EARLY_MOVE if target else 0)
        salvo = SALVO + (EARLY_SALVO if target else 0)
        # A battery fires once a move, so after the first hex a step pays only for the cover that it enters.
        self._salvoes = {
            step: (salvo * self._covers[:, to].sum(0), salvo * (self._covers[:, to] > self._covers).sum(0))
            for step, to in self._leads.items()
        }
        self._table = np.full((len(self._runs), len(self._fighters)), NO_ROUTE, np.int64)
        if target:
            self._table = self._bombing_runs(routes(rules, flying, batteries, None)._table, target)
        else:
            self._table[:, HOME] = 0
        for _ in range(rules.aircraft.fuel):
            before, self._table = self._table, np.minimum(self._table, self._one_move_before(self._table))
            if (before == self._table).all():
                break

    def onward(self, at: Hex, facing: int, run: int) -> Route | None:
        """For a move that starts there, and all that follow."""
        return _unpacked(self._table.item(min(run, len(self._runs) - 1), place(self._area, at, facing)))

    def after(self, end: Position) -> Toll | None:
        """For a move that ends there: its own fighter, and all of the moves that follow."""
        route = self.onward(end.hex, end.facing, end.run)
        own = self._fighters.item(place(self._area, end.hex, end.facing)) // FIGHTER
        return route.toll._replace(fighters=route.toll.fighters + own) if route else None

    def _places(self, *zones: Collection[Hex]) -> Table:
        """For each zone, 1 at every place in it."""
        found = np.zeros((len(zones), len(self._leads[AHEAD])), np.int64)
        for row, zone in zip(found, zones, strict=True):
            firsts = [place(self._area, at, 0) for at in zone if not self._area.exit_at(at)]
            row[np.add.outer(np.array(firsts, np.intp), range(6))] = 1
        return found

    def _one_hex_before(self, later: Table, step: str, flown: int) -> Table:
        runs = np.minimum(self._runs + 1, self._runs[-1]) if step == AHEAD else [0]
        salvoes: Table = self._salvoes[step][flown > 0]
        return later[runs].take(self._leads[step], axis=1) + salvoes

    def _one_move_before(self, table: Table) -> Table:
        """Works back from the move's last hex to its first."""
        ending, later = table + self._fighters + self._move, None
        for flown in reversed(range(self._lengths.stop)):
            now = ending.copy() if flown in self._lengths else np.full_like(table, NO_ROUTE)
            for step, wait in self._waits:
                if step not in TURNS and later is not None:
                    np.minimum(now[wait:], self._one_hex_before(later, step, flown), out=now[wait:])
            for step, wait in self._waits:
                if step in TURNS:
                    np.minimum(now[wait:], now[0].take(self._leads[step]), out=now[wait:])
            later = now
        return now

    def _bombing_runs(self, home: Table, target: Hex) -> Table:
        """A straight move through the target, and then home."""
        (over,), best = self._places([target]), np.full_like(home, NO_ROUTE)
        at = np.arange(len(over))
        crossed, firing = np.zeros_like(over), np.zeros_like(self._covers)
        for flown in range(1, self._lengths.stop):
            at = self._leads[AHEAD][at]
            crossed, firing = crossed | over[at], firing | self._covers[:, at]
            if flown in self._lengths:
                onward = home[np.minimum(self._runs + flown, self._runs[-1])][:, at] + self._fighters[at]
                best = np.minimum(best, np.where(crossed, onward + MOVE + SALVO * firing.sum(0), NO_ROUTE))
        return best


routes = lru_cache(maxsize=16)(Routes)


@lru_cache(maxsize=4096)
def _unpacked(toll: int) -> Route | None:
    if toll >= NO_ROUTE:
        return None
    salvoes, moves, fighters, *early = (
        toll // unit % DIGIT for unit in (SALVO, MOVE, FIGHTER, EARLY_MOVE, EARLY_SALVO)
    )
    return Route(Toll(salvoes, moves, fighters), *early)


def ways_round_flak(rules: Rules, state: State) -> Collection[Move]:
    """The move with the least flak to each place in reach. The game's menu is a sample, and blind to flak."""
    hazards, flying = mission.hazards(rules, state), handling(rules, state.condition)
    return reach(mission.area(rules), flying, state.position, lambda at: hazards.get(at, 0)).values()
