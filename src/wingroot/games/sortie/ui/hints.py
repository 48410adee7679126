"""An order in words, with one reason that is checked against the position."""

from math import hypot

from wingroot.common.words import counted
from wingroot.games.sortie.analysis import foresight, prospects
from wingroot.games.sortie.analysis.good_shots import gap_between, good_shots
from wingroot.games.sortie.model.actions import Action, Fire, FlyOn, Land, Move, TakeOff, Wait
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import DEFENDERS, State
from wingroot.games.sortie.rules import flying, guns, to_hit
from wingroot.games.sortie.rules.card import LEVELS
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui.log import target_name


def advise(game: Sortie, view: State, action: Action) -> str:
    aircraft = view.aircraft[view.actor]
    match action:
        case Move():
            advice = f"{_order(view, action)}: {_reason(game, view, action)}."
            return advice + _passed_up(game.rules, view, action)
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
        chance = to_hit.needed(game.rules, view, view.actor, None)
        return f"Hold fire: a shot of {chance}% at the depot draws as much flak as any other."
    return "Hold fire, though a shot costs nothing."


def _shot(game: Sortie, view: State, target: int | None) -> str:
    rules = game.rules
    left = guns.hits_left(rules, view, target)
    chance = to_hit.needed(rules, view, view.actor, target)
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
    from wingroot.games.sortie.bots.leader import Leader  # Imports numba, which is slow.

    rules, aircraft = game.rules, view.aircraft[view.actor]
    if shots := foresight.sure_shots(rules, view, move):
        best = max(shots, key=shots.__getitem__)
        return f"that puts {target_name(view, best)} in its sights, at {shots[best]}%"
    if (way := foresight.way_after(rules, view, move)) is None:
        return "no way down in time can be found from there"
    needs, task = way.turns + 1, Leader(game).task(view)
    if task == "home" or needs >= aircraft.fuel:
        return f"from there it can be down on {needs} of its {counted(aircraft.fuel, 'turn')} of fuel"
    if task == "strike" and (chance := prospects.best_at_depot(rules, view, move)):
        return f"that lines up a shot of {chance}% at the depot for the next phase"
    straight_on = Move(0, flying.phase_move(rules, aircraft))
    if prospects.worst_threat(rules, view, move) < prospects.worst_threat(rules, view, straight_on):
        return "that gives the enemy less of a shot than flying straight on"
    return _for_the_depot(view, move) if task == "strike" else _for_the_fight(view, move)


def _passed_up(rules: Rules, view: State, move: Move) -> str:
    """The ace tries fewer moves than the map marks, and may prefer a place to a shot."""
    taken = max(foresight.sure_shots(rules, view, move).values(), default=0)
    best = next(iter(good_shots(rules, view)), None)
    if best is None or best.needed <= taken:
        return ""
    where = f"{LEVELS[best.end.level]}{', under fire' if best.under_fire else ''}"
    return f" If you prefer, the map marks a shot of {best.needed}% at {where}."


def _nears(view: State, move: Move, x: float, y: float) -> bool:
    here = view.places[view.actor]
    end = flying.end_of(here, move)
    return hypot(x - end.x, y - end.y) < hypot(x - here.x, y - here.y)


def _for_the_depot(view: State, move: Move) -> str:
    low = guns.low_enough_to_strafe(view.places[view.actor].level + move.levels)
    if _nears(view, move, view.depots[DEFENDERS].x, 0):
        return "that closes on the depot, " + (
            "with fuel in hand to get home" if low else "but it must dive to Low to attack"
        )
    return "that makes room to come round at the depot" + ("" if low else ", which it attacks from Low")


def _for_the_fight(view: State, move: Move) -> str:
    enemies = {at: view.places[at] for at in view.enemies_of(view.actor)}
    level = view.places[view.actor].level + move.levels
    if move.levels > 0 and all(each.level < level for each in enemies.values()):
        return "no enemy is as high as that for now, and the highest moves last"
    here = view.places[view.actor]
    for enemy, there in sorted(enemies.items(), key=lambda each: gap_between(here, each[1])):
        if _nears(view, move, there.x, there.y):
            return f"that closes on {target_name(view, enemy)}"
    return "that opens the range for now, to come round for a shot"
