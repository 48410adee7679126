"""Changes of height and zone, and what is seen because of them (P5, P10, P11, C1, C16)."""

from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.events import (
    Cause,
    ChangedHeight,
    Entered,
    Faces,
    Gained,
    Identified,
    Spared,
    Visited,
)
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.state import AREAS, KINDS, LOWEST, WILD, Card
from wingroot.games.patrol.model.zones import BIGHT
from wingroot.games.patrol.rules import conditions
from wingroot.games.patrol.rules.damage import face_archie
from wingroot.games.patrol.rules.draft import Flight
from wingroot.games.patrol.rules.ending import go_in

CAUSES: dict[int, Cause] = {deck.ENGINE: "engine", deck.OIL: "oil", deck.GULLS: "birdstrike"}


def report(flight: Flight, card: int) -> None:
    if card not in flight.state.reports:
        flight.set(reports=(*flight.state.reports, card))


def look_out(flight: Flight) -> None:
    """Notices whatever the present height and successes bring into view."""
    for card in flight.state.cards:
        if card.done:
            continue
        state = flight.state
        if card.number == deck.SHIP and state.feet < flight.rules.cards.ship_below:
            flight.mark(card, done=True)
            flight.tell(Identified(card.branch))
            report(flight, deck.SHIP)
        elif (
            card.number in deck.TARGETS
            and card.spot >= conditions.needs(flight.rules, state, card.number, state.feet)[0]
        ):
            flight.mark(card, done=True)
            if (wind := state.card(deck.TAIL_WIND)) and not wind.done:
                flight.mark(wind, done=True)
                wilds = flight.rules.cards.tail_wind_wilds
                flight.gain(WILD, wilds)
                flight.tell(Gained((KINDS[WILD],) * wilds, "C16"))


def change_height(flight: Flight, by: int, rule: str) -> None:
    flight.set(feet=flight.state.feet + by)
    flight.tell(ChangedHeight(flight.state.feet, by, rule))
    look_out(flight)


def drop(flight: Flight, fault: int, feet: int) -> None:
    fall = min(feet, flight.state.feet - LOWEST)
    if fall:
        change_height(flight, -fall, f"C{fault}")
    if fall < feet:
        founder(flight, fault)


def founder(flight: Flight, fault: int) -> None:
    """A fault puts the aircraft in the sea, unless the forgiving rules take an engine instead (F1)."""
    rules, state = flight.rules, flight.state
    if not conditions.engine_to_spare(rules, state):
        go_in(flight, CAUSES[fault])
    hits = zip(AREAS, state.hits, strict=True)
    flight.set(
        hits=tuple(rules.aircraft.boxes if area == "starboard_engine" else each for area, each in hits)
    )
    flight.discard(fault)
    flight.tell(Spared(fault))


def enter(flight: Flight, zone: str, lost: Faces = ()) -> None:
    state = flight.state
    shipping = Card(deck.SHIPPING) if zone == BIGHT else None
    flight.set(track=(*state.track, zone), cards=conditions.faults(state), shipping=shipping)
    flight.tell(Entered(zone, lost, "C2" if lost else "P11"))
    if shipping:
        face_archie(flight, deck.SHIPPING)
    elif not flight.rules.sweep and zone == conditions.next_zone(state):
        visit(flight)


def visit(flight: Flight, found: int | None = None) -> None:
    flight.set(visited=flight.state.visited + 1)
    flight.tell(Visited(flight.state.zone, found))


def sweep(flight: Flight) -> None:
    state = flight.state
    quarry = MISSIONS[state.mission].quarry
    if quarry is None or quarry in state.sunk:
        visit(flight)
        return
    visit(flight, quarry)
    successes = flight.rules.flight.swept_successes
    if card := state.card(quarry):
        flight.mark(card, spot=max(card.spot, successes))
    else:
        left = tuple(number for number in state.deck if number != quarry)
        flight.set(deck=left, cards=(*state.cards, Card(quarry, spot=successes)))
    look_out(flight)
