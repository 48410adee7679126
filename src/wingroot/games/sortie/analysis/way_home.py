"""Finding a way down before the fuel is gone: a compiled beam search, over moves that bots are offered.

A way that it finds can be flown. Where it finds none there very probably is none, but that is not proved.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from wingroot.gamekit.geometry import SLACK, advance, nose, off_the_nose
from wingroot.gamekit.jit import compiled
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Aircraft, Place
from wingroot.games.sortie.rules import flying
from wingroot.games.sortie.rules.card import NOE, PHASES
from wingroot.games.sortie.rules.menu import PACES, PIVOTS, at_pace, towards
from wingroot.games.sortie.rules.runway import Approach, approach_of, touchdown

BEAM = 40
# Of two ways that differ by less than this, in phases to go, only one is kept.
ALIKE = 0.01
# Where the aircraft is, its field being at 0, 0: x, y, heading, level, and whether it has changed level.
Pose = tuple[float, float, float, float, bool]
# A move's pivot, inches and change of level.
Step = tuple[float, float, float]


class Agility(NamedTuple):
    first_pivot: float
    pivot: float
    least: float
    most: float
    least_changing: float
    most_changing: float
    levels: int
    once_a_turn: bool


class WayDown(NamedTuple):
    turns: int
    """Turn ends that it must fly through before the landing turn. 0 if it can land at once."""
    move: Move | None
    """The first move."""


def _paces(agility: Agility, drop: float) -> list[tuple[float, float]]:
    """The inches, and the change of level, of each move that is tried."""
    paces = [(at_pace(agility.least, agility.most, pace), 0.0) for pace in PACES]
    if drop:
        paces.append((agility.most_changing, -drop))
        paces.append((agility.least_changing, -drop))
    return paces


def _search(start: Pose, phase: int, turns: int, agility: Agility, approach: Approach) -> tuple[int, Step]:
    """Flies phase `phase` and on, through at most `turns` turn ends.

    Returns how many it took, or -1, and the first move.
    """
    nearest, furthest = approach.shortest + approach.run - approach.radius, approach.longest + approach.radius
    ideal, most, ceiling = (nearest + furthest) / 2, agility.most, approach.ceiling
    near, turning = max(ideal, 1.0), max(agility.pivot, 90.0)
    paces = [_paces(agility, float(drop)) for drop in range(agility.levels + 1)]
    # Each way has its first move, and is ranked by about how many phases it is from being able to land.
    beam, to_gos = [(start, (0.0, 0.0, 0.0))], [0.0]
    for step in range(turns * PHASES - phase + 1):
        now = (phase - 1 + step) % PHASES + 1
        limit = agility.first_pivot if now == 1 else agility.pivot
        # The first pivot is each way's own, towards the field.
        pivots = [0.0] + [towards(share * limit, limit) for share in PIVOTS if limit]
        spare = (turns * PHASES - phase - step) * most + approach.longest + approach.radius
        parents, beam, to_gos, cut = beam, beam[:0], to_gos[:0], math.inf
        for (x, y, heading, level, changed), first in parents:
            changed = changed and now > 1
            held = level <= ceiling or (changed and agility.once_a_turn)
            moves = paces[0 if held else min(agility.levels, int(level) - NOE)]
            pivots[0] = towards(off_the_nose(-x, -y, heading), limit)
            for pivot in pivots:
                cos, sin = nose(heading + pivot)
                for inches, change in moves:
                    to_x, to_y = advance(x, y, cos, sin, inches, 0.0)
                    distance, above = math.hypot(to_x, to_y), level + change - ceiling
                    if distance > spare + SLACK:
                        continue
                    # Nothing can land from further off, or higher up.
                    if (
                        now == PHASES
                        and above <= 0
                        and distance < furthest + approach.radius
                        and touchdown(-to_x, -to_y, cos, sin, approach) >= 0
                    ):
                        return (phase + step) // PHASES, first if step else (pivot, inches, change)
                    too_far = abs(distance - ideal) / most
                    too_high = 0.7 * (above / agility.levels) if above > 0 else 0.0
                    if too_far + too_high >= cut:
                        continue
                    wrong_way = abs(off_the_nose(-to_x, -to_y, heading + pivot)) / turning
                    to_go = (
                        too_far + 0.5 * wrong_way * (distance / near if distance < near else 1.0) + too_high
                    )
                    # To 6 places, so that no maths library's last digit breaks a tie.
                    to_go = round(to_go * 1e6) / 1e6
                    at = _place_among(to_gos, to_go) if to_go < cut else -1
                    if at < 0:
                        continue
                    pose = (to_x, to_y, heading + pivot, level + change, changed or change != 0)
                    beam.insert(at, (pose, first if step else (pivot, inches, change)))
                    to_gos.insert(at, to_go)
                    if len(beam) > BEAM:
                        beam.pop()
                        to_gos.pop()
                    if len(beam) == BEAM:
                        cut = to_gos[-1]
    return -1, (0.0, 0.0, 0.0)


def _place_among(to_gos: list[float], to_go: float) -> int:
    """Where a way belongs in the beam, or -1 if it is no nearer to landing than another."""
    low, high = 0, len(to_gos)
    while low < high:
        middle = (low + high) // 2
        if to_gos[middle] > to_go:
            high = middle
        else:
            low = middle + 1
    return -1 if low and to_go - to_gos[low - 1] < ALIKE else low


Search = Callable[[Pose, int, int, Agility, Approach], tuple[int, Step]]


def _entry(stamp: int) -> Search:
    def search(start: Pose, phase: int, turns: int, agility: Agility, approach: Approach) -> tuple[int, Step]:
        # Using the stamp makes it part of the key under which the compiled code is cached.
        return _search(start, phase + 0 * stamp, turns, agility, approach)

    return search


# A page asks again and again about the position that it shows.
_find = lru_cache(maxsize=256)(
    compiled(_entry, advance, nose, off_the_nose, towards, at_pace, touchdown, _paces, _search, _place_among)
)


def way_down(rules: Rules, aircraft: Aircraft, place: Place, field_x: float, flown: int) -> WayDown | None:
    """The soonest landing for an aircraft that has flown `flown` phases of this turn.

    With none flown, it is still free to declare a landing.
    """
    fuel, approach, x = aircraft.fuel, approach_of(rules, aircraft.kind), place.x - field_x
    if flown in (0, PHASES):
        ends = 1 if flown == PHASES else 0
        fuel -= ends
        if (
            fuel
            and place.level <= approach.ceiling
            and touchdown(-x, -place.y, *nose(place.heading), approach) >= 0
        ):
            return WayDown(ends, None)
        way = _fly_on(rules, aircraft, place, x, 1, fuel - 1)
        return way and WayDown(way.turns + ends, way.move)
    return _fly_on(rules, aircraft, place, x, flown + 1, fuel - 1)


def next_move(rules: Rules, aircraft: Aircraft, place: Place, field_x: float, phase: int) -> WayDown | None:
    """The same, for an aircraft that is about to move in `phase`."""
    return _fly_on(rules, aircraft, place, place.x - field_x, phase, aircraft.fuel - 1)


def _fly_on(
    rules: Rules, aircraft: Aircraft, place: Place, x: float, phase: int, turns: int
) -> WayDown | None:
    approach = approach_of(rules, aircraft.kind)
    if approach.run > 2 * approach.radius + SLACK:
        return None  # The landing run is longer than the field.
    first, later = flying.limits(rules, aircraft, 1), flying.limits(rules, aircraft, PHASES)
    once = flying.changes_once_a_turn(rules, aircraft)
    agility = Agility(
        float(first.pivot),
        float(later.pivot),
        *later.level,
        *later.changing,
        flying.most_levels(rules, aircraft.kind),
        once,
    )
    start = (float(x), float(place.y), float(place.heading), float(place.level), aircraft.climbed)
    taken, (pivot, inches, levels) = _find(start, phase, turns, agility, approach)
    return None if taken < 0 else WayDown(taken, Move(float(pivot), float(inches), int(levels)))


def warm_up() -> None:
    """Compiles the search, so that no move has to wait for that."""
    _find(
        (0.0, 0.0, 0.0, 0.0, False),
        1,
        0,
        Agility(0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1, False),
        Approach(1.0, 1.0, 1.0, 1.0, NOE),
    )
