"""The way home on hexes, found by flying real moves, to check the games' own reckoning against."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from math import inf

from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import (
    AHEAD,
    FRESH,
    SLIPS,
    TURNS,
    Handling,
    Move,
    Position,
    fly,
    hexes_allowed,
    level_changes,
    take_step,
    turns_and_slips,
    wait_for,
)
from wingroot.gamekit.hexes.grid import Hex, Map

# The handling in each move to come. The last holds from then on.
Forecast = tuple[Handling, ...]
# A hex, a facing and a run.
Stage = tuple[Hex, int, int]


@lru_cache(maxsize=4096)
def _all_steps(handling: Handling, run: int, hexes: int) -> tuple[str, ...]:
    found = [""] * (not hexes)
    for step in (AHEAD, *TURNS, *SLIPS):
        wait = wait_for(handling, step)
        if wait is not None and run >= wait and (hexes or step in TURNS):
            rest = _all_steps(handling, run + 1 if step == AHEAD else 0, hexes - (step not in TURNS))
            found += [step + each for each in rest]
    return tuple(found)


def legal_moves(handling: Handling, at: Position) -> Iterator[Move]:
    for levels in level_changes(handling, at.level):
        for hexes in hexes_allowed(handling, levels):
            for steps in _all_steps(handling, min(at.run, handling.longest_wait), hexes):
                yield Move(steps, levels)


@lru_cache(maxsize=4096)
def _plain_steps(handling: Handling, run: int, hexes: int) -> list[str]:
    return [
        steps
        for steps in _all_steps(handling, run, hexes)
        if turns_and_slips(steps) <= 2 and not {*steps} & {*SLIPS}
    ]


def _plain_moves(handling: Handling, at: Position) -> Iterator[Move]:
    """A few that nearly always serve, and are far quicker to try than all."""
    for levels in level_changes(handling, at.level)[:1]:
        for hexes in hexes_allowed(handling, levels):
            for steps in _plain_steps(handling, min(at.run, handling.longest_wait), hexes):
                yield Move(steps, levels)


@lru_cache(maxsize=65536)
def path_out(area: Map, forecast: Forecast, start: Position, fuel: int, home: bool) -> list[Move] | None:
    """Moves that leave by the home edge, or by any. None means that no legal moves do."""
    found = _search(area, forecast, start, fuel, home, _plain_moves)
    return found or _search(area, forecast, start, fuel, home, legal_moves)


def _enough(*waits: int | None) -> int:
    return max((wait for wait in waits if wait and wait <= FRESH), default=0)


@lru_cache(maxsize=64)
def _fewest_hexes(area: Map, turn: int, slip: int | None, home: bool) -> dict[Stage, int]:
    """Step by step back from the edge, so that a search need not try moves that are hopeless."""
    enough, waits = (
        _enough(turn, slip),
        {AHEAD: 0, **dict.fromkeys(TURNS, turn), **dict.fromkeys(SLIPS, slip)},
    )
    sources: dict[Stage | None, list[tuple[Stage, str]]] = defaultdict(list)
    for column, row, facing, run in product(
        range(area.columns), range(area.rows), range(6), range(enough + 1)
    ):
        stage = Hex(column + 1, row + 1), facing, run
        for step, wait in waits.items():
            if wait is not None and run >= wait:
                to, heading, count = take_step(*stage, step)
                if not (edge := area.exit_at(to)):
                    sources[to, heading, min(count, enough)].append((stage, step))
                elif edge == "home" or not home:
                    sources[None].append((stage, step))
    fewest: dict[Stage, int] = {}
    queue = deque((stage, 1) for stage, _ in sources[None])
    while queue:
        stage, hexes = queue.popleft()
        if stage not in fewest:
            fewest[stage] = hexes
            for source, step in sources[stage]:
                if step in TURNS:
                    queue.appendleft((source, hexes))
                else:
                    queue.append((source, hexes + 1))
    return fewest


def _search(
    area: Map,
    forecast: Forecast,
    start: Position,
    fuel: int,
    home: bool,
    moves: Callable[[Handling, Position], Iterator[Move]],
) -> list[Move] | None:
    waits = forecast[0].turn, forecast[0].slip
    fewest, enough = _fewest_hexes(area, *waits, home), _enough(*waits)

    def gap(at: Position) -> float:
        return fewest.get((at.hex, at.facing, min(at.run, enough)), inf)

    queue: list[tuple[float, int, Position, list[Move]]] = [(0, 0, start, [])]
    soonest, count = {start: 0}, 0
    while queue:
        *_, at, path = heappop(queue)
        handling, left = forecast[min(len(path), len(forecast) - 1)], fuel - len(path)
        # Height can be spent once, or bought and spent again if a dive gives more than a climb takes.
        pace = handling.fastest + max(0, handling.dive_bonus - handling.climb)
        if left <= 0 or gap(at) > left * pace + (at.level - 1) * handling.dive_bonus:
            continue
        for move in moves(handling, at):
            flown = fly(area, handling, at, move)
            if flown.exit == "home" or (flown.exit and not home):
                return [*path, move]
            end = replace(flown.end, run=min(flown.end.run, handling.longest_wait))
            if not flown.exit and len(path) + 1 < soonest.get(end, fuel):
                soonest[end], count = len(path) + 1, count + 1
                heappush(queue, (gap(end), count, end, [*path, move]))
    return None


def way_traps(area: Map, forecast: Forecast, start: Position, fuel: int, move: Move | None) -> Iterator[str]:
    """What is wrong with a move, or with giving up the aircraft if there is none."""
    flown = fly(area, forecast[0], start, move) if move else None
    for home, trap in ((True, "leaves no way home"), (False, "loses the aircraft")):
        if flown and flown.exit:
            kept = flown.exit == "home" or not home
        else:
            kept = bool(flown and path_out(area, forecast[1:] or forecast, flown.end, fuel - 1, home))
        if kept:
            return
        if path_out(area, forecast, start, fuel, home):
            yield trap
