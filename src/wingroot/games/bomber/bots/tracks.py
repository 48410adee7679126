"""Moves as the ace sees them: sets of hexes packed into whole numbers, quick to slide and compare."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wingroot.gamekit.hexes.flight import AHEAD, TURNS, Handling, Move, Position, take_step
from wingroot.gamekit.hexes.grid import Hex, Map, distance, neighbour
from wingroot.games.bomber.rules.menu import moves

# No move is longer than the margin, and no map with its margins is taller than the stride.
MARGIN, STRIDE = 12, 66


class Track(NamedTuple):
    move: Move
    path: int
    east: int
    north: int
    facing: int
    run: int
    straight: bool


def packed(hexes: Iterable[Hex]) -> int:
    return sum(
        1 << (at.column + MARGIN) * STRIDE + at.row + MARGIN for at in set(hexes) if min(at) >= -MARGIN
    )


def slide(at: Hex) -> int:
    """How far to shift the map's sets so that they line up with `tracks` from this hex."""
    return (at.column - at.column % 2) * STRIDE + at.row


@lru_cache(maxsize=65536)
def _shape(steps: str, odd: int, facing: int) -> tuple[int, int, int, int, int]:
    at, run, entered = Hex(odd, 0), 0, []
    for step in steps:
        at, facing, run = take_step(at, facing, run, step)
        if step not in TURNS:
            entered.append(at)
    return packed(entered), at.column - odd, at.row, facing, run


def track(flying: Handling, odd: int, facing: int, run: int, move: Move) -> Track:
    path, east, north, heading, since = _shape(move.steps, odd, facing)
    if move.all_ahead:
        since += run
    return Track(move, path, east, north, heading, min(since, flying.longest_wait), move.all_ahead)


@lru_cache(maxsize=4096)
def tracks(flying: Handling, odd: int, facing: int, run: int, level: int) -> tuple[Track, ...]:
    start = Position(Hex(odd, 0), facing, level, run)
    return tuple(track(flying, odd, facing, run, move) for move in moves(flying, start))


@lru_cache(maxsize=16)
def edges(area: Map) -> tuple[int, int]:
    """The hexes just off the map: home, and astray."""
    rim = [Hex(column, row) for column in range(area.columns + 2) for row in range(area.rows + 2)]
    return packed(at for at in rim if area.exit_at(at) == "home"), packed(
        at for at in rim if area.exit_at(at) == "astray"
    )


def _swing(facing: int, heading: int) -> int:
    """The turns between two facings."""
    return min((facing - heading) % 6, (heading - facing) % 6)


@lru_cache(maxsize=65536)
def way_in(target: Hex, turn: int, at: Hex, facing: int, run: int) -> tuple[float, bool]:
    """Roughly how many hexes lead to the target, and whether it lies dead ahead."""
    far, ahead = distance(at, target), at
    for _ in range(far):
        ahead, _, _ = take_step(ahead, facing, 0, AHEAD)
    if far and ahead == target:
        return far, True
    swing = min(
        (_swing(facing, each) for each in range(6) if distance(neighbour(at, each), target) < far), default=3
    )
    go_round = 3 * turn if far <= turn else 0
    return far + turn * (0.3, 0.8, 2.5, 4)[swing] + max(0, turn - run) / 3 + go_round, False
