"""The autopilot, which flies the empty phases and hands back for each real decision."""

from math import hypot
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.analysis.good_shots import depot_in_reach, gap_between, good_shots
from wingroot.games.sortie.analysis.pointing import Pointed, nearest_move
from wingroot.games.sortie.model.actions import Action, FlyOn, Land, Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import DEFENDERS, State
from wingroot.games.sortie.rules import flying, guns, menu, orders, to_hit
from wingroot.games.sortie.rules.card import EXTREME, LOW, NOE, PHASES, card_of
from wingroot.games.sortie.rules.game import Sortie

Task = Literal["raid", "intercept", "home"]


class StandingOrder(Struct, frozen=True):
    task: Task = "home"
    to: Pointed | None = None
    """A flag to fly to, instead of the task."""
    new: bool = False
    """Just given, so that the player has made this decision."""

    @property
    def home(self) -> bool:
        return self.to is None and self.task == "home"


class Advice(Struct, frozen=True):
    action: Action | None = None
    stop: str = ""
    """Why the player is needed. With an action too, that is the order's last."""
    paused: bool = False
    """The order has stopped for a decision, and could be given again."""


def tasks_of(rules: Rules, view: State, index: int) -> list[Task]:
    """Those that there is any point in. The first is the usual one: raiders do not go looking for a fight."""
    fight: list[Task] = ["intercept"] if view.enemies_of(index) else []
    if guns.has_depot_to_attack(rules, view, index):
        return ["raid", *fight, "home"]
    return ["home", *fight] if view.aircraft[index].raids else [*fight, "home"]


def usual_move(game: Sortie, view: State) -> tuple[Task, Move]:
    """The usual task's move or, when fuel does not allow that, the way home."""
    task = tasks_of(game.rules, view, view.actor)[0]
    move = follow(game, view, StandingOrder(task, new=True)).action
    return (task, move) if isinstance(move, Move) else ("home", homeward(game, view))


def follow(game: Sortie, view: State, order: StandingOrder) -> Advice:
    if view.outcome:
        raise BadInput("The game is over.")
    if view.step == "fire":
        return Advice(stop="There is a choice of targets.")
    if view.aircraft[view.actor].status == "waiting":
        return Advice(stop="It has yet to take off.")
    if order.to is None and order.task not in tasks_of(game.rules, view, view.actor):
        return Advice(stop=_why_over(view, order.task))
    return (_declare if view.step == "declare" else _move)(game, view, order)


def _why_over(view: State, task: Task) -> str:
    if task == "intercept":
        return "No enemy is in the air."
    if not view.aircraft[view.actor].raids:
        return "The raiders have no depot (S16)."
    if view.depots[DEFENDERS].stands:
        return "It has been hit, and can no longer attack the depot (S20)."
    return "The depot is destroyed."


def usual_speed(game: Sortie, view: State, attacking: bool) -> FlyOn | None:
    """Full speed, unless this turn can bring an attack. None if flying on leaves no way down."""
    rules = game.rules
    inches = card_of(rules.card, view.aircraft[view.actor].kind).attack_per_turn
    attack = attacking and depot_in_reach(rules, view, inches)
    for speed in (FlyOn(attack), FlyOn(not attack)):
        if not game.refusal(view, speed) and foresight.can_fly_on(rules, view, speed.attack):
            return speed
    return None


def _declare(game: Sortie, view: State, order: StandingOrder) -> Advice:
    rules, aircraft = game.rules, view.aircraft[view.actor]
    speed = usual_speed(game, view, attacking=not order.home)
    if order.home and not game.refusal(view, Land()):
        if speed and not order.new and (enemy := _enemy_over_landing(rules, view)):
            return Advice(stop=f"{enemy} is close, and a landing aircraft cannot fight (S9).", paused=True)
        return Advice(Land())
    if order.home:
        return Advice(speed or FlyOn())
    if speed is None:
        return Advice(stop="Fuel is short.")
    nearing = depot_in_reach(rules, view, card_of(rules.card, aircraft.kind).per_turn)
    if nearing and orders.slowed_by_attack(rules, aircraft) and not order.new:
        return Advice(stop="The depot is within a turn's flight.", paused=True)
    return Advice(speed)


def homeward(game: Sortie, view: State) -> Move:
    """The first move of the soonest landing or, if there is none, simply towards the field."""
    way = foresight.way_now(game.rules, view)
    if way and way.move:
        return way.move
    field = view.depots[view.aircraft[view.actor].side].x
    return nearest_move(game.rules, view, Pointed(field, 0, LOW))


