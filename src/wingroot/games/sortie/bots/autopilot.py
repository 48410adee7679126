"""Standing orders, which spare a player the empty phases: fly to here, raid the depot, return to base.

The page holds the order and asks for each decision in turn, so an enemy can learn nothing of it.
"""

from math import hypot, inf
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.analysis.pointing import Pointed, nearest_move
from wingroot.games.sortie.model.actions import Action, FlyOn, Land, Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying, guns, menu, to_hit
from wingroot.games.sortie.rules.card import LOW, PHASES
from wingroot.games.sortie.rules.game import Sortie

Sighting = Literal["depot", "enemy"]


class StandingOrder(Struct, frozen=True):
    to: Pointed | None = None
    """With neither this nor `raid`, it is the way home."""
    new: bool = False
    """Just given, so that the player has already seen whatever is near."""
    raid: bool = False
    seen: tuple[Sighting, ...] = ()
    """What the player knows to be near, and need not be stopped for again."""

    @property
    def home(self) -> bool:
        return self.to is None and not self.raid


class Advice(Struct, frozen=True):
    action: Action | None = None
    stop: str = ""
    """Why the player is needed. With an action too, that is the order's last."""
    seen: tuple[Sighting, ...] = ()


def follow(game: Sortie, view: State, order: StandingOrder) -> Advice:
    if view.outcome:
        raise BadInput("The game is over.")
    if view.step == "fire":
        return Advice(stop="There is a choice of targets.")
    if view.aircraft[view.actor].status == "waiting":
        return Advice(stop="It has yet to take off.")
    if order.raid and not view.depots[1 - view.aircraft[view.actor].side].stands:
        return Advice(stop="The depot is destroyed.")
    if view.step == "declare":
        return _declare(game, view, order)
    if order.home:
        return Advice(homeward(game, view))
    return _fly_to(game, view, order)


def _declare(game: Sortie, view: State, order: StandingOrder) -> Advice:
    if order.home and not game.refusal(view, Land()):
        return Advice(Land())
    for speed in (FlyOn(), FlyOn(attack=False)):
        if not game.refusal(view, speed) and foresight.can_fly_on(game.rules, view, speed.attack):
            return Advice(speed, seen=order.seen)
    return Advice(FlyOn(), seen=order.seen) if order.home else Advice(stop="Fuel is short.")


def homeward(game: Sortie, view: State) -> Move:
    """The first move of the soonest landing or, if there is none, simply towards the field."""
    way = foresight.way_now(game.rules, view)
    if way and way.move:
        return way.move
    field = view.depots[view.aircraft[view.actor].side].x
    return nearest_move(game.rules, view, Pointed(field, 0, LOW))


def _fly_to(game: Sortie, view: State, order: StandingOrder) -> Advice:
    aircraft = view.aircraft[view.actor]
    move = nearest_move(game.rules, view, order.to) if order.to else _attack(game.rules, view)
    if foresight.strands(game.rules, view, move):
        return Advice(stop="Any further, and it could not get down in time (S4).")
    near = _near(game.rules, view)
    news = [words for what, words in near.items() if what not in order.seen]
    if news and not order.new:
        return Advice(stop=news[0])
    end = flying.end_of(view.places[view.actor], move)
    gap = hypot(order.to.x - end.x, order.to.y - end.y) if order.to else inf
    arrived = gap < flying.phase_move(game.rules, aircraft) / 2
    return Advice(move, "It has arrived." if arrived else "", tuple(sorted({*order.seen, *near})))


def _near(rules: Rules, view: State) -> dict[Sighting, str]:
    """What could be fired at in this phase, give or take an enemy's move."""
    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    reach = flying.phase_move(rules, aircraft) + to_hit.gun_range(rules, aircraft)
    depot = view.depots[1 - aircraft.side]
    near: dict[Sighting, str] = {}
    if depot.stands and hypot(depot.x - here.x, here.y) <= reach:
        near["depot"] = "The depot is within reach."
    for enemy in view.enemies_of(view.actor):
        there, other = view.places[enemy], view.aircraft[enemy]
        closing = flying.phase_move(rules, other) if enemy in view.queue else 0
        if hypot(there.x - here.x, there.y - here.y) <= reach + closing:
            near.setdefault("enemy", f"{other.name} is close.")
    return near


def _run_in(rules: Rules, view: State) -> Move:
    """At the depot, stopping just inside gun range, which leaves most room for another shot."""
    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    dx, dy = view.depots[1 - aircraft.side].x - here.x, -here.y
    share = max(0.01, 1 - (to_hit.gun_range(rules, aircraft) - 2) / (hypot(dx, dy) or 1))
    return nearest_move(rules, view, Pointed(here.x + dx * share, here.y + dy * share, min(here.level, LOW)))


def _attack(rules: Rules, view: State) -> Move:
    """The move with the soonest shots at the depot, if a run-in follows it for a turn."""

    def shots(move: Move) -> list[bool]:
        state, found = view, []
        for _ in range(PHASES + 1):
            state = replace(foresight.after(state, move), phase=state.phase % PHASES + 1)
            found.append(None in guns.targets(rules, state, view.actor))
            move = _run_in(rules, state)
        return found

    return max(
        [_run_in(rules, view), *(move for move in menu.moves(rules, view) if not move.levels)], key=shots
    )
