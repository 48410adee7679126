"""A turn, in the order of B19. It stops wherever the player has something to decide."""

from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import LOW, Flew, Move, fly
from wingroot.games.bomber.model.actions import ManGuns
from wingroot.games.bomber.model.events import Flak, Held, NewTurn
from wingroot.games.bomber.model.state import Approach, Leg
from wingroot.games.bomber.rules import mission, rolls
from wingroot.games.bomber.rules.damage import hits as chart
from wingroot.games.bomber.rules.damage import persisting
from wingroot.games.bomber.rules.ending import Flight, finish
from wingroot.games.bomber.rules.handling import handling


def _leg(flight: Flight) -> Leg:
    assert flight.state.leg, "the turn's move has been flown"
    return flight.state.leg


def _suffer(flight: Flight, damage: chart.Damage) -> None:
    flight.set(condition=damage.condition)
    flight.events += damage.events
    if damage.condition.destroyed:
        finish(flight, "destroyed")


def _volley(flight: Flight, approach: Approach, count: int) -> None:
    levels = _leg(flight).levels
    _suffer(flight, chart.volley(flight.rules, flight.state.condition, approach, count, levels, flight.dice))


def move(flight: Flight, chosen: Move) -> None:
    rules, state = flight.rules, flight.state
    flown = fly(mission.area(rules), handling(rules, state.condition), state.position, chosen)
    flight.tell(NewTurn(state.moves + 1))
    flight.tell(Flew.of(0, state.position, chosen, flown))
    leg = Leg(flown.entered, chosen.levels, mission.is_run(state, chosen, flown.entered), flown.exit)
    flight.set(position=flown.end, moves=state.moves + 1, leg=leg)
    parties = mission.fire_parties(state)
    # With one extinguisher, or one free man, there is nothing to weigh.
    if persisting.most_fighting(state.condition) > 1:
        flight.set(phase="fire")
    else:
        persist(flight, parties[0].men if parties else ())


def persist(flight: Flight, fighting: tuple[int, ...]) -> None:
    rules, leg, level = flight.rules, _leg(flight), flight.state.position.level
    flight.set(fighting=fighting)
    turn = persisting.Turn(leg.levels, level <= LOW, len(fighting))
    _suffer(flight, persisting.persist(rules, flight.state.condition, turn, flight.dice))
    for battery in mission.firing(rules, flight.state, leg.entered):
        faces, scored = rolls.flak(rules, level, 1, flight.dice)
        bursts = rolls.bursts(scored, flight.dice)
        flight.tell(Flak(battery, faces, bursts))
        _volley(flight, "below", sum(bursts))
    if leg.bombing_run and flight.state.condition.free(fighting):
        flight.set(phase="drop")
        return
    if leg.bombing_run:
        flight.tell(Held(chosen=False))
    fly_on(flight)


def drop(flight: Flight) -> None:
    state = flight.state
    fell = rolls.bombs(
        flight.rules, state.condition.free(state.fighting)[-1], state.position.level, flight.dice
    )
    flight.tell(fell)
    flight.set(bombs="hit" if fell.hit else "missed", condition=replace(state.condition, laden=False))
    fly_on(flight)


def fly_on(flight: Flight) -> None:
    rules, state = flight.rules, flight.state
    if way_out := _leg(flight).exit:
        finish(flight, way_out)
    if not mission.beyond_coast(rules, state.position.hex):
        _end_turn(flight)
        return
    sighted = rolls.fighter(rules, mission.fighter_needs(rules, state, state.position.level), flight.dice)
    flight.tell(sighted)
    if sighted.approach is None:
        _end_turn(flight)
        return
    crews = mission.gun_crews(state, sighted.approach)
    if len(crews) > 1:
        flight.set(phase="guns", fighter=sighted.approach)
    else:
        defend(flight, sighted.approach, crews[0])


def defend(flight: Flight, approach: Approach, crews: ManGuns) -> None:
    told, hits = rolls.fighter_pass(flight.rules, approach, crews, flight.dice)
    flight.events += told
    _volley(flight, approach, hits)
    _end_turn(flight)


def _end_turn(flight: Flight) -> None:
    flight.set(phase="move", leg=None, fighting=(), fighter=None)
    if mission.grounded(flight.rules, flight.state) and not mission.can_jump(flight.state):
        finish(flight, "crash-landed")
