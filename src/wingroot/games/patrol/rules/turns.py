"""The sequence of play, from the briefing to the end of each turn (P1 to P9)."""

from operator import add

from msgspec.structs import replace

from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.events import Briefed, Burned, Checked, Gained, NewTurn
from wingroot.games.patrol.model.state import KINDS, NO_DICE
from wingroot.games.patrol.rules import cards, conditions, flying, rolls, rumpler
from wingroot.games.patrol.rules.draft import Flight
from wingroot.games.patrol.rules.ending import finish, go_in, use_runway


def brief(flight: Flight, mission: int | None) -> None:
    face = flight.dice.die("the flight checks")
    flight.tell(checks := Checked(face, passed=face >= flight.rules.runway.checks_pass))
    flight.tell(orders := Briefed(mission or flight.dice.die("the mission"), rolled=mission is None))
    flight.tell(weather := rolls.forecast(flight.rules, flight.dice))
    flight.set(mission=orders.mission, weather=sum(weather.faces), days=(not checks.passed) + weather.delayed)


def take_off(flight: Flight) -> None:
    if not use_runway(flight, flight.rules.weather.take_off[flight.state.weather - 2], landing=False):
        finish(flight, "scrubbed")
    flight.set(feet=flight.rules.flight.starting_feet)
    begin_turn(flight)


def begin_turn(flight: Flight) -> None:
    state, roll = flight.state, rolls.command(flight.rules, flight.dice)
    held = list(state.held)
    for face in roll.faces:
        held[face - 1] += 1
    flight.set(
        phase="orders",
        turn=state.turn + 1,
        trim="level",
        course_found=False,
        held=tuple(held),
        bonus=NO_DICE,
        drawn=(),
    )
    flight.tell(NewTurn(state.turn + 1, *roll))
    if roll.wiped:
        flight.set(held=NO_DICE, cards=())
    for _ in range(roll.cards):
        cards.draw(flight)
    if any(state.bonus):
        flight.set(held=tuple(map(add, flight.state.held, state.bonus)))
        flight.tell(
            Gained(tuple(kind for kind, n in zip(KINDS, state.bonus, strict=True) for _ in range(n)), "P7")
        )


def end_orders(flight: Flight) -> None:
    for fault in conditions.faults_as_they_strike(flight.state):
        feet = conditions.drop_due(flight.rules, fault)
        if feet is None:
            flying.founder(flight, fault.number)
        elif feet:
            flying.drop(flight, fault.number, feet)
        if fault.branch == "coughs":
            flight.discard(fault.number)
    if flight.state.card(deck.RUMPLER):
        rumpler.approach(flight)
    offer_defence(flight)


def offer_defence(flight: Flight) -> None:
    if flight.state.card(deck.RUMPLER) and rumpler.can_answer(flight):
        flight.set(phase="defence")
    else:
        end_turn(flight)


def end_turn(flight: Flight) -> None:
    if attacker := flight.state.card(deck.RUMPLER):
        rumpler.fire(flight, attacker)
    state = flight.state
    gallons = min(state.fuel, conditions.burn(flight.rules, state.cards))
    older = [
        replace(card, turns=card.turns + 1, done=card.done and card.number != deck.ENGINE)
        for card in state.cards
    ]
    flight.set(fuel=state.fuel - gallons, cards=tuple(older), approach=0, jammed=None)
    flight.tell(Burned(gallons, flight.state.fuel))
    if not flight.state.fuel:
        go_in(flight, "fuel")
    begin_turn(flight)
