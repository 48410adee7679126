"""Every place that a move can end, each with the best way there."""

from collections.abc import Callable, Iterator

from wingroot.gamekit.hexes.flight import (
    AHEAD,
    SLIPS,
    TURNS,
    Handling,
    Move,
    Position,
    hexes_allowed,
    level_changes,
    take_step,
    turns_and_slips,
    wait_for,
)
from wingroot.gamekit.hexes.grid import Hex, Map

# The dangers that entering a hex sets off, one bit each.
Hazards = Callable[[Hex], int]
# Part-way through a move: the hex, the facing, the run, and the dangers so far.
Stage = tuple[Hex, int, int, int]


def reach(
    area: Map | None, handling: Handling, start: Position, hazards: Hazards = lambda at: 0
) -> dict[Position, Move]:
    """For each hex, facing and level, the move that meets fewest dangers and then is soonest free to turn.

    The positions' runs are all 0. Without `area` there are no edges.
    """
    counts = {levels: hexes_allowed(handling, levels) for levels in level_changes(handling, start.level)}
    longest = max((allowed[-1] for allowed in counts.values()), default=0)
    enough = handling.longest_wait
    best: dict[Position, tuple[tuple[int, ...], Move]] = {}
    for flown, (at, facing, run, met), steps in _stages(area, handling, start, hazards, longest):
        gone = area is not None and area.exit_at(at) is not None
        for levels, allowed in counts.items():
            if flown in allowed or (gone and flown < allowed[0]):
                # Points that are left over once it is off the map must still be spent.
                whole = steps + AHEAD * max(0, allowed[0] - flown)
                bends = turns_and_slips(whole)
                rank = (met.bit_count(), bends > 0, -min(run, enough), bends, len(whole))
                end = Position(at, facing, start.level + levels, 0)
                if end not in best or rank < best[end][0]:
                    best[end] = rank, Move(whole, levels)
    return {end: move for end, (_, move) in best.items()}


def _stages(
    area: Map | None, handling: Handling, start: Position, hazards: Hazards, longest: int
) -> Iterator[tuple[int, Stage, str]]:
    """Hex by hex. Ways that come to the same stage are alike from then on, so only the plainest is kept."""
    waits = {step: wait for step in (AHEAD, *TURNS, *SLIPS) if (wait := wait_for(handling, step)) is not None}
    enough = max(waits.values())

    def extend(ways: dict[Stage, str], steps: list[str], into: dict[Stage, str]) -> dict[Stage, str]:
        for (at, facing, run, met), so_far in list(ways.items()):
            for step in steps if area is None or area.exit_at(at) is None else ():
                if run >= waits[step]:
                    to, heading, count = take_step(at, facing, run, step)
                    on_map = to != at and (area is None or area.exit_at(to) is None)
                    stage = to, heading, min(count, enough), met | hazards(to) if on_map else met
                    if stage not in into or turns_and_slips(so_far + step) < turns_and_slips(into[stage]):
                        into[stage] = so_far + step
        return into

    ways: dict[Stage, str] = {(start.hex, start.facing, min(start.run, enough), 0): ""}
    for flown in range(longest + 1):
        if flown:
            ways = extend(ways, [step for step in waits if step not in TURNS], {})
        ways = extend(ways, list(TURNS), ways)
        yield from ((flown, stage, steps) for stage, steps in ways.items())
