"""Plain good sense: see to the engines, do the job, bomb what is there, and go home while the fuel lasts."""

from collections.abc import Iterator, Sequence
from random import Random

from wingroot.games.patrol.analysis.estimates import likely_fuel_home
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.state import AIM, KINDS, NAVIGATION, SHOOT, SPOT, WILD, State
from wingroot.games.patrol.model.zones import HOME, route
from wingroot.games.patrol.rules import conditions, legality
from wingroot.games.patrol.rules.game import Patrol

Wishes = Iterator[do.Action]
RESERVE_GALLONS = 30


class Veteran:
    """Lists the orders that it would like, best first, and leaves it to the rules to say which are legal."""

    def __init__(self, game: Patrol) -> None:
        self.game = game
        self.rules = game.rules

    def choose(self, view: State, options: Sequence[do.Action], chance: Random) -> int:
        if len(options) == 1:
            return 0
        return next((options.index(wish) for wish in self.wishes(view) if wish in options), 0)

    def wishes(self, state: State) -> Wishes:
        if state.phase == "briefing":
            yield do.TakeOff()
        elif state.phase == "defence":
            if state.held[SHOOT]:
                yield do.Lewis(1)
            yield do.Brace()
        else:
            yield from self.orders(state)
            yield do.EndTurn()

    def orders(self, state: State) -> Wishes:
        goal = conditions.next_zone(state)
        if goal is None or state.fuel < likely_fuel_home(self.rules, state) + RESERVE_GALLONS:
            goal = HOME
        if goal == state.zone == HOME:
            yield do.Land()
        yield from self.see_to_faults(state)
        yield do.Sweep()
        yield from self._attack(state, goal)
        if goal == state.zone:
            yield from self.under_cloud(state, SPOT)
            return
        if not state.course_found:
            yield from self.under_cloud(state, NAVIGATION)
        yield do.FindWay(1)
        yield do.Cross(route(state.zone, goal)[0])
        spare = legality.spare(self.rules, state)
        if goal == HOME and spare:
            yield do.Reckon(spare[: self.rules.mercy.reckoning_dice])
            if not self.rules.emergency_roll_crosses:
                yield do.Improvise(spare)
        yield from self.roll_for_a_course(state)

    def roll_for_a_course(self, state: State) -> Wishes:
        """Where one success pays for a crossing: a die at a time, while the rest of it can be paid."""
        rules = self.rules
        if rules.emergency_roll_crosses and legality.against_leaving(rules, state):
            for name in (*legality.spare(rules, state)[:1], KINDS[NAVIGATION]):
                if not legality.after_finding_course(rules, state, (name,)):
                    yield do.Improvise((name,))

    def see_to_faults(self, state: State) -> Wishes:
        # One die at a time, so that none is wasted after a success.
        for fault in conditions.faults(state):
            yield do.Repair(fault.number, legality.spare(self.rules, state)[:1])
            yield do.Restart(1) if fault.number == deck.OIL else do.Nurse(fault.number)

    def under_cloud(self, state: State, kind: int) -> Wishes:
        ceiling = conditions.ceiling(self.rules, state, kind)
        if ceiling is not None and state.feet >= ceiling:
            yield do.Dive()

    def _attack(self, state: State, goal: str) -> Wishes:
        for target in state.targets:
            number = target.number
            spot, aim = conditions.needs(self.rules, state, number, state.feet)
            if target.spot < spot:
                scouting = number == deck.SHIPPING and goal == state.zone
                kept = 0 if goal == HOME else self.rules.flight.sweep_dice
                if scouting or state.held[SPOT] > kept:
                    yield do.Spot(number, 1)
            elif target.aim >= aim:
                yield do.Bomb(number, min(state.sticks, state.held[SHOOT] + state.held[WILD]))
            elif state.sticks and state.held[AIM]:
                if number != deck.SHIPPING and state.feet >= self.rules.attack.low_below:
                    yield do.Dive()
                yield do.Aim(number, 1)
