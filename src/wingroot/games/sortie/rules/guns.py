"""What bears, the roll to hit, and flak (S9, S15, S19, S20)."""

from math import ceil, hypot

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.dice import Dice
from wingroot.gamekit.geometry import arc_edge, bears, nose, off_the_nose
from wingroot.games.sortie.model.events import Flak, Shot, Term
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import DEFENDERS, UNDER_WAY, Aircraft, Place, State
from wingroot.games.sortie.rules.card import LOW
from wingroot.games.sortie.rules.to_hit import gun_range, is_within, total


def shoot(firer: int, target: int | None, terms: tuple[Term, ...], dice: Dice, at_depot: bool) -> Shot:
    return Shot(
        firer, target, dice.die("a shot", 100), total(terms), "S20" if at_depot else "S19", terms=terms
    )


def flak(rules: Rules, firer: int, dice: Dice) -> Flak | None:
    """What answers a shot at the depot, under rules that have any flak (S20)."""
    if not rules.guns.flak:
        return None
    roll, needed = dice.die("flak", 6), 7 - rules.guns.flak
    return Flak(firer, roll, needed, roll >= needed)


def fit_to_strafe(rules: Rules, aircraft: Aircraft) -> bool:
    return aircraft.hits < rules.guns.turned_back


def has_depot_to_attack(rules: Rules, state: State, index: int) -> bool:
    """Whether there is a depot that it could attack, given the right place and turn (S20)."""
    aircraft = state.aircraft[index]
    return aircraft.raids and state.depots[DEFENDERS].stands and fit_to_strafe(rules, aircraft)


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
    if not is_within(distance, gun_range(rules, firer)):
        return False
    return bears(dx, dy, distance, *nose(here.heading), arc_edge(rules.guns.arc))


def _depot_is_open(rules: Rules, state: State, index: int) -> bool:
    low = low_enough_to_strafe(state.places[index].level)
    return state.aircraft[index].attack and low and has_depot_to_attack(rules, state, index)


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
    if _depot_is_open(rules, state, index) and _in_sights(
        rules, firer, here, state.depots[1 - firer.side].x, 0
    ):
        found.append(None)
    return found


def no_shot(rules: Rules, state: State, index: int, target: int | None) -> Illegal:
    """Why an aircraft cannot fire at something that `targets` leaves out."""
    firer, here = state.aircraft[index], state.places[index]
    if target is None:
        if not firer.raids:
            return Illegal("S16", "The raiders have no depot")
        if not fit_to_strafe(rules, firer):
            return Illegal("S20", "It has been hit, and can no longer attack the depot")
        if not _depot_is_open(rules, state, index):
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
