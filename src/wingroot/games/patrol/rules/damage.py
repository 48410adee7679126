"""Enemy fire, and where it lands (P15 to P17)."""

from wingroot.games.patrol.model.events import Archie, Cause, Faces, Struck
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import AREAS, POSTS, Area, Post, State
from wingroot.games.patrol.rules import conditions, rolls
from wingroot.games.patrol.rules.draft import Flight, added
from wingroot.games.patrol.rules.ending import go_in, injured, set_health

VITAL: tuple[Area, ...] = ("port_wing", "starboard_wing", "tail", "seat")
MANNED: tuple[Area, ...] = ("hatch", "nose", "waist", "seat")


def face_archie(flight: Flight, target: int) -> None:
    guns = conditions.archie_dice(flight.rules, target, flight.state.feet)
    if guns == 0:
        return
    strength, fire = rolls.archie(flight.rules, guns, flight.dice)
    flight.tell(Archie(target, fire.faces, fire.successes, strength))
    for _ in range(fire.successes):
        take_hit(flight)


def take_hit(flight: Flight) -> None:
    rules, faces = flight.rules, flight.dice.roll("where the hit lands", 2)
    area = rules.damage.areas[sum(faces) - 2]
    if not conditions.destroyed(rules, flight.state, area):
        flight.set(hits=added(flight.state.hits, AREAS.index(area), 1))
    gone = conditions.destroyed(rules, flight.state, area)
    flight.tell(Struck(area, faces, gone))
    if area in MANNED:
        picks: Faces = ()
        while not picks or picks[-1] > len(POSTS):
            picks += (flight.dice.die("which man is hit"),)
        hit_man(flight, POSTS[picks[-1] - 1], picks, "P16")
    if cause := fatal_damage(rules, flight.state):
        go_in(flight, cause)


def hit_man(flight: Flight, post: Post, faces: Faces, rule: str) -> None:
    set_health(flight, post, faces, injured(flight.state.man(post).health), rule)
    if _nobody_to_fly(flight.state):
        go_in(flight, "no pilot")


def _nobody_to_fly(state: State) -> bool:
    return state.man("pilot").health == state.man("navigator").health == "dead"


def fatal_damage(rules: Rules, state: State) -> Cause | None:
    """What brings the aircraft down, if anything does (P15, P17)."""
    if any(conditions.destroyed(rules, state, area) for area in VITAL):
        return "shot down"
    if conditions.engines_out(rules, state) == 2:
        return "engines shot"
    return "no pilot" if _nobody_to_fly(state) else None
