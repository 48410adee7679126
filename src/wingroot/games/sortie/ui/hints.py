"""An order in words, with one reason that is checked against the position."""

from math import hypot

from wingroot.common.words import counted
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.model.actions import Action, Fire, FlyOn, Land, Move, TakeOff, Wait
from wingroot.games.sortie.model.state import DEFENDERS, State
from wingroot.games.sortie.rules import flying, guns, to_hit
from wingroot.games.sortie.rules.card import LEVELS
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui.log import target_name


def advise(game: Sortie, view: State, action: Action) -> str:
    aircraft = view.aircraft[view.actor]
    match action:
        case Move():
            return f"{_order(view, action)}: {_reason(game, view, action)}."
        case TakeOff():
            off = (action.heading - 180 * aircraft.side + 180) % 360 - 180
            way = f"{_side(off)} of the line to" if off else "straight for"
            if not aircraft.raids:
                return f"Take off {way} the raiders' field: a raider that is hit or downed scores for you."
            if not view.depots[DEFENDERS].stands:
                return (
                    f"Take off {way} the enemy's field: the depot is gone, but each enemy shot down scores."
                )
            return f"Take off {way} the depot: each hit on it scores."
        case Wait():
            return "Wait: on the ground it uses no fuel, and is no target."
        case Land() if foresight.can_fly_on(game.rules, view):
            return "Land: it is lined up, and once down it cannot be lost."
        case Land():
            return "Land: another turn in the air would leave no way down in time."
        case FlyOn(attack=False) if foresight.can_fly_on(game.rules, view, attack=False):
            return "Fly at full speed: there is fuel for this turn and the way home."
        case FlyOn() if foresight.can_fly_on(game.rules, view, action.attack):
            return "Fly on: there is fuel for this turn and the way home."
        case FlyOn():
            return "Fly on, though no way down in time can be found after this turn."
        case Fire():
            return _shot(game, view, action.target)
    if None in guns.targets(game.rules, view, view.actor) and game.rules.guns.flak:
        chance = to_hit.total(to_hit.terms(game.rules, view, view.actor, None))
        return f"Hold fire: a {chance}% shot at the depot draws as much flak as any other."
    return "Hold fire, though a shot costs nothing."


def _shot(game: Sortie, view: State, target: int | None) -> str:
    rules = game.rules
    left = guns.hits_left(rules, view, target)
    chance = to_hit.total(to_hit.terms(rules, view, view.actor, target))
    return (
        f"Fire at {target_name(view, target)}: {chance}% to hit, and {counted(left, 'hit')} will finish it."
    )


def _side(degrees: float) -> str:
    return f"{abs(degrees):g}° {'right' if degrees > 0 else 'left'}"


def _order(view: State, move: Move) -> str:
    words = f"Turn {_side(move.pivot)} and fly" if move.pivot else "Fly straight on"
    level = LEVELS[view.places[view.actor].level + move.levels]
    change = f", {'climbing' if move.levels > 0 else 'diving'} to {level}" if move.levels else ""
    return f"{words} {round(move.inches, 2):g}″{change}"


def _reason(game: Sortie, view: State, move: Move) -> str:
    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    end, way = flying.end_of(here, move), foresight.way_after(game.rules, view, move)
    state = foresight.after(view, move)
    if shots := {
        target: to_hit.total(to_hit.terms(game.rules, state, view.actor, target))
        for target in guns.targets(game.rules, state, view.actor)
        if target not in view.queue
    }:
        best = max(shots, key=shots.__getitem__)
        return f"that puts {target_name(view, best)} in its sights, at {shots[best]}%"
    if way is None:
        return "no way down in time can be found from there"

    def nears(x: float, y: float) -> bool:
        return hypot(x - end.x, y - end.y) < hypot(x - here.x, y - here.y)

    needs, raiding = way.turns + 1, guns.has_depot_to_attack(game.rules, view, view.actor)
    highest = max((view.places[enemy].level for enemy in view.enemies_of(view.actor)), default=end.level)
    if needs < aircraft.fuel and move.levels > 0 and end.level > highest:
        return "no enemy is as high as that for now, and the highest moves last"
    if needs < aircraft.fuel and raiding and nears(view.depots[DEFENDERS].x, 0):
        return "that closes on the depot, with fuel in hand to get home"
    for enemy in view.enemies_of(view.actor) if needs < aircraft.fuel else ():
        if nears(view.places[enemy].x, view.places[enemy].y):
            return f"that closes on {target_name(view, enemy)}, with fuel in hand to get home"
    return f"from there it can be down on {needs} of its {counted(aircraft.fuel, 'turn')} of fuel"