def _move(game: Sortie, view: State, order: StandingOrder) -> Advice:
    rules = game.rules
    if order.home:
        move = homeward(game, view)
    elif order.to:
        move = nearest_move(rules, view, order.to)
    else:
        move = _attack(rules, view) if order.task == "raid" else _chase(rules, view)
    if not order.home and foresight.strands(rules, view, move):
        return Advice(stop="Any further, and it could not get down in time (S4).")
    if not order.new and (news := (_in_passing if order.home else _ahead)(rules, view, move)):
        return Advice(stop=news, paused=True)
    end = flying.end_of(view.places[view.actor], move)
    near = flying.phase_move(rules, view.aircraft[view.actor]) / 2
    arrived = order.to is not None and hypot(order.to.x - end.x, order.to.y - end.y) < near
    return Advice(move, "It has arrived." if arrived else "")


def _enemy_near(rules: Rules, view: State, phases: int) -> str | None:
    """The name of one that could be in gun range once both have flown so many phases."""
    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    for enemy in view.enemies_of(view.actor):
        pair = (aircraft, view.aircraft[enemy])
        closing = phases * sum(flying.phase_move(rules, each) for each in pair)
        reach = max(to_hit.gun_range(rules, each) for each in pair)
        if gap_between(here, view.places[enemy]) <= closing + reach:
            return pair[1].name
    return None


def _enemy_over_landing(rules: Rules, view: State) -> str | None:
    """The name of one that could, this turn, get within gun range of the way from here to the field."""
    here, field = view.places[view.actor], view.depots[view.aircraft[view.actor].side].x
    midway = replace(here, x=(here.x + field) / 2, y=here.y / 2)
    way = gap_between(here, midway) + rules.raid.field / 2
    for enemy in view.enemies_of(view.actor):
        other = view.aircraft[enemy]
        reach = PHASES * card_of(rules.card, other.kind).per_phase + to_hit.gun_range(rules, other)
        if gap_between(midway, view.places[enemy]) <= way + reach:
            return other.name
    return None


def _ahead(rules: Rules, view: State, move: Move) -> str:
    """Why this phase matters to an aircraft that is not on its way home, if it does."""
    if enemy := _enemy_near(rules, view, 1):
        return f"{enemy} is close."
    last_change = move.levels and flying.changes_once_a_turn(rules, view.aircraft[view.actor])
    if last_change and (enemy := _enemy_near(rules, view, PHASES + 1 - view.phase)):
        return f"{enemy} is coming, and a jet changes level only once a turn (S11)."
    return "There is a shot to be had at the depot." if good_shots(rules, view) else ""


def _in_passing(rules: Rules, view: State, move: Move) -> str:
    """On the way home, only a shot in this very phase matters: one that could be had, or suffered."""
    state = foresight.after(view, move)
    for enemy in view.enemies_of(view.actor):
        other = view.aircraft[enemy]
        reach = flying.phase_move(rules, other) + to_hit.gun_range(rules, other)
        if enemy not in view.queue:
            if view.actor in guns.targets(rules, state, enemy):
                return f"{other.name} would have a shot."
        elif other.status == "flying" and gap_between(state.places[view.actor], view.places[enemy]) <= reach:
            return f"{other.name} is close."
    return "There is a shot to be had." if good_shots(rules, view) else ""


def _chase(rules: Rules, view: State) -> Move:
    """Straight at the nearest enemy, a level above it, and stopping short of it."""
    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    enemies = (view.places[at] for at in view.enemies_of(view.actor))
    there = min(enemies, key=lambda place: round(gap_between(here, place), 6))
    share = max(0.01, 1 - to_hit.close_range(rules, aircraft) / (gap_between(here, there) or 1))
    level = max(NOE, min(EXTREME, there.level + min(1, rules.guns.levels)))
    wish = Pointed(here.x + (there.x - here.x) * share, here.y + (there.y - here.y) * share, level)
    return nearest_move(rules, view, wish)


def _run_in(rules: Rules, view: State) -> Move:
    """At the depot, stopping just inside gun range, which leaves most room for another shot."""
    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    dx, dy = view.depots[1 - aircraft.side].x - here.x, -here.y
    share = max(0.01, 1 - (to_hit.gun_range(rules, aircraft) - 2) / (hypot(dx, dy) or 1))
    return nearest_move(rules, view, Pointed(here.x + dx * share, here.y + dy * share, min(here.level, LOW)))


def _attack(rules: Rules, view: State) -> Move:
    """The move with the soonest shots at the depot, if a run-in follows it for two turns."""

    def shots(move: Move) -> list[bool]:
        state, found = view, []
        for _ in range(2 * PHASES):
            state = replace(foresight.after(state, move), phase=state.phase % PHASES + 1)
            found.append(None in guns.targets(rules, state, view.actor))
            move = _run_in(rules, state)
        return found

    return max(
        [_run_in(rules, view), *(move for move in menu.moves(rules, view) if not move.levels)], key=shots
    )
