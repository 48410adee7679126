"""What bears, and the roll to hit (S9, S15, S19, S20)."""

from math import ceil, hypot

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.dice import Dice
from wingroot.gamekit.geometry import arc_edge, bears, nose, off_the_nose
from wingroot.games.sortie.model.events import Shot
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import UNDER_WAY, Aircraft, Place, State
from wingroot.games.sortie.rules.card import LOW
from wingroot.games.sortie.rules.flying import phase_move


def gun_range(rules: Rules, aircraft: Aircraft) -> float:
    return max(rules.guns.least_range, phase_move(rules, aircraft) * rules.guns.range_share / 100)


def to_hit(rules: Rules, target: Aircraft | None) -> int:
    """The highest d100 that hits an aircraft or, for None, a depot. A take-off or landing adds to it (S9)."""
    sitting = target is not None and target.status != "flying"
    return min(100, rules.guns.to_hit + (rules.guns.sitting if sitting else 0))


def shoot(firer: int, target: int | None, needed: int, dice: Dice, at_depot: bool) -> Shot:
    return Shot(firer, target, dice.die("a shot", 100), needed, "S20" if at_depot else "S19")


def hits_left(rules: Rules, state: State, target: int | None) -> int:
    """How many more will finish a target of the aircraft that is being asked about."""
    if target is None:
        return rules.guns.depot_hits - state.depots[1 - state.aircraft[state.actor].side].hits
    return rules.guns.aircraft_hits - state.aircraft[target].hits


def goes_down(rules: Rules, aircraft: Aircraft) -> bool:
    """Whether its hits bring it down as the phase ends (S19)."""
    return aircraft.status in UNDER_WAY and aircraft.hits >= rules.guns.aircraft_hits


def destroys_depot(rules: Rules, hits: int) -> bool:
    return hits >= rules.guns.depot_hits


def within_levels(firer: float, target: float, levels: float) -> bool:
    """Whether guns reach so far up or down (S19). The ace compiles this, so it takes plain numbers."""
    return abs(firer - target) <= levels


def low_enough_to_strafe(level: float) -> bool:
    """A depot is attacked from NOE or Low (S20). The ace compiles this too."""
    return level <= LOW


def _in_sights(rules: Rules, firer: Aircraft, here: Place, x: float, y: float) -> bool:
    dx, dy = x - here.x, y - here.y
    distance = hypot(dx, dy)
    if round(distance - gun_range(rules, firer), 6) > 0:
        return False
    return bears(dx, dy, distance, *nose(here.heading), arc_edge(rules.guns.arc))


def _depot_is_open(firer: Aircraft, here: Place, state: State) -> bool:
    return firer.attack and low_enough_to_strafe(here.level) and state.depots[1 - firer.side].fell is None


def targets(rules: Rules, state: State, index: int) -> list[int | None]:
    """Enemy aircraft, and None for the depot."""
    firer, here = state.aircraft[index], state.places[index]
    if firer.status != "flying":
        return []
    found: list[int | None] = [
        enemy
        for enemy in state.enemies_of(index)
        if within_levels(here.level, (there := state.places[enemy]).level, rules.guns.levels)
        and _in_sights(rules, firer, here, there.x, there.y)
    ]
    if _depot_is_open(firer, here, state) and _in_sights(
        rules, firer, here, state.depots[1 - firer.side].x, 0
    ):
        found.append(None)
    return found


def no_shot(rules: Rules, state: State, index: int, target: int | None) -> Illegal:
    """Why an aircraft cannot fire at something that `targets` leaves out."""
    firer, here = state.aircraft[index], state.places[index]
    if target is None:
        if not _depot_is_open(firer, here, state):
            return Illegal(
                "S20", "A depot that still stands is attacked from NOE or Low, in a ground-attack turn"
            )
        x, y = state.depots[1 - firer.side].x, 0.0
    elif target not in state.enemies_of(index):
        return Illegal("S18", "Only an enemy that is under way is a target")
    else:
        there = state.places[target]
        if not within_levels(here.level, there.level, rules.guns.levels):
            apart = counted(abs(there.level - here.level), "level")
            return Illegal("S19", f"It is {apart} away, and guns reach {rules.guns.levels}")
        x, y = there.x, there.y
    distance, reach = hypot(x - here.x, y - here.y), gun_range(rules, firer)
    if distance > reach:
        return Illegal("S19", f"Out of range: {ceil(distance)}″, and guns reach {reach:g}″")
    off = ceil(abs(off_the_nose(x - here.x, y - here.y, here.heading)))
    return Illegal("S19", f"Out of arc: {off}° off the nose, and guns bear {rules.guns.arc}°")
