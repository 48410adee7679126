"""The sequence of play: roll for order, move one by one, declare fire, and resolve it together."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from operator import attrgetter
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.engine.game import Outcome, Prompt
from wingroot.games.dogfight.model.actions import Action, Fire, Fly, Hold
from wingroot.games.dogfight.model.events import Event, Flew, NewRound, Tailed
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import Setup
from wingroot.games.dogfight.model.state import Declaration, State
from wingroot.games.dogfight.rules import breaking_off, flying, scoring
from wingroot.games.dogfight.rules.arrivals import arrive
from wingroot.games.dogfight.rules.deployment import deploy
from wingroot.games.dogfight.rules.firing import Firing
from wingroot.games.dogfight.rules.handling import Handling, handling_of
from wingroot.games.dogfight.rules.hauling_down import haul_down
from wingroot.games.dogfight.rules.initiative import order_of_movement
from wingroot.games.dogfight.rules.movement import judge
from wingroot.games.dogfight.rules.tailing import tails

if TYPE_CHECKING:
    from wingroot.games.dogfight.rules.menu import Menu

# How the 128 options are shared, for a pilot who may break off.
STAYING_MOVES, LEAVING_MOVES = 96, 32
HOLD = Hold()
BY_AIRCRAFT = attrgetter("aircraft")


class Dogfight:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.firing = Firing(rules)
        self.judge = lru_cache(maxsize=4096)(judge)
        self.menu = cache(self._menu)
        self.moves_over_lines = cache(self._moves_over_lines)
        self._handling = cache(partial(handling_of, rules))

    def handling(self, state: State, index: int) -> Handling:
        """How an aircraft may move this round."""
        aircraft = state.aircraft[index]
        return self._handling(
            aircraft.type, aircraft.criticals, bool(state.tailed) and state.is_tailed(index)
        )

    def _menu(self, handling: Handling) -> "Menu":
        from wingroot.games.dogfight.rules.menu import menu_for  # numpy: not needed for the first page

        return menu_for(handling)

    def _moves_over_lines(self, handling: Handling) -> tuple[Fly, ...]:
        """Most of the menu, and then its first few moves again, with a declaration of breaking off."""
        moves = self.menu(handling).actions
        return (*moves[:STAYING_MOVES], *[replace(each, break_off=True) for each in moves[:LEAVING_MOVES]])

    def start(self, setup: Setup, dice: Dice) -> tuple[State, list[Event]]:
        events: list[Event] = []
        return self._new_round(deploy(self.rules, setup, dice), dice, events), events

    def prompt(self, state: State) -> Prompt | Outcome:
        if state.outcome is not None:
            return state.outcome
        if state.aiming:
            return Prompt(state.aircraft[state.aiming[0].aircraft].side, "fire")
        return Prompt(state.aircraft[state.mover].side, "move")

    def options(self, state: State) -> Sequence[Action]:
        if state.outcome is not None:
            return ()
        if state.aiming:
            return [HOLD, *map(Fire, state.aiming[0].targets)]
        mover = state.mover
        if state.table.lines and breaking_off.may_break_off(state, mover):
            return self.moves_over_lines(self.handling(state, mover))
        menu = self.menu(self.handling(state, mover))
        if state.aircraft[mover].load != "bombs" or not self._near_a_target(state):
            return menu.actions
        return [
            action if flying.bombable(self.rules, state, move) is None else replace(action, bomb=True)
            for action, move in zip(menu.actions, menu.moves, strict=True)
        ]

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, list[Event]]:
        events: list[Event] = []
        if state.outcome is not None:
            raise Illegal("D22", "The game is over")
        if isinstance(action, Fly):
            return self._move(state, action, dice, events), events
        return self._declare(state, action, dice, events), events

    def view(self, state: State, side: int | None) -> State:
        if not state.declared:
            return state
        own = tuple(each for each in state.declared if state.aircraft[each.aircraft].side == side)
        return replace(state, declared=own)

    def _near_a_target(self, state: State) -> bool:
        at = state.places[state.mover]
        reach = (
            self.rules.aircraft[state.aircraft[state.mover].type].move + self.rules.table.target_radius + 1
        )
        return any(abs(target.x - at.x) < reach and abs(target.y - at.y) < reach for target in state.targets)

    def _new_round(self, state: State, dice: Dice, events: list[Event]) -> State:
        """Plays on through any round in which only posts are on the table."""
        while True:
            state = self._open_round(state, dice, events)
            if state.order:
                return state
            state = _without_spent_posts(state, events)
            if ending := scoring.ending_of_round(self.rules, state):
                return scoring.finish(self.rules, state, ending)

    def _open_round(self, state: State, dice: Dice, events: list[Event]) -> State:
        number, fleet, opened = state.round + 1, state.aircraft, len(events)
        for each in fleet:
            if each.fate == "waiting":
                fleet = arrive(fleet, number, events)
                break
        rolled = order_of_movement(self.rules, fleet, dice)
        events.insert(opened, NewRound(number, rolled))
        order = tuple([roll.aircraft for roll in rolled])
        state = replace(
            state, aircraft=fleet, round=number, order=order, moved=0, bombing=(), breaking_off=()
        )
        if self.rules.tailchase.tailing:
            state = replace(state, tailed=tails(self.firing, state))
            events += [Tailed(each.aircraft, each.by) for each in state.tailed]
        return state

    def _move(self, state: State, action: Fly, dice: Dice, events: list[Event]) -> State:
        if state.aiming:
            raise Illegal("D6", "Everybody has moved, and it is time to declare fire")
        index = state.mover
        move = self.judge(self.handling(state, index), action.path)
        if move.verdict == "illegal" or (move.verdict == "stall" and not action.stall):
            raise Illegal(move.rule, move.why)
        events.append(Flew(index, state.places[index], move.legs))
        lines = state.table.lines
        attempt = (
            breaking_off.attempt_of(state, move, action.break_off) if lines or action.break_off else None
        )
        if lines and attempt:
            # The roll, and not the edge, says whether he has withdrawn.
            flown = flying.fly(self.rules, state, move, action.bomb, [])
            state = breaking_off.settle(lines, attempt, flown, index, dice, events)
        else:
            state = flying.fly(self.rules, state, move, action.bomb, events)
        if state.aircraft[index].fate != "flying" and scoring.sky_is_clear(state.aircraft):
            return scoring.finish(self.rules, state, "sky clear")
        if state.moved < len(state.order):
            return state
        if aiming := self.firing.guns_that_bear(state):
            return replace(state, aiming=aiming)
        return self._end_round(state, dice, events)

    def _declare(self, state: State, action: Fire | Hold, dice: Dice, events: list[Event]) -> State:
        if not state.aiming:
            raise Illegal("D6", "Nobody fires until everybody has moved")
        guns = state.aiming[0]
        target = action.target if isinstance(action, Fire) else None
        if target is not None and target not in guns.targets:
            raise self.firing.refusal(state, guns, target)
        declared = (*state.declared, Declaration(guns.aircraft, guns.facing, target))
        if len(state.aiming) > 1:
            return replace(state, aiming=state.aiming[1:], declared=declared)
        # The dice are rolled aircraft by aircraft, front guns first, whoever was quickest to declare.
        aircraft = self.firing.resolve(state, sorted(declared, key=BY_AIRCRAFT), dice, events)
        return self._end_round(replace(state, aircraft=aircraft, aiming=(), declared=()), dice, events)

    def _end_round(self, state: State, dice: Dice, events: list[Event]) -> State:
        state = _without_spent_posts(state, events)
        if ending := scoring.ending_of_round(self.rules, state):
            return scoring.finish(self.rules, state, ending)
        return self._new_round(state, dice, events)


def _without_spent_posts(state: State, events: list[Event]) -> State:
    if not state.aircraft[-1].post:
        return state
    return replace(state, aircraft=haul_down(state.aircraft, state.round, events))
