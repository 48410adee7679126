"""Enemy fire, and where it lands (P15 to P17)."""

from wingroot.games.patrol.model.events import Archie, Faces, Struck
from wingroot.games.patrol.model.state import AREAS, POSTS, Area, Post
from wingroot.games.patrol.rules import conditions, rolls
from wingroot.games.patrol.rules.draft import Flight, added
from wingroot.games.patrol.rules.ending import befall, go_in, injured

VITAL: tuple[Area, ...] = ("port_wing", "starboard_wing", "tail", "seat")
MANNED: tuple[Area, ...] = ("hatch", "nose", "waist", "seat")


def face_archie(flight: Flight, target: int) -> None:
    guns = conditions.archie_dice(target, flight.state.feet)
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
    if gone and area in VITAL:
        go_in(flight, "shot down")
    if conditions.engines_out(rules, flight.state) == 2:
        go_in(flight, "engines shot")


def hit_man(flight: Flight, post: Post, faces: Faces, rule: str) -> None:
    befall(flight, post, faces, injured(flight.state.man(post).health), rule)
    if flight.state.man("pilot").health == flight.state.man("navigator").health == "dead":
        go_in(flight, "no pilot")
