"""Finding a way down before the fuel is gone: a compiled beam search, over moves that bots are offered.

A way that it finds can be flown. Where it finds none there very probably is none, but that is not proved.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.geometry import SLACK, advance, nose, off_the_nose
from wingroot.gamekit.jit import compiled
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Aircraft, Place
from wingroot.games.sortie.rules import flying
from wingroot.games.sortie.rules.card import NOE, PHASES
from wingroot.games.sortie.rules.menu import PACES, PIVOTS, at_pace, towards
from wingroot.games.sortie.rules.runway import Approach, approach_of, touchdown

Floats = NDArray[np.float64]
BEAM = 40
# A row of the beam: where the aircraft is, its field being at 0, 0; and the first move on the way there.
X, Y, HEADING, LEVEL, CLIMBED, PIVOT, INCHES, LEVELS, TO_GO = range(9)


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


def _phases_to_go(
    x: float, y: float, heading: float, level: float, agility: Agility, approach: Approach
) -> float:
    """About how many phases it is from being able to land."""
    distance = math.hypot(x, y)
    nearest, furthest = approach.shortest + approach.run - approach.radius, approach.longest + approach.radius
    ideal = (nearest + furthest) / 2
    wrong_way = abs(off_the_nose(-x, -y, heading)) / max(agility.pivot, 90.0)
    too_high = max(0.0, level - approach.ceiling) / agility.levels
    return (
        abs(distance - ideal) / agility.most
        + 0.5 * wrong_way * min(1.0, distance / max(ideal, 1.0))
        + 0.7 * too_high
    )


def _search(
    start: Floats, phase: int, turns: int, agility: Agility, approach: Approach, found: Floats
) -> int:
    """Flies phase `phase` and on, through at most `turns` turn ends. Returns how many it took, or -1."""
    beam, children, size = np.empty((BEAM, 9)), np.empty((BEAM * (len(PIVOTS) + 1) * 5, 9)), 1
    for column in range(9):
        beam[0, column] = start[column]
    for step in range(turns * PHASES - phase + 1):
        now, count = (phase - 1 + step) % PHASES + 1, 0
        limit = agility.first_pivot if now == 1 else agility.pivot
        spare = (turns * PHASES - phase - step) * agility.most + approach.longest + approach.radius
        for row in range(size):
            x, y, heading, level = beam[row, X], beam[row, Y], beam[row, HEADING], beam[row, LEVEL]
            climbed = beam[row, CLIMBED] > 0 and now > 1
            drop = (
                0.0
                if level <= approach.ceiling or (climbed and agility.once_a_turn)
                else min(agility.levels, level - NOE)
            )
            for way in range(len(PIVOTS) + 1 if limit else 1):
                pivot = towards(PIVOTS[way - 1] * limit if way else off_the_nose(-x, -y, heading), limit)
                cos, sin = nose(heading + pivot)
                for pace in range(len(PACES) + 2 if drop else len(PACES)):
                    diving = pace >= len(PACES)
                    inches = agility.most_changing if pace == len(PACES) else agility.least_changing
                    if not diving:
                        inches = at_pace(agility.least, agility.most, PACES[pace])
                    to_x, to_y = advance(x, y, cos, sin, inches, 0.0)
                    if math.hypot(to_x, to_y) > spare:
                        continue
                    child, change = children[count], -drop if diving else 0.0
                    child[X], child[Y], child[HEADING] = to_x, to_y, heading + pivot
                    child[LEVEL], child[CLIMBED] = level + change, climbed or diving
                    child[PIVOT] = beam[row, PIVOT] if step else pivot
                    child[INCHES] = beam[row, INCHES] if step else inches
                    child[LEVELS] = beam[row, LEVELS] if step else change
                    if (
                        now == PHASES
                        and child[LEVEL] <= approach.ceiling
                        and touchdown(-to_x, -to_y, cos, sin, approach) >= 0
                    ):
                        found[0], found[1], found[2] = child[PIVOT], child[INCHES], child[LEVELS]
                        return (phase + step) // PHASES
                    child[TO_GO] = _phases_to_go(to_x, to_y, heading + pivot, child[LEVEL], agility, approach)
                    count += 1
        size = _keep_best(children, count, beam)
    return -1


def _keep_best(children: Floats, count: int, beam: Floats) -> int:
    """An insertion sort into the beam, which leaves out those that are no nearer to landing than another."""
    size = 0
    for child in range(count):
        to_go, at = children[child, TO_GO], size
        while at and beam[at - 1, TO_GO] > to_go:
            at -= 1
        if at == BEAM or (at and to_go - beam[at - 1, TO_GO] < 0.01):
            continue
        size = min(size + 1, BEAM)
        for row in range(size - 1, at - 1, -1):
            for column in range(9):
                beam[row, column] = beam[row - 1, column] if row > at else children[child, column]
    return size


Search = Callable[[Floats, int, int, Agility, Approach, Floats], int]


def _entry(stamp: int) -> Search:
    def search(
        start: Floats, phase: int, turns: int, agility: Agility, approach: Approach, found: Floats
    ) -> int:
        # Using the stamp makes it part of the key under which the compiled code is cached.
        return _search(start, phase, turns, agility, approach, found) + 0 * stamp

    return search


_find = compiled(
    _entry, advance, nose, off_the_nose, towards, at_pace, touchdown, _phases_to_go, _search, _keep_best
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
    start, found = (
        np.array([x, place.y, place.heading, place.level, aircraft.climbed, 0, 0, 0, 0], float),
        np.empty(3),
    )
    taken = _find(start, phase, turns, agility, approach, found)
    return None if taken < 0 else WayDown(taken, Move(float(found[0]), float(found[1]), int(found[2])))


def warm_up() -> None:
    """Compiles the search, so that no move has to wait for that."""
    _find(
        np.zeros(9),
        1,
        0,
        Agility(0.0, 0.0, 1.0, 1.0, 1.0, 1.0, 1, False),
        Approach(1.0, 1.0, 1.0, 1.0, NOE),
        np.empty(3),
    )
