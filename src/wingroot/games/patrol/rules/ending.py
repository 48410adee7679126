"""How a flight ends: on the aerodrome or in the sea, and with what score (P4, P18, P22, P23)."""

from collections.abc import Iterator
from typing import NoReturn

from msgspec.structs import replace

from wingroot.engine.draft import Cut
from wingroot.engine.game import Outcome
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.events import Casualty, Cause, Faces, UsedRunway, WentIn
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import POSTS, Health, Post, State
from wingroot.games.patrol.model.zones import BIGHT, INSHORE
from wingroot.games.patrol.rules import conditions, rolls
from wingroot.games.patrol.rules.draft import Flight

OUTCOMES = ("completed", "aborted", "lost", "scrubbed")


def befall(flight: Flight, post: Post, faces: Faces, now: Health, rule: str) -> None:
    man = flight.state.man(post)
    flight.tell(Casualty(post, faces, man.health, now, rule))
    crew = zip(POSTS, flight.state.crew, strict=True)
    flight.set(crew=tuple(replace(each, health=now) if at == post else each for at, each in crew))


def injured(health: Health) -> Health:
    return "wounded" if health == "fit" else "dead"


def _living(state: State) -> list[Post]:
    return [post for post in POSTS if state.man(post).health != "dead"]


def use_runway(flight: Flight, modifier: int, landing: bool) -> bool:
    """Whether the aircraft is fit to fly at once. A wreck ends the flight here."""
    run = rolls.runway(modifier, landing, flight.dice)
    flight.tell(run)
    flight.set(days=flight.state.days + (run.result == "repair"), landed=landing)
    if run.result not in ("safe", "repair"):
        _wreck(flight, run)
    return run.result == "safe"


def _wreck(flight: Flight, run: UsedRunway) -> NoReturn:
    for post in _living(flight.state):
        health = flight.state.man(post).health
        if run.result == "crash":
            befall(flight, post, (), "dead", "P4")
        elif run.result != "wrecked":
            face = flight.dice.die("a man's wounds")
            score = face + (run.result == "injuries")
            befall(
                flight,
                post,
                (face,),
                "dead" if score == 1 else injured(health) if score <= 3 else health,
                "P4",
            )
    finish(flight, "lost")


def land(flight: Flight) -> NoReturn:
    use_runway(flight, conditions.total(conditions.landing_items(flight.rules, flight.state)), landing=True)
    finish(flight, "aborted" if conditions.next_zone(flight.state) else "completed")


def rescue_needs(rules: Rules, zone: str, cause: Cause) -> int:
    if cause in ("shot down", "no pilot"):
        return rules.rescue.brought_down
    return rules.rescue.inshore if zone in INSHORE else rules.rescue.at_sea


def go_in(flight: Flight, cause: Cause) -> NoReturn:
    zone = flight.state.zone
    least = rescue_needs(flight.rules, zone, cause)
    flight.tell(WentIn(cause, zone, least))
    for post in _living(flight.state):
        face = flight.dice.die("a man's rescue")
        saved = "captured" if zone == BIGHT else flight.state.man(post).health
        befall(flight, post, (face,), saved if face >= least else "dead", "P18")
    finish(flight, "lost")


def finish(flight: Flight, outcome: str) -> NoReturn:
    score = sum(points for _, points in score_items(flight.rules, flight.state, outcome))
    flight.set(phase="over", feet=0, approach=0, outcome=Outcome(outcome, score))
    raise Cut


def score_items(rules: Rules, state: State, outcome: str | None) -> Iterator[tuple[str, int]]:
    points, mission = rules.points, MISSIONS[state.mission]
    if outcome == "completed":
        yield "Mission completed", points.scouted if mission.quarry is None else points.completed
    for target in deck.TARGETS:
        times = 2 if mission.doubled and target == mission.quarry else 1
        if target in state.sunk:
            yield f"{deck.NAMES[target]} sunk", points.sunk * times
        elif target in state.damaged:
            yield f"{deck.NAMES[target]} damaged", points.damaged * times
    if state.bight_result != "miss":
        yield (
            "Shipping in the Bight destroyed"
            if state.bight_result == "destroyed"
            else f"Shipping in the Bight: {state.bight_result} damage",
            getattr(points, state.bight_result),
        )
    if deck.RUMPLER in state.sunk:
        yield "Rumpler shot down", points.rumpler
    if state.landed and _living(state):
        yield from ((f"{deck.NAMES[card]} reported", points.report) for card in state.reports)
    if outcome == "lost":
        yield f"{state.serial} lost", points.aircraft
    yield from (
        (f"{man.name} {man.health}", points.man) for man in state.crew if man.health in ("dead", "captured")
    )
