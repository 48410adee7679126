"""One move, judged and flown (X2 to X9)."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.game import Tagged
from wingroot.gamekit.hexes.grid import Exit, Hex, Map, neighbour, neighbours_on

# The levels that there are, and the most that a dive can be. Settings may allow less.
LOWEST, HIGHEST = 1, 6
STEEPEST = 2
# An aircraft starts with this run, which is enough for any turn or slip (X4).
FRESH = 999
AHEAD = "A"
TURNS = {"L": -1, "R": 1}
SLIPS = {"<": -1, ">": 1}

# Each step that an aircraft can ever take, with the hexes Ahead that must come first.
Waits = tuple[tuple[str, int], ...]


class Position(Struct, frozen=True, gc=False):
    hex: Hex
    facing: int
    """Clockwise from north, 0 to 5."""
    level: int
    run: int = FRESH
    """Hexes flown Ahead since the last turn or slip."""


class Handling(Struct, frozen=True, cache_hash=True):
    """What an aircraft can do in its present state."""

    slowest: int
    fastest: int
    turn: int
    slip: int | None
    """None if it cannot slip."""
    climb: int
    dive_bonus: int
    steepest: int = STEEPEST
    """The most levels that it can dive."""
    must_dive: int = 0
    """Levels that it has to lose in every move. Its game deals with running out of them."""
    ceiling: int = HIGHEST
    """The highest level that it can climb to."""

    @property
    def longest_wait(self) -> int:
        """A run beyond this allows nothing more."""
        return max(self.turn, self.slip or 0)


class Move(Tagged, frozen=True, cache_hash=True):
    steps: Annotated[str, Meta(pattern="^[ALR<>]*$", max_length=80)]
    """A is Ahead, L and R are turns, and < and > are slips. The speed follows from them."""
    levels: int = 0
    """1 climbs; -1 and -2 dive."""

    @property
    def hexes(self) -> int:
        return len(self.steps) - self.steps.count("L") - self.steps.count("R")

    @property
    def all_ahead(self) -> bool:
        return self.steps.count(AHEAD) == len(self.steps)


def turns_and_slips(steps: str) -> int:
    return len(steps) - steps.count(AHEAD)


class Flown(Struct, frozen=True, gc=False):
    end: Position
    entered: tuple[Hex, ...]
    """The hexes of the map that it entered, in order."""
    speed: int
    exit: Exit | None


class Flew(Tagged, frozen=True):
    """The event of a move. `aircraft` is 0 where there is only one."""

    aircraft: int
    start: Position
    move: Move
    path: tuple[Hex, ...]
    """The hexes entered, with the first off the map if it left."""
    end: Position
    speed: int
    rule: str = "X2"

    @classmethod
    def of(cls, aircraft: int, start: Position, move: Move, flown: Flown) -> "Flew":
        path = (*flown.entered, flown.end.hex) if flown.exit else flown.entered
        return cls(aircraft, start, move, path, flown.end, flown.speed)


def level_changes(handling: Handling, level: int) -> list[int]:
    return [change for change in (0, 1, -1, -2) if not _level_fault(handling, level, change)]


def hexes_allowed(handling: Handling, levels: int) -> range:
    """How many hexes a move with this change of level may cover (X2, X6, X7)."""
    extra = _extra_points(handling, levels)
    return range(max(handling.slowest + extra, 1 if levels > 0 else 0), handling.fastest + extra + 1)


def _extra_points(handling: Handling, levels: int) -> int:
    return -handling.climb if levels > 0 else -levels * handling.dive_bonus


def _level_fault(handling: Handling, level: int, levels: int) -> Illegal | None:
    if handling.must_dive and levels != -handling.must_dive:
        return Illegal("X7", f"It must dive {counted(handling.must_dive, 'level')}")
    if levels > 1 or (levels == 1 and level >= handling.ceiling):
        return Illegal("X6", f"A climb is one level, up to level {handling.ceiling}")
    if levels > 0 and handling.fastest <= handling.climb:
        return Illegal("X6", f"A climb costs {handling.climb} points, and it has only {handling.fastest}")
    if level + levels < LOWEST:
        return Illegal("X7", f"It cannot dive below level {LOWEST}")
    if -levels > max(handling.steepest, handling.must_dive):
        return Illegal("X7", f"It can dive at most {counted(handling.steepest, 'level')}")
    return None


def wait_for(handling: Handling, step: str) -> int | None:
    """The hexes Ahead that must come before a step, or None if it is never allowed."""
    return 0 if step == AHEAD else max(1, handling.turn) if step in TURNS else handling.slip


def waits_of(handling: Handling) -> Waits:
    return tuple(
        (step, wait)
        for step in (AHEAD, *TURNS, *SLIPS)
        if (wait := wait_for(handling, step)) is not None and wait <= FRESH
    )


def take_step(at: Hex, facing: int, run: int, step: str) -> tuple[Hex, int, int]:
    if step == AHEAD:
        return neighbour(at, facing), facing, run + 1
    if step in TURNS:
        return at, (facing + TURNS[step]) % 6, 0
    return neighbour(at, facing + SLIPS[step]), facing, 0


def fly(area: Map, handling: Handling, start: Position, move: Move) -> Flown:
    """Raises `Illegal`. The whole move is judged, but it stops at the first hex off the map."""
    speed = _speed(handling, start.level, move.levels, move.hexes)
    at, facing, run, level = start.hex, start.facing, start.run, start.level + move.levels
    entered: list[Hex] = []
    gone: tuple[Position, Exit] | None = None
    onward = neighbours_on(area)
    for step in move.steps:
        if step != AHEAD:
            _check_step(handling, step, run)
        elif not gone and (ahead := onward[facing].get(at)):
            # Most steps are Ahead and stay on the map, and a table is much quicker for those.
            at, run = ahead, run + 1
            entered.append(at)
            continue
        at, facing, run = take_step(at, facing, run, step)
        if gone or step in TURNS:
            continue
        if way_out := area.exit_at(at):
            gone = Position(at, facing, level, run), way_out
        else:
            entered.append(at)
    end, way_out = gone or (Position(at, facing, level, run), None)
    return Flown(end, tuple(entered), speed, way_out)


@lru_cache(maxsize=8192)
def _speed(handling: Handling, level: int, levels: int, hexes: int) -> int:
    """The speed of a move that changes level so and covers these hexes. Raises `Illegal`."""
    if fault := _level_fault(handling, level, levels):
        raise fault
    allowed = hexes_allowed(handling, levels)
    if hexes not in allowed:
        span = (
            f"{allowed[0]} to {allowed[-1]} hexes"
            if len(allowed) > 1
            else counted(allowed[0], "hex", "hexes")
        )
        raise Illegal("X2", f"That covers {counted(hexes, 'hex', 'hexes')}, and this move must cover {span}")
    return hexes - _extra_points(handling, levels)


def _check_step(handling: Handling, step: str, run: int) -> None:
    wait = wait_for(handling, step)
    if wait is None:
        raise Illegal("X5", "It cannot slip")
    if run < wait:
        rule, what = ("X4", "turn") if step in TURNS else ("X5", "slip")
        raise Illegal(
            rule, f"It must fly {counted(wait, 'hex', 'hexes')} Ahead before a {what}, and has flown {run}"
        )
