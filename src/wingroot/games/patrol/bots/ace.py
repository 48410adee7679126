"""The best pilot: it weighs each attack and each mile against the chance of getting home."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from wingroot.games.patrol.analysis import way_home
from wingroot.games.patrol.bots import evaluation
from wingroot.games.patrol.bots.veteran import Veteran, Wishes
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.state import (
    AIM,
    KINDS,
    LOWEST,
    NAVIGATION,
    PILOT,
    SHOOT,
    SPOT,
    STEP,
    WILD,
    Card,
    State,
)
from wingroot.games.patrol.model.zones import HOME, ZONES, route
from wingroot.games.patrol.rules import conditions, legality
from wingroot.games.patrol.rules.ending import rescue_needs

# In feet: enough to survive a missed beat of the engine by the printed rules.
CRUISING = 5000
# In points: what a Wild is worth towards getting home, what a die of Archie costs, and the least for a turn.
WILD_POINTS = 0.7
ARCHIE_POINTS = 0.15
TURN_POINTS = 0.2
# The share of a spotted target's worth that one more die, or one more turn, is likely to bring in.
BY_A_DIE = 0.06
BY_WAITING = 0.2
# Bombs are saved for a quarry still to come, unless a target is worth this share of it.
SHARE_WORTH_BOMBING = 0.6
# Sticks worth waiting for, since every run needs a fresh aim.
FULL_RUN = 3
# Dice of each kind kept for the sweeps and attacks to come.
KEPT_FOR_ATTACK = 2


class Ace(Veteran):
    def choose(self, view: State, options: Sequence[do.Action], chance: Random) -> int:
        wanted = options[super().choose(view, options, chance)]
        lifelines = (each for each in way_home.lifelines(self.rules, view) if each in options)
        return options.index(way_home.safest(self.game, view, wanted, lifelines))

    def presses_on(self, state: State) -> bool:
        return conditions.next_zone(state) is not None and evaluation.pays_to_press_on(self.rules, state)

    def wishes(self, state: State) -> Wishes:
        rumpler = state.card(deck.RUMPLER)
        if state.phase == "defence" and rumpler and rumpler.successes + 1 == self.rules.rumpler.hits:
            yield do.Lewis(1)  # worth a Wild, when one hit will do
        yield from super().wishes(state)

    def orders(self, state: State) -> Wishes:
        pressing_on = self.presses_on(state)
        goal = (pressing_on and conditions.next_zone(state)) or HOME
        home = goal == state.zone == HOME
        if not home:
            yield from self.see_to_faults(state)
        yield do.Sweep()
        targets = self._targets(state, pressing_on)
        for target in targets:
            yield from self._close_in(state, target, pressing_on)
        if state.shipping and not state.scouted:
            yield from self.under_cloud(state, SPOT)
            yield do.Spot(deck.SHIPPING, 1)
        staying = any(self._worth_a_turn(state, target, pressing_on) for target in targets)
        for target in targets:
            yield from self._run(state, target, staying)
        if (ship := state.card(deck.SHIP)) and not ship.done:
            steps = (state.feet - self.rules.cards.ship_below) // STEP + 1
            if deck.SHIP not in state.reports and (
                home or self._spare_pilots(state) >= steps * self.rules.flight.height_dice
            ):
                yield do.Dive()
        if home:
            if not staying:
                yield do.Land()
            yield from self.see_to_faults(state)
        elif goal == state.zone:
            if state.held[SPOT] + state.held[WILD] >= self.rules.flight.sweep_dice:
                yield from self.under_cloud(state, SPOT)
        elif not staying:
            yield from self._travel(state, goal, pressing_on)
        # Height is what a stall or a missed beat of the engine is paid from.
        wanted = CRUISING - STEP if targets else CRUISING
        if (
            state.feet < wanted
            and self._spare_pilots(state) >= self.rules.flight.height_dice
            and not state.card(deck.CLOUD)
        ):
            yield do.Climb()

    def _spare_pilots(self, state: State) -> int:
        return state.held[PILOT] - conditions.crossing_cost(self.rules, state)[1]

    def _targets(self, state: State, pressing_on: bool) -> list[Card]:
        """Those worth the bombs, best first."""
        if not (targets := state.targets):
            return []
        rules, quarry = self.rules, MISSIONS[state.mission].quarry
        to_come = pressing_on and quarry and evaluation.sweeps_left(rules, state)
        least = SHARE_WORTH_BOMBING * evaluation.worth(rules, state, quarry) if quarry and to_come else 0
        worthwhile = [each for each in targets if self._gain(state, each) > least]
        return sorted(worthwhile, key=lambda each: -self._gain(state, each))

    def _gain(self, state: State, target: Card) -> float:
        archie = conditions.archie_dice(self.rules, target.number, LOWEST)
        risk = ARCHIE_POINTS * (2 if archie is None else archie)
        return evaluation.worth(self.rules, state, target.number) - risk

    def _wilds_pay(self, state: State, target: Card) -> bool:
        return BY_A_DIE * self._gain(state, target) > WILD_POINTS and state.held[WILD] > self._kept(state)

    def _kept(self, state: State) -> int:
        """The Wilds to keep for next turn's engine."""
        return max(0, self._reserve(state) - state.held[PILOT])

    def _reserve(self, state: State) -> int:
        """The Pilot dice to keep, where a turn without one would mean the sea."""
        engine = state.card(deck.ENGINE)
        if engine is None:
            return 0
        fall = conditions.drop_due(self.rules, replace(engine, done=False))
        return self.rules.cards.engine_dice if fall is None or state.feet - fall < LOWEST else 0

    def _close_in(self, state: State, target: Card, pressing_on: bool) -> Wishes:
        number, wilds = target.number, self._wilds_pay(state, target)
        spot, aim = conditions.needs(self.rules, state, number, state.feet)
        low = conditions.needs(self.rules, state, number, LOWEST)
        if target.spot < low[0]:
            kept = (
                self.rules.flight.sweep_dice
                if pressing_on and evaluation.sweeps_left(self.rules, state)
                else 0
            )
            if state.held[SPOT] > kept:
                yield from self.under_cloud(state, SPOT)
                yield do.Spot(number, 1)
        elif target.spot < spot or low[1] <= target.aim < aim:
            # Height is given up only once the successes in hand are enough lower down.
            if state.held[AIM] or target.aim:
                yield do.Dive()
                if target.spot >= spot and state.held[AIM]:
                    yield do.Aim(number, 1)
        elif target.aim < aim and (state.held[AIM] or wilds):
            yield from self.under_cloud(state, AIM)
            yield do.Aim(number, 1)

    def _run(self, state: State, target: Card, staying: bool) -> Wishes:
        wilds = state.held[WILD] - self._kept(state) if self._wilds_pay(state, target) else 0
        sticks = min(state.sticks, state.held[SHOOT] + wilds)
        if sticks >= min(state.sticks, FULL_RUN) or not staying:
            yield do.Bomb(target.number, sticks)

    def _worth_a_turn(self, state: State, target: Card, pressing_on: bool) -> bool:
        if (
            state.card(deck.WEATHER)
            or target.spot < conditions.needs(self.rules, state, target.number, LOWEST)[0]
        ):
            return False
        gain = BY_WAITING * self._gain(state, target) * (state.sticks + 1) / (self.rules.aircraft.sticks + 1)
        return gain > max(TURN_POINTS, evaluation.cost_of_a_turn(self.rules, state, pressing_on))

    def _way(self, state: State, goal: str) -> str:
        """Of the shortest ways, the one nearest home, and then nearest to rescue."""
        return min(
            ZONES[state.zone].borders,
            key=lambda zone: (
                len(route(zone, goal)),
                len(route(zone, HOME)),
                rescue_needs(self.rules, zone, "engine"),
            ),
        )

    def _travel(self, state: State, goal: str, pressing_on: bool) -> Wishes:
        held = state.held
        ceiling = conditions.ceiling(self.rules, state, NAVIGATION)
        in_cloud = 0 if ceiling is None else max(0, (state.feet - ceiling) // STEP + 1)
        if conditions.rain_to_clear(self.rules, state):
            if held[NAVIGATION] or held[WILD] > self._kept(state):
                yield from self.under_cloud(state, NAVIGATION)
                yield do.FindWay(1)
        elif in_cloud and not state.course_found:
            if (
                self._wilds_to_cross(state, in_cloud) <= held[WILD]
                or self._spare_pilots(state) >= self.rules.flight.height_dice
            ):
                yield do.Dive()
        else:
            level, dived = self._wilds_to_cross(state, 0), self._wilds_to_cross(state, 1)
            # A dive turns a spare Pilot die into a Navigation die, but a fault needs the height more.
            if (
                dived <= held[WILD]
                and dived < level
                and (state.feet >= CRUISING or not conditions.faults(state))
            ):
                yield do.Dive()
            if level <= held[WILD]:
                yield do.Cross(self._way(state, goal))
        yield from self._convert_spare_dice(state, pressing_on)
        yield from self.roll_for_a_course(state)

    def _wilds_to_cross(self, state: State, dives: int) -> int:
        navigation, pilot = conditions.crossing_cost(
            self.rules, replace(state, trim="dive") if dives else state
        )
        return max(0, navigation - state.held[NAVIGATION]) + max(
            0, pilot + dives * self.rules.flight.height_dice + self._reserve(state) - state.held[PILOT]
        )

    def _convert_spare_dice(self, state: State, pressing_on: bool) -> Wishes:
        """Turns dice that have no other use into Navigation dice."""
        if not (self.rules.mercy.dead_reckoning or conditions.emergency(self.rules, state)):
            return
        spare = legality.spare(self.rules, state)
        kept = KEPT_FOR_ATTACK if pressing_on else 0
        surplus = sum(max(0, state.held[kind] - kept) for kind in (SPOT, AIM, SHOOT))
        if surplus >= self.rules.mercy.reckoning_dice:
            yield do.Reckon(spare[: self.rules.mercy.reckoning_dice])
        if spare and state.held[KINDS.index(spare[0])] > kept and not self.rules.emergency_roll_crosses:
            yield do.Improvise(spare[:1])
