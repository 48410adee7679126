"""How a flight ends: on the aerodrome or in the sea (P4, P18, P22)."""

from typing import NoReturn

from msgspec.structs import replace

from wingroot.engine.draft import Cut
from wingroot.engine.game import Outcome
from wingroot.games.patrol.model.events import Casualty, Cause, Faces, UsedRunway, WentIn
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import POSTS, Health, Post
from wingroot.games.patrol.model.zones import BIGHT, INSHORE
from wingroot.games.patrol.rules import conditions, rolls, scoring
from wingroot.games.patrol.rules.draft import Flight


def set_health(flight: Flight, post: Post, faces: Faces, now: Health, rule: str) -> None:
    man = flight.state.man(post)
    flight.tell(Casualty(post, faces, man.health, now, rule))
    crew = list(flight.state.crew)
    crew[POSTS.index(post)] = replace(man, health=now)
    flight.set(crew=tuple(crew))


def injured(health: Health) -> Health:
    return "wounded" if health == "fit" else "dead"


def use_runway(flight: Flight, modifier: int, landing: bool) -> bool:
    """Whether the aircraft is fit to fly at once. A wreck ends the flight here."""
    run = rolls.runway(flight.rules, modifier, landing, flight.dice)
    flight.tell(run)
    flight.set(days=flight.state.days + (run.result == "repair"), landed=landing)
    if run.result not in ("safe", "repair"):
        _wreck(flight, run)
    return run.result == "safe"


def _wreck(flight: Flight, run: UsedRunway) -> NoReturn:
    rules = flight.rules.runway
    for post in flight.state.living:
        health = flight.state.man(post).health
        if run.result == "crash":
            set_health(flight, post, (), "dead", "P4")
        elif run.result != "wrecked":
            face = flight.dice.die("a man's wounds")
            total = face + (rules.wound_bonus if run.result == "injuries" else 0)
            if total <= rules.kills:
                health = "dead"
            elif total <= rules.wounds:
                health = injured(health)
            set_health(flight, post, (face,), health, "P4")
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
    for post in flight.state.living:
        face = flight.dice.die("a man's rescue")
        saved = "captured" if zone == BIGHT else flight.state.man(post).health
        set_health(flight, post, (face,), saved if face >= least else "dead", "P18")
    finish(flight, "lost")


def finish(flight: Flight, outcome: str) -> NoReturn:
    score = scoring.score(flight.rules, flight.state, outcome)
    flight.set(phase="over", feet=0, approach=0, outcome=Outcome(outcome, score))
    raise Cut
