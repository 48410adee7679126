"""Every place that a move can end, each with the best way there."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from wingroot.gamekit.hexes.flight import (
    AHEAD,
    TURNS,
    Handling,
    Move,
    Position,
    Waits,
    hexes_allowed,
    level_changes,
    take_step,
    turns_and_slips,
    waits_of,
)
from wingroot.gamekit.hexes.grid import Hex, Map

# The dangers that entering a hex sets off, one bit each.
Hazards = Callable[[Hex], int]
# Part-way through a move: the hex, the facing, the run, and the dangers so far.
Stage = tuple[Hex, int, int, int]


class Route(Struct, frozen=True, gc=False):
    """Some steps, and where they lead."""

    rank: tuple[int, bool, int, int, int]
    """The least is best: fewest dangers, then straight, then soonest free to turn, then plainest."""
    steps: str
    end: tuple[Hex, int]
    off_map: bool


def reach(
    area: Map, handling: Handling, start: Position, hazards: Hazards = lambda at: 0
) -> dict[Position, Move]:
    """For each hex, facing and level, the best move there. The positions' runs are all 0."""
    counts = hexes_by_level_change(handling, start.level)
    found = routes(area, waits_of(handling), start, longest_of(counts), hazards)
    return {
        Position(at, facing, start.level + levels, 0): Move(steps, levels)
        for levels, allowed in counts.items()
        for (at, facing), steps in best_steps(found, allowed).items()
    }


def hexes_by_level_change(handling: Handling, level: int) -> dict[int, range]:
    return {levels: hexes_allowed(handling, levels) for levels in level_changes(handling, level)}


def longest_of(counts: dict[int, range]) -> int:
    return max((allowed[-1] for allowed in counts.values()), default=0)


def best_steps(by_length: Sequence[Sequence[Route]], allowed: range) -> dict[tuple[Hex, int], str]:
    """For each hex and facing, the best of the routes there that a move of an allowed length can take."""
    best: dict[tuple[Hex, int], Route] = {}
    for flown, found in enumerate(by_length[: allowed.stop]):
        for route in found:
            if (flown >= allowed.start or route.off_map) and (
                route.end not in best or route.rank < best[route.end].rank
            ):
                best[route.end] = route
    # Points that are left over once it is off the map must still be spent.
    return {
        end: route.steps + AHEAD * (allowed.start - Move(route.steps).hexes) if route.off_map else route.steps
        for end, route in best.items()
    }


def routes(
    area: Map | None, waits: Waits, start: Position, longest: int, hazards: Hazards | None = None
) -> list[list[Route]]:
    """By the hexes flown, from none. Without `area` there are no edges.

    Ways that come to the same stage are alike from then on, so only the plainest is kept.
    """
    enough = max(wait for _, wait in waits)
    turns = [each for each in waits if each[0] in TURNS]
    onward = [each for each in waits if each[0] not in TURNS]

    def off_map(at: Hex) -> bool:
        return area is not None and area.exit_at(at) is not None

    def extend(
        ways: dict[Stage, str], steps: list[tuple[str, int]], into: dict[Stage, str]
    ) -> dict[Stage, str]:
        for (at, facing, run, met), so_far in list(ways.items()):
            for step, wait in () if off_map(at) else steps:
                if run >= wait:
                    to, heading, count = take_step(at, facing, run, step)
                    dangers = met if not hazards or to == at or off_map(to) else met | hazards(to)
                    stage = to, heading, min(count, enough), dangers
                    if stage not in into or turns_and_slips(so_far + step) < turns_and_slips(into[stage]):
                        into[stage] = so_far + step
        return into

    def route(stage: Stage, steps: str) -> Route:
        (at, facing, run, met), bends = stage, turns_and_slips(steps)
        return Route((met.bit_count(), bends > 0, -run, bends, len(steps)), steps, (at, facing), off_map(at))

    ways: dict[Stage, str] = {(start.hex, start.facing, min(start.run, enough), 0): ""}
    by_length = []
    for flown in range(longest + 1):
        if flown:
            ways = extend(ways, onward, {})
        ways = extend(ways, turns, ways)
        by_length.append([route(stage, steps) for stage, steps in ways.items()])
    return by_length
