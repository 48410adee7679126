"""Where moves lead and what they meet on the way, and a rough measure of the way to a target."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wingroot.gamekit.hexes.flight import AHEAD, Move, fly, take_step
from wingroot.gamekit.hexes.grid import Exit, Hex, distance, neighbour
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.handling import handling


class Track(NamedTuple):
    move: Move
    at: Hex
    facing: int
    run: int
    level: int
    salvoes: int
    exit: Exit | None
    bombed: list[Target]
    """Those that it makes a bombing run on."""


def tracks(rules: Rules, state: State, moves: Iterable[Move]) -> list[Track]:
    area, flying, found = mission.area(rules), handling(rules, state.condition), []
    for move in moves:
        flown = fly(area, flying, state.position, move)
        end, salvoes = flown.end, len(mission.firing(rules, state, flown.entered))
        bombed = mission.run_targets(state, move, flown.entered)
        found.append(Track(move, end.hex, end.facing, end.run, end.level, salvoes, flown.exit, bombed))
    return found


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
