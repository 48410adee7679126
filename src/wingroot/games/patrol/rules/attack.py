"""Spotting, aiming and bombing (P13, P19)."""

from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.events import Bombed, Discarded, Tried
from wingroot.games.patrol.model.state import AIM, SHOOT, SPOT, Card
from wingroot.games.patrol.rules import conditions, flying, rolls
from wingroot.games.patrol.rules.damage import face_archie
from wingroot.games.patrol.rules.draft import Flight


def spot(flight: Flight, target: Card, count: int) -> None:
    flight.pay(SPOT, count)
    faces, successes = rolls.for_successes("spotting", count, flight.dice, flight.rules.command.success)
    needed = conditions.needs(flight.rules, flight.state, target.number, flight.state.feet)[0] - target.spot
    flight.mark(target, spot=target.spot + successes)
    flight.tell(Tried("spot", target.number, faces, successes, max(0, needed), "P13"))
    if target.number == deck.SHIPPING and successes >= needed:
        flight.set(scouted=True)
        if conditions.next_zone(flight.state) == flight.state.zone:
            flying.visit(flight)
    flying.look_out(flight)


def aim(flight: Flight, target: Card, count: int) -> None:
    flight.pay(AIM, count)
    faces, successes = rolls.for_successes("aiming", count, flight.dice, flight.rules.command.success)
    needed = conditions.needs(flight.rules, flight.state, target.number, flight.state.feet)[1] - target.aim
    flight.mark(target, aim=target.aim + successes)
    flight.tell(Tried("aim", target.number, faces, successes, max(0, needed), "P13"))


def bomb(flight: Flight, target: Card, sticks: int) -> None:
    number = target.number
    flight.mark(target, aim=0)
    face_archie(flight, number)
    if conditions.destroyed(flight.rules, flight.state, "racks"):
        return
    flight.pay(SHOOT, sticks)
    flight.set(sticks=flight.state.sticks - sticks)
    state = flight.state
    if number == deck.SHIPPING:
        faces, result, _ = rolls.bight_run(flight.rules, sticks, flight.dice)
        flight.set(bight_result=max(result, state.bight_result, key=rolls.BIGHT_RESULTS.index))
        flight.tell(Bombed(number, faces, result, "P19"))
        return
    faces, result, critical_miss = rolls.bomb_run(flight.rules, sticks, number in state.damaged, flight.dice)
    flight.tell(Bombed(number, faces, result))
    if result == "sunk":
        flight.set(sunk=(*state.sunk, number))
        flight.discard(number)
        return
    if result == "damaged":
        flight.set(damaged=(*state.damaged, number))
    if critical_miss:
        flight.discard(number)
        flight.tell(Discarded(number, "P13"))
