"""Standing orders, "fly to here" and "return to base", which spare a player the empty phases.

The page holds the order and asks for each decision in turn, so an enemy can learn nothing of it.
"""

from math import hypot

from msgspec import Struct

from wingroot.core.errors import BadInput
from wingroot.games.sortie import flying, guns, planning
from wingroot.games.sortie.actions import Action, FlyOn, Land, Move
from wingroot.games.sortie.card import LOW
from wingroot.games.sortie.game import Sortie
from wingroot.games.sortie.planning import Given, Pointed
from wingroot.games.sortie.state import State


class Standing(Struct, frozen=True):
    to: Pointed | None = None
    """None is the way home."""
    new: bool = False
    """Just given, so that the player has already seen whatever is near."""


class Advice(Struct, frozen=True):
    action: Action | None = None
    stop: str = ""
    """Why the player is needed. With an action too, that is the order's last."""


def follow(game: Sortie, view: State, order: Standing) -> Advice:
    if view.outcome:
        raise BadInput("The game is over.")
    if view.step == "fire":
        return Advice(stop="There is a choice of targets.")
    if view.aircraft[view.actor].status == "waiting":
        return Advice(stop="It has yet to take off.")
    if view.step == "declare":
        return _declare(game, view, order)
    if order.to is None:
        return Advice(homeward(game, view))
    return _fly_to(game, view, order.to, order.new)


def _declare(game: Sortie, view: State, order: Standing) -> Advice:
    if order.to is None and not game.refusal(view, Land()):
        return Advice(Land())
    if not can_fly_on(game, view):
        return Advice(stop="Fuel is short.")
    return Advice(FlyOn())


def can_fly_on(game: Sortie, view: State) -> bool:
    """Whether the aircraft that is declaring can fly this turn, and still get down."""
    from wingroot.games.sortie import homing

    aircraft = view.aircraft[view.actor]
    return (
        homing.next_move(game.rules, aircraft, view.places[view.actor], view.depots[aircraft.side].x, 1)
        is not None
    )


def homeward(game: Sortie, view: State) -> Move:
    """The first move of the soonest landing or, if there is none, simply towards the field."""
    from wingroot.games.sortie import homing

    aircraft = view.aircraft[view.actor]
    field = view.depots[aircraft.side].x
    way = homing.next_move(game.rules, aircraft, view.places[view.actor], field, view.phase)
    return way.move if way and way.move else planning.nearest_move(game.rules, view, Pointed(field, 0, LOW))


def _fly_to(game: Sortie, view: State, to: Pointed, new: bool) -> Advice:
    rules, index = game.rules, view.actor
    aircraft, here = view.aircraft[index], view.places[index]
    move = planning.nearest_move(rules, view, to)
    seen = planning.preview(game, view, Given(move))
    if seen.stranded:
        return Advice(stop="Any further, and it could not get down in time.")
    # Hand back while there is still a phase in which to line up a shot.
    reach = flying.phase_move(rules, aircraft) + guns.gun_range(rules, aircraft)
    depot = view.depots[1 - aircraft.side]
    if not new and depot.fell is None and hypot(depot.x - here.x, here.y) <= reach:
        return Advice(stop="The depot is within reach.")
    for enemy in view.enemies_of(index) if not new else ():
        there, other = view.places[enemy], view.aircraft[enemy]
        closing = flying.phase_move(rules, other) if enemy in view.queue else 0
        if hypot(there.x - here.x, there.y - here.y) <= reach + closing:
            return Advice(stop=f"{other.name} is close.")
    arrived = hypot(to.x - seen.end.x, to.y - seen.end.y) < flying.phase_move(rules, aircraft) / 2
    return Advice(move, "It has arrived." if arrived else "")
