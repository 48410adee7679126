"""Whether an order leaves a way home, so that neither the first one offered nor a hint is a trap."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from wingroot.engine.dice import Dice
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import LOWEST, State
from wingroot.games.patrol.model.zones import HOME, route
from wingroot.games.patrol.rules import conditions, legality, menu
from wingroot.games.patrol.rules.game import Patrol

# A 6 always succeeds. A 2 never does, and Archie misses with it.
GOOD_FACE, DULL_FACE = 6, 2
REMEDIES = (do.Restart, do.FindWay, do.Improvise, do.Repair, do.Spot)


class Hope(IntEnum):
    NONE = 0
    """The aircraft goes in as this turn ends."""
    STRANDED = 1
    """It flies on, but at this burn the fuel will not last, even with a crossing every turn."""
    WAY_HOME = 2


class Fall(NamedTuple):
    feet: int
    seas: int
    """How many of the faults would put the aircraft in the sea."""


class LoadedDice(Dice):
    def __init__(self, face: int) -> None:
        self.face = face

    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]:
        return (self.face,) * count


def fall(rules: Rules, state: State) -> Fall:
    """What the faults will do if the turn ends now (P9)."""
    feet, seas = state.feet, 0
    for fault in conditions.faults_as_they_strike(state):
        drop = conditions.drop_due(rules, fault)
        seas += drop is None or feet - drop < LOWEST
        feet = max(LOWEST, feet - (drop or 0))
    return Fall(state.feet - feet, seas)


def founders(rules: Rules, state: State) -> bool:
    """Whether the faults end the flight if the turn ends now, even with an engine to spare (F1)."""
    return fall(rules, state).seas > (1 if conditions.engine_to_spare(rules, state) else 0)


def as_turn_ends(rules: Rules, state: State, crossing_to: str | None = None) -> Hope:
    faults = conditions.faults(state)
    fuel = state.fuel - conditions.burn(rules, faults if crossing_to else state.cards)
    if fuel <= 0 or founders(rules, state):
        return Hope.NONE
    needed = len(route(crossing_to or state.zone, HOME)) * conditions.burn(rules, faults)
    return Hope.WAY_HOME if fuel > needed else Hope.STRANDED


def lifelines(rules: Rules, state: State) -> Iterator[do.Action]:
    """The legal orders that can bear on getting home, the plainest first."""
    return (each for each in _worth_trying(rules, state) if not legality.refusal(rules, state, each))


def _worth_trying(rules: Rules, state: State) -> Iterator[do.Action]:
    yield from map(do.Nurse, conditions.NURSED)
    yield from map(do.Cross, route(state.zone, HOME)[:1])
    yield from (do.EndTurn(), do.Land(), do.Restart(1), do.FindWay(1))
    spare = legality.spare(rules, state)
    for fault in conditions.faults(state):
        yield from (do.Repair(fault.number, (kind,)) for kind in dict.fromkeys(spare))
    if state.zone != HOME:
        yield do.Reckon(spare[: rules.mercy.reckoning_dice])
        if spare:
            yield do.Improvise(spare)
        yield from (do.Dive(), do.Improvise(("pilot",)))
        if rules.emergency_roll_crosses:
            yield from menu.LAST_RESORTS
    if (wind := state.card(deck.TAIL_WIND)) and not wind.done:
        yield from (do.Spot(target.number, 1) for target in state.targets)  # for its Wild (C16)
    yield do.Climb()


class Search:
    """Looks to the end of this turn, with every remedy's roll coming off or with none."""

    def __init__(self, game: Patrol, lucky: bool) -> None:
        self.game = game
        self.lucky = lucky
        self.seen: dict[State, Hope] = {}

    def after(self, state: State, order: do.Action) -> Hope:
        match order:
            case do.Land():
                return Hope.WAY_HOME
            case do.EndTurn():
                return as_turn_ends(self.game.rules, state)
            case do.Cross():
                return as_turn_ends(self.game.rules, state, order.zone)
        face = GOOD_FACE if self.lucky and isinstance(order, REMEDIES) else DULL_FACE
        return self.best(self.game.apply(state, order, LoadedDice(face))[0])

    def best(self, state: State) -> Hope:
        if state not in self.seen:
            best = Hope.NONE
            for order in lifelines(self.game.rules, state):
                if not self.lucky and isinstance(order, REMEDIES):
                    continue
                if (best := max(best, self.after(state, order))) == Hope.WAY_HOME:
                    break
            self.seen[state] = best
        return self.seen[state]


def safest(game: Patrol, state: State, wanted: do.Action, others: Iterable[do.Action]) -> do.Action:
    """The order wanted, unless another leaves more hope: with luck, or else without."""
    if state.phase != "orders":
        return wanted
    lucky, luckless = Search(game, lucky=True), Search(game, lucky=False)
    if luckless.after(state, wanted) == Hope.WAY_HOME:
        return wanted
    return max([wanted, *others], key=lambda order: (lucky.after(state, order), luckless.after(state, order)))
