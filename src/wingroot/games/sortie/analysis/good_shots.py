"""Where this phase's move could end with a sure shot: at the depot, or at an enemy that has moved."""

from collections.abc import Iterator
from math import hypot

from msgspec import Struct

from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import DEFENDERS, Place, State
from wingroot.games.sortie.rules import flying, guns, to_hit
from wingroot.games.sortie.rules.card import EXTREME, NOE
from wingroot.games.sortie.rules.menu import towards

# The moves that are tried: this many distances, at every few degrees and straight at each target.
DISTANCES = 8
DEGREES = 6
HOVERING_DEGREES = 12
# With more fuel than this in hand, no one move gives up the way down, so it is not searched for again.
FEW_SPARE_TURNS = 2


class Spot(Struct, frozen=True):
    move: Move
    end: Place
    target: int | None
    needed: int
    """For the best shot from there."""
    under_fire: bool
    """From an enemy that has moved."""


def depot_in_reach(rules: Rules, view: State, inches: float) -> bool:
    """Whether flying so far could bring the actor's guns within range of a depot that it may attack."""
    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    gap = hypot(view.depots[DEFENDERS].x - here.x, here.y) - inches
    return guns.has_depot_to_attack(rules, view, view.actor) and gap <= to_hit.gun_range(rules, aircraft)


def gap_between(one: Place, other: Place) -> float:
    return hypot(one.x - other.x, one.y - other.y)


def good_shots(rules: Rules, view: State) -> list[Spot]:
    """The best come first. A shot that would leave no way down is not a good one."""
    index = view.actor
    aircraft, here = view.aircraft[index], view.places[index]
    most = flying.phase_move(rules, aircraft)
    moved = [enemy for enemy in view.enemies_of(index) if enemy not in view.queue]
    reach = most + to_hit.gun_range(rules, aircraft)
    if not depot_in_reach(rules, view, most) and all(
        gap_between(here, view.places[at]) > reach for at in moved
    ):
        return []
    allowed, spots = flying.limits(rules, aircraft, view.phase), []
    marks = [(view.places[at].x, view.places[at].y) for at in moved]
    marks += [(view.depots[DEFENDERS].x, 0.0)] * guns.has_depot_to_attack(rules, view, index)
    aims = [towards(off_the_nose(x - here.x, y - here.y, here.heading), allowed.pivot) for x, y in marks]
    for move in _spread(allowed, here.level, aims):
        if needs := foresight.sure_shots(rules, view, move):
            state = foresight.after(view, move)
            best = max(needs, key=needs.__getitem__)
            under_fire = any(index in guns.targets(rules, state, enemy) for enemy in moved)
            spots.append(Spot(move, state.places[index], best, needs[best], under_fire))
    way = foresight.way_now(rules, view) if spots else None
    if way and aircraft.fuel - 1 - way.turns <= FEW_SPARE_TURNS:
        spots = [spot for spot in spots if foresight.way_after(rules, view, spot.move)]
    return sorted(spots, key=lambda spot: (-spot.needed, spot.under_fire, abs(spot.move.pivot)))


def _spread(allowed: flying.Limits, level: int, aims: list[float]) -> Iterator[Move]:
    """In whole degrees, and in whole inches but for the limits, so that pointing at one gives that move."""
    step = HOVERING_DEGREES if allowed.pivot == flying.ANY_ANGLE else DEGREES
    even = (hand * off for off in range(0, allowed.pivot + 1, step) for hand in (1, -1))
    pivots = {pivot % 360: pivot for pivot in (*even, *aims)}
    for change in range(max(-allowed.levels, NOE - level), min(allowed.levels, EXTREME - level) + 1):
        least, most = allowed.changing if change else allowed.level
        count = DISTANCES // 2 if change else DISTANCES
        paces = (round(least + (most - least) * at / (count - 1)) for at in range(count))
        for inches in sorted({max(least, min(most, pace)) for pace in paces}):
            yield from (Move(pivot, inches, change) for pivot in pivots.values())
