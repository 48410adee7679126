"""The patrol as a `Game`: each order, carried out."""

from wingroot.engine.dice import Dice
from wingroot.engine.draft import Cut
from wingroot.engine.game import Outcome, Prompt
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.events import Discarded, Event, Gained, Nursed, Scrubbed, Tried
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.setup import Setup
from wingroot.games.patrol.model.state import KINDS, NAVIGATION, PILOT, SPOT, STEP, Card, Kind, Man, State
from wingroot.games.patrol.rules import (
    attack,
    conditions,
    ending,
    flying,
    legality,
    menu,
    rolls,
    rumpler,
    turns,
)
from wingroot.games.patrol.rules.draft import Flight


class Patrol:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[State, list[Event]]:
        load, crew = self.rules.aircraft, tuple(map(Man, setup.crew))
        flight = Flight(
            self.rules, State(setup.serial, setup.air_minutes, crew, load.gallons, load.sticks), dice
        )
        turns.brief(flight, setup.mission)
        return flight.state, flight.events

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or Prompt(0, state.phase)

    def options(self, state: State) -> list[do.Action]:
        return menu.options(self.rules, state)

    def apply(self, state: State, action: do.Action, dice: Dice) -> tuple[State, list[Event]]:
        if refused := legality.refusal(self.rules, state, action):
            raise refused
        flight = Flight(self.rules, state, dice)
        try:  # noqa: SIM105 - `suppress` is slow enough to show in a simulation
            _carry_out(flight, action)
        except Cut:
            pass
        return flight.state, flight.events

    def view(self, state: State, side: int | None) -> State:
        return state


def _card(flight: Flight, number: int) -> Card:
    card = flight.state.card(number)
    assert card is not None, "legality has seen it in play"
    return card


def _carry_out(flight: Flight, action: do.Action) -> None:
    match action:
        case do.EndTurn():
            turns.end_orders(flight)
        case do.Improvise():
            _improvise(flight, _give_up(flight, action.picked))
        case do.Cross():
            navigation, pilot = conditions.crossing_cost(flight.rules, flight.state)
            flight.pay(NAVIGATION, navigation)
            flight.pay(PILOT, pilot)
            flying.enter(flight, action.zone)
            turns.end_orders(flight)
        case do.Climb() | do.Dive():
            climbing = isinstance(action, do.Climb)
            flight.pay(PILOT, flight.rules.flight.height_dice)
            flight.set(trim="climb" if climbing else "dive")
            flying.change_height(flight, STEP if climbing else -STEP, "P10")
        case do.Sweep():
            flight.pay(SPOT, flight.rules.flight.sweep_dice)
            flying.sweep(flight)
        case do.Spot():
            attack.spot(flight, _card(flight, action.target), action.dice)
        case do.Aim():
            attack.aim(flight, _card(flight, action.target), action.dice)
        case do.Bomb():
            attack.bomb(flight, _card(flight, action.target), action.dice)
        case do.FindWay():
            _find_way(flight, _card(flight, deck.RAIN), action.dice)
        case do.Restart():
            _restart(flight, _card(flight, deck.OIL), action.dice)
        case do.Nurse():
            _nurse(flight, _card(flight, action.fault))
        case do.Repair():
            faces, mended = rolls.for_successes(
                "the repair", _give_up(flight, action.picked), flight.dice, flight.rules.mercy.repair_face
            )
            flight.tell(Tried("repair", action.fault, faces, mended, 1, "F2"))
            if mended:
                _clear(flight, action.fault, "F2")
        case do.Reckon():
            _give_up(flight, action.picked)
            flight.gain(NAVIGATION)
            flight.tell(Gained(("navigation",), "F3"))
        case do.Lewis():
            rumpler.answer(flight, _card(flight, deck.RUMPLER), action.dice)
            turns.offer_defence(flight)
        case do.Brace():
            turns.end_turn(flight)
        case do.TakeOff():
            turns.take_off(flight)
        case do.Scrub():
            flight.tell(Scrubbed())
            ending.finish(flight, "scrubbed")
        case do.Land():
            ending.land(flight)


def _give_up(flight: Flight, picked: tuple[Kind, ...]) -> int:
    held = list(flight.state.held)
    for name in picked:
        held[KINDS.index(name)] -= 1
    flight.set(held=tuple(held))
    return len(picked)


def _improvise(flight: Flight, count: int) -> None:
    rules = flight.rules
    faces, successes = rolls.for_successes("the emergency", count, flight.dice, rules.command.success)
    if rules.emergency_roll_crosses:
        flight.set(course_found=successes > 0)
    else:
        flight.gain(NAVIGATION, successes)
    flight.tell(Tried("improvise", None, faces, successes, 1 if rules.emergency_roll_crosses else 0, "P12"))


def _clear(flight: Flight, fault: int, rule: str) -> None:
    flight.discard(fault)
    flight.tell(Discarded(fault, rule))


def _find_way(flight: Flight, rain: Card, count: int) -> None:
    flight.pay(NAVIGATION, count)
    faces, successes = rolls.for_successes("the rain", count, flight.dice, flight.rules.command.success)
    flight.tell(
        Tried(
            "rain", rain.number, faces, successes, conditions.rain_to_clear(flight.rules, flight.state), "C4"
        )
    )
    flight.mark(rain, successes=rain.successes + successes)


def _restart(flight: Flight, oil: Card, count: int) -> None:
    flight.pay(PILOT, count)
    faces, successes = rolls.for_successes(
        "restarting the engine", count, flight.dice, flight.rules.command.success
    )
    needed = conditions.restart_needs(flight.rules, oil)
    flight.tell(Tried("restart", oil.number, faces, successes, needed, "C13"))
    flight.mark(oil, successes=oil.successes + successes)
    if successes >= needed:
        _clear(flight, oil.number, "C13")


def _nurse(flight: Flight, fault: Card) -> None:
    flight.pay(PILOT, conditions.nursing_dice(flight.rules, fault.number))
    if fault.number == deck.GULLS or fault.branch == "coughs":
        _clear(flight, fault.number, f"C{fault.number}")
    else:
        flight.mark(fault, done=True)
        flight.tell(Nursed("C11"))
