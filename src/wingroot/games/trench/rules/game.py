"""The trench raid as a `Game`: moves, attacks, the enemy's fire, and whose turn comes next."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.engine.draft import Draft
from wingroot.engine.game import Outcome, Prompt
from wingroot.gamekit.hexes.flight import Flew, Handling, Move, Position, fly
from wingroot.gamekit.hexes.grid import Exit, Hex, Map
from wingroot.gamekit.hexes.homing import Homing, homing
from wingroot.gamekit.hexes.menu import menu
from wingroot.gamekit.ww1.lines import Attempt, roll_to_break_off
from wingroot.gamekit.ww1.types import type_key
from wingroot.games.trench.model.actions import Action, Attack, HoldFire, Shoot
from wingroot.games.trench.model.events import Attacked, Chased, Event, Finished, FiredOn, HeldFire, Shot
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.setup import Setup
from wingroot.games.trench.model.state import Aircraft, Condition, State, Status
from wingroot.games.trench.rules import front, rolls, scoring, scout
from wingroot.games.trench.rules.condition import fresh, handling, is_armed, is_down, ready_guns

Raid = Draft[Rules, State, Event]


class Trench:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[State, Sequence[Event]]:
        rules = self.rules
        area = Map(rules.front.columns, rules.front.depth)
        entry = Position(area.entry, 0, rules.front.entry_level)
        kinds = [type_key(rules.aircraft, each) for each in setup.aircraft]
        aircraft = []
        for at, kind in enumerate(kinds):
            number = f" {kinds[: at + 1].count(kind)}" if kinds.count(kind) > 1 else ""
            name = setup.pilots[at] if at < len(setup.pilots) else rules.aircraft[kind].called + number
            aircraft.append(Aircraft(name, fresh(rules, kind), entry))
        targets, events = front.site(rules, dice)
        state = State(
            area, tuple(aircraft), targets, lines=setup.lines, task=setup.task, marking=setup.marking
        )
        return state, events

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or Prompt(0, "attack" if state.aiming else "move")

    def options(self, state: State) -> Sequence[Action]:
        if state.outcome:
            return ()
        if not state.aiming:
            return menu(self.handling(state), state.flier.position).extended(self.homeward_move(state))
        condition = state.flier.condition
        forward, observers = len(ready_guns(condition)), len(ready_guns(condition, rear=True))
        orders: list[Action] = []
        for target in state.crossed:
            orders += [
                Attack(target, "guns", count + rear, rear)
                for rear in range(observers + 1)
                for count in range(forward + 1)
                if count + rear
            ]
            orders += [Attack(target, "bombs", count + 1) for count in range(condition.bombs)]
        if state.sighted:
            orders += [Shoot(count + 1) for count in range(forward)]
        return [*orders, HoldFire()]

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, list[Event]]:
        if state.outcome:
            raise Illegal("T14", "The mission is over")
        raid: Raid = Draft(self.rules, state, dice)
        if isinstance(action, Move):
            _move(raid, self.handling(state), action)
        else:
            if isinstance(action, Shoot):
                _shoot(raid, action)
            elif not state.aiming:
                raise Illegal("T1", "An attack needs a straight dive to level 1, over a target and beyond it")
            elif isinstance(action, Attack):
                _attack(raid, action)
            else:
                raid.tell(HeldFire(state.up))
            raid.set(crossed=(), sighted=False)
        if not raid.state.aiming:
            end_move(raid)
        return raid.state, raid.events

    def view(self, state: State, side: int | None) -> State:
        return state

    def handling(self, state: State) -> Handling:
        """That of the aircraft that is up."""
        return handling(self.rules, state.flier.condition)

    def homing(self, state: State) -> Homing:
        return homing(state.map, (self.handling(state),))

    def homeward_move(self, state: State) -> Move | None:
        return self.homing(state).first_move(state.flier.position, scoring.moves_left(self.rules, state))


def has_shot(rules: Rules, state: State, condition: Condition, end: Position) -> bool:
    """Whether an aircraft in this condition, whose move ends here, may shoot at the scout (T16)."""
    return (
        state.scout is not None
        and (end.hex, end.facing) in scout.firing_places(rules.enemy, state.scout)
        and not state.map.exit_at(end.hex)
        and bool(ready_guns(condition))
    )


def _change(raid: Raid, at: int, **changes: Any) -> None:
    aircraft = raid.state.aircraft
    raid.set(aircraft=(*aircraft[:at], replace(aircraft[at], **changes), *aircraft[at + 1 :]))


def _move(raid: Raid, able: Handling, move: Move) -> None:
    state, condition = raid.state, raid.state.flier.condition
    if state.aiming:
        raise Illegal("T2", "Attack or hold fire before the next move")
    flown = fly(state.map, able, state.flier.position, move)
    raid.tell(Flew.of(state.up, state.flier.position, move, flown))
    if front.clears_jams(move) and not flown.exit:
        condition, tried = rolls.clear_jams(raid.rules, condition, raid.dice, state.up)
        if tried:
            raid.tell(tried)
    _change(raid, state.up, position=flown.end, condition=condition)
    if (crossed := front.crossed(state.targets, move, flown)) and is_armed(condition):
        raid.set(crossed=crossed)
    if has_shot(raid.rules, state, condition, flown.end):
        raid.set(sighted=True)


def _attack(raid: Raid, order: Attack) -> None:
    state = raid.state
    if order.target not in state.crossed:
        raise Illegal("T2", "The move did not cross that target")
    targets = list(state.targets)
    extra = front.extra_damage(raid.rules, targets, targets[order.target].hex)
    condition, volley, hits = rolls.attack(
        raid.rules, state.flier.condition, order.weapon, order.count, extra, raid.dice, state.up, order.rear
    )
    raid.tell(Attacked(state.up, order.target, order.weapon, volley.faces, volley.results, rear=order.rear))
    raid.set(alerted=True)
    if volley.destroyed:
        targets[order.target] = replace(targets[order.target], destroyed_by=state.up)
        raid.set(targets=tuple(targets))
    _suffer(raid, state.up, condition, hits)


def _shoot(raid: Raid, order: Shoot) -> None:
    state = raid.state
    if not state.sighted or not state.scout:
        raise Illegal("T16", "A shot needs a move that ends with the scout close by and dead ahead")
    condition, volley = rolls.shoot(raid.rules, state.flier.condition, order.count, raid.dice)
    raid.tell(Shot(state.up, state.scout, volley.faces, volley.results))
    _change(raid, state.up, condition=condition, kills=state.flier.kills + volley.destroyed)
    if volley.destroyed:
        raid.set(scout=None)


def _fire_on(raid: Raid, at: int, fire: rolls.Fire, sources: tuple[Hex, ...], rule: str) -> None:
    faces, count = fire.roll(raid.dice)
    raid.tell(FiredOn(at, fire.firer, sources, faces, count, rule))
    if count:
        _suffer(
            raid, at, *rolls.take_hits(raid.rules, raid.state.aircraft[at].condition, count, 0, raid.dice, at)
        )


def _suffer(raid: Raid, at: int, condition: Condition, hits: Sequence[Event]) -> None:
    raid.events += hits
    _change(raid, at, condition=condition)
    if is_down(raid.rules, condition):
        _finish(raid, at, "shot down", "T11")


def _finish(raid: Raid, at: int, status: Status, rule: str) -> None:
    _change(raid, at, status=status)
    raid.tell(Finished(at, status, rule))


def _leave(raid: Raid, way_out: Exit) -> None:
    up, lines = raid.state.up, raid.state.lines
    if lines and way_out == "astray":
        attempt = Attempt(front.on_own_side(lines, raid.state.flier.position.hex), wrong_edge=True)
        raid.tell(rolled := roll_to_break_off(lines, attempt, raid.dice, up, "T18"))
        _finish(raid, up, "astray" if rolled.made else "down", "T18")
    else:
        _finish(raid, up, way_out, "X9")


def _scouts_turn(raid: Raid) -> None:
    rules, state = raid.rules, raid.state
    if not state.scout:
        raid.tell(rolled := scout.arrival(rules, raid.dice))
        raid.set(scout=rolled.hex)
        return
    at = scout.quarry(state, state.scout)
    prey = state.aircraft[at].position.hex
    path = scout.chase(rules.enemy, state.scout, prey)
    if len(path) > 1:
        raid.tell(Chased(at, path))
        raid.set(scout=path[-1])
    if scout.in_range(rules.enemy, path[-1], prey):
        _fire_on(raid, at, rolls.scout_fire(rules), path[-1:], "T15")


def end_move(raid: Raid) -> None:
    """The posts' fire and the fuel; then the next aircraft, or the scout and the next round."""
    rules, state, up = raid.rules, raid.state, raid.state.up
    if state.flier.status == "flying":
        end = state.flier.position
        if way_out := state.map.exit_at(end.hex):
            _leave(raid, way_out)
        elif posts := front.firing_posts(rules, state.targets, end.hex, end.level):
            _fire_on(raid, up, rolls.posts_fire(rules, len(posts)), posts, "T12")
        if scoring.moves_left(rules, state) <= 1 and raid.state.flier.status == "flying":
            _finish(raid, up, "out of fuel", "T13")
    flying = raid.state.flying
    if flying and flying[-1] > up:
        raid.set(up=next(at for at in flying if at > up))
        return
    if flying and state.alerted and rules.enemy.comes:
        _scouts_turn(raid)
        flying = raid.state.flying
    if flying:
        raid.set(up=flying[0], turn=state.turn + 1)
    else:
        raid.set(outcome=Outcome(scoring.result(rules, raid.state), scoring.score(rules, raid.state)))
