"""The trench raid as a `Game`: moves, attacks, and whose turn comes next."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.engine.draft import Draft
from wingroot.engine.game import Outcome, Prompt
from wingroot.gamekit.hexes.flight import Flew, Move, Position, fly
from wingroot.gamekit.hexes.grid import Map
from wingroot.gamekit.hexes.homing import Homing, homing
from wingroot.gamekit.hexes.menu import menu, with_move
from wingroot.gamekit.ww1.types import type_key
from wingroot.games.trench.model.actions import Action, Attack, HoldFire
from wingroot.games.trench.model.events import Attacked, Event, Finished, HeldFire
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.setup import Setup
from wingroot.games.trench.model.state import WEAPONS, Aircraft, State, Status
from wingroot.games.trench.rules import front, rolls, scoring
from wingroot.games.trench.rules.condition import fresh, handling, is_armed, is_down, most_dice

Raid = Draft[Rules, State, Event]


class Trench:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[State, Sequence[Event]]:
        rules = self.rules
        area = Map(rules.front.columns, rules.front.rows)
        entry = Position(area.entry, 0, rules.front.entry_level)
        kinds = [type_key(rules.aircraft, each) for each in setup.aircraft]
        aircraft = []
        for at, kind in enumerate(kinds):
            number = f" {kinds[: at + 1].count(kind)}" if kinds.count(kind) > 1 else ""
            aircraft.append(Aircraft(rules.aircraft[kind].called + number, fresh(rules, kind), entry))
        targets, events = front.site(rules, dice)
        return State(area, tuple(aircraft), targets), events

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or Prompt(0, "attack" if state.crossed else "move")

    def options(self, state: State) -> Sequence[Action]:
        if state.outcome:
            return ()
        condition = state.flier.condition
        if not state.crossed:
            sample = menu(handling(self.rules, condition), state.flier.position)
            return with_move(sample, self.homeward_move(state))
        attacks = [
            Attack(target, weapon, count)
            for target in state.crossed
            for weapon in WEAPONS
            for count in range(1, most_dice(condition, weapon) + 1)
        ]
        return [*attacks, HoldFire()]

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, list[Event]]:
        if state.outcome:
            raise Illegal("T14", "The mission is over")
        raid: Raid = Draft(self.rules, state, dice)
        if isinstance(action, Move):
            _move(raid, action)
        elif not state.crossed:
            raise Illegal("T1", "An attack needs a straight dive to level 1, over a target and beyond it")
        else:
            if isinstance(action, Attack):
                _attack(raid, action)
            else:
                raid.tell(HeldFire(state.up))
            raid.set(crossed=())
        if not raid.state.crossed:
            end_move(raid)
        return raid.state, raid.events

    def view(self, state: State, side: int | None) -> State:
        return state

    def homing(self, state: State) -> Homing:
        return homing(state.map, (handling(self.rules, state.flier.condition),))

    def homeward_move(self, state: State) -> Move | None:
        return self.homing(state).first_move(state.flier.position, scoring.moves_left(self.rules, state))


def _change(raid: Raid, **changes: Any) -> None:
    aircraft, up = raid.state.aircraft, raid.state.up
    raid.set(aircraft=(*aircraft[:up], replace(aircraft[up], **changes), *aircraft[up + 1 :]))


def _move(raid: Raid, move: Move) -> None:
    state, condition = raid.state, raid.state.flier.condition
    if state.crossed:
        raise Illegal("T2", "Attack or hold fire before the next move")
    flown = fly(state.map, handling(raid.rules, condition), state.flier.position, move)
    raid.tell(Flew.of(state.up, state.flier.position, move, flown))
    if front.clears_jams(move) and not flown.exit:
        condition, tried = rolls.clear_jams(raid.rules, condition, raid.dice, state.up)
        if tried:
            raid.tell(tried)
    _change(raid, position=flown.end, condition=condition)
    if (crossed := front.crossed(state.targets, move, flown)) and is_armed(condition):
        raid.set(crossed=crossed)


def _attack(raid: Raid, order: Attack) -> None:
    state = raid.state
    if order.target not in state.crossed:
        raise Illegal("T2", "The move did not cross that target")
    targets = list(state.targets)
    extra = front.extra_damage(raid.rules, targets, targets[order.target].hex)
    condition, volley, hits = rolls.attack(
        raid.rules, state.flier.condition, order.weapon, order.count, extra, raid.dice, state.up
    )
    raid.events += [Attacked(state.up, order.target, order.weapon, volley.faces, volley.results), *hits]
    if volley.destroyed:
        targets[order.target] = replace(targets[order.target], destroyed_by=state.up)
        raid.set(targets=tuple(targets))
    _change(raid, condition=condition)
    if is_down(raid.rules, condition):
        _finish(raid, "shot down", "T11")


def _finish(raid: Raid, status: Status, rule: str) -> None:
    _change(raid, status=status)
    raid.tell(Finished(raid.state.up, status, rule))


def end_move(raid: Raid) -> None:
    rules, state = raid.rules, raid.state
    if state.flier.status == "flying":
        if way_out := state.map.exit_at(state.flier.position.hex):
            _finish(raid, way_out, "X9")
        elif scoring.moves_left(rules, state) <= 1:
            _finish(raid, "out of fuel", "T13")
    state = raid.state
    flying = [at for at, each in enumerate(state.aircraft) if each.status == "flying"]
    if not flying:
        raid.set(outcome=Outcome(scoring.result(rules, state), scoring.score(rules, state)))
    elif flying[-1] > state.up:
        raid.set(up=next(at for at in flying if at > state.up))
    else:
        raid.set(up=flying[0], turn=state.turn + 1)
