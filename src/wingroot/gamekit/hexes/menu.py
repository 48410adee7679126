"""The moves that `options` offers a bot: every straight one, and a sample of the rest."""

from functools import cached_property, lru_cache
from itertools import chain, islice, zip_longest
from typing import Any, TypeVar

from wingroot.gamekit.hexes.flight import (
    LOWEST,
    STEEPEST,
    Handling,
    Move,
    Position,
    Waits,
    turns_and_slips,
    waits_of,
)
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.reach import Route, best_steps, hexes_by_level_change, routes

# A little under the 128 options allowed, to leave a game room for its other orders.
MOST_MOVES = 124
# Routes are found for at least this many hexes, so that one search serves every slower move.
LONG_MOVE = 8

Order = TypeVar("Order")


class Menu(tuple[Move, ...]):
    """Moves in order. A game adds to one at every decision, so the longer ones are kept."""

    @cached_property
    def _members(self) -> frozenset[Move]:
        return frozenset(self)

    @cached_property
    def _extended(self) -> dict[tuple[Any, ...], tuple[Any, ...]]:
        return {}

    def extended(self, needed: Move | None, *others: Order) -> tuple[Move | Order, ...]:
        """With the one move that a bot may need, if the sample lacks it, and then a game's other orders."""
        extra = others if needed is None or needed in self._members else (needed, *others)
        if (found := self._extended.get(extra)) is None:
            found = self._extended[extra] = self + extra
        return found


def menu(handling: Handling, start: Position) -> Menu:
    """The same tuple wherever the aircraft is, so a bot may cache what it works out about one."""
    return _menu(handling, *run_and_level(handling, start))


def run_and_level(handling: Handling, start: Position) -> tuple[int, int]:
    """As far as they bear on moves. Levels that allow a climb and the steepest dive are alike."""
    level = start.level if start.level >= handling.ceiling else min(start.level, LOWEST + STEEPEST)
    return min(start.run, handling.longest_wait), level


@lru_cache(maxsize=2048)
def _menu(handling: Handling, run: int, level: int) -> Menu:
    counts, waits = hexes_by_level_change(handling, level), waits_of(handling)
    run = min(run, max(wait for _, wait in waits))
    by_level = [_plainest_first(waits, run, levels, allowed) for levels, allowed in counts.items()]
    # Each change of level in turn, so that none is crowded out.
    return Menu(islice(filter(None, chain.from_iterable(zip_longest(*by_level))), MOST_MOVES))


@lru_cache(maxsize=2048)
def _plainest_first(waits: Waits, run: int, levels: int, allowed: range) -> list[Move]:
    """Cached apart from the menus, since most damage leaves most of these as they were."""
    found = best_steps(_routes_in_open_sky(waits, run, max(allowed[-1], LONG_MOVE)), allowed).values()
    return [Move(steps, levels) for steps in sorted(found, key=_plainness)]


@lru_cache(maxsize=16384)
def _plainness(steps: str) -> tuple[bool, int, str]:
    bends = turns_and_slips(steps)
    return bends > 0, 2 * bends + Move(steps).hexes, steps


@lru_cache(maxsize=256)
def _routes_in_open_sky(waits: Waits, run: int, longest: int) -> list[list[Route]]:
    return routes(None, waits, Position(Hex(0, 0), 0, LOWEST, run), longest)
