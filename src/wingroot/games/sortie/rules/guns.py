"""What bears, and the roll to hit (S9, S15, S19, S20)."""

from math import ceil, hypot

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.gamekit.geometry import arc_edge, bears, nose, off_the_nose
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Aircraft, Place, State
from wingroot.games.sortie.rules.card import LOW
from wingroot.games.sortie.rules.flying import phase_move


def gun_range(rules: Rules, aircraft: Aircraft) -> float:
    return max(rules.guns.least_range, phase_move(rules, aircraft) / 2)


def to_hit(rules: Rules, sitting: bool) -> int:
    """`sitting` is a target that is taking off or landing."""
    return min(100, rules.guns.to_hit + rules.guns.sitting * sitting)


def shot(needed: int, dice: Dice) -> tuple[int, bool]:
    roll = dice.die("a shot", 100)
    return roll, roll <= needed


def is_sitting(state: State, target: int | None) -> bool:
    return target is not None and state.aircraft[target].status != "flying"


def within_a_level(firer: float, target: float) -> bool:
    """S19. The ace's look ahead compiles this and the next, so they take plain numbers."""
    return abs(firer - target) <= 1


def low_enough_to_strafe(level: float) -> bool:
    """S20."""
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
        if within_a_level(here.level, (there := state.places[enemy]).level)
        and _in_sights(rules, firer, here, there.x, there.y)
    ]
    if _depot_is_open(firer, here, state) and _in_sights(
        rules, firer, here, state.depots[1 - firer.side].x, 0
    ):
        found.append(None)
    return found


def no_shot(rules: Rules, state: State, index: int, target: int | None) -> Illegal:
    """Why something that is not among `targets`, is not."""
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
        if not within_a_level(here.level, there.level):
            return Illegal("S19", f"It is {abs(there.level - here.level)} levels away, and guns reach 1")
        x, y = there.x, there.y
    distance, reach = hypot(x - here.x, y - here.y), gun_range(rules, firer)
    if distance > reach:
        return Illegal("S19", f"Out of range: {ceil(distance)}″, and guns reach {reach:g}″")
    off = ceil(abs(off_the_nose(x - here.x, y - here.y, here.heading)))
    return Illegal("S19", f"Out of arc: {off}° off the nose, and guns bear {rules.guns.arc}°")
