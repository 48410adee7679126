"""The floatplane's attack, and the Lewis guns' answer (P20, P21)."""

from typing import NamedTuple

from wingroot.games.patrol.model.deck import RUMPLER
from wingroot.games.patrol.model.events import (
    Approached,
    Discarded,
    Jammed,
    Raked,
    RumplerDown,
    RumplerFired,
    Tried,
)
from wingroot.games.patrol.model.state import SHOOT, WILD, Card, Post
from wingroot.games.patrol.rules import conditions, rolls
from wingroot.games.patrol.rules.damage import hit_man, take_hit
from wingroot.games.patrol.rules.draft import Flight


class Approach(NamedTuple):
    words: str
    nearest: tuple[Post, ...]
    """The first living man is hit, and the first man's gun answers."""


FRONT: tuple[Post, ...] = ("nose", "navigator", "pilot")
LOW_BEHIND: tuple[Post, ...] = ("hatch", "rear", "navigator")
ELSEWHERE: tuple[Post, ...] = ("rear", "hatch", "pilot")
APPROACHES = {
    1: Approach("low on the rear flank", LOW_BEHIND),
    2: Approach("high on the flank", ELSEWHERE),
    3: Approach("low from behind", LOW_BEHIND),
    4: Approach("high from behind", ELSEWHERE),
    5: Approach("low from the front", FRONT),
    6: Approach("high from the front", FRONT),
}


def approach(flight: Flight) -> None:
    face = flight.dice.die("the Rumpler's approach")
    flight.set(approach=face, jammed=flight.state.jamming, jamming=None)
    flight.tell(Approached(face))


def can_answer(flight: Flight) -> bool:
    state = flight.state
    gun = APPROACHES[state.approach].nearest[0]
    return bool(state.held[SHOOT] or state.held[WILD]) and conditions.gun_works(flight.rules, state, gun)


def answer(flight: Flight, rumpler: Card, count: int) -> None:
    gun = APPROACHES[flight.state.approach].nearest[0]
    flight.pay(SHOOT, count)
    needed = flight.rules.rumpler.hits - rumpler.successes
    faces, hits, jams = rolls.lewis(flight.rules, count, needed, flight.dice)
    flight.mark(rumpler, successes=rumpler.successes + hits)
    flight.tell(Tried("lewis", RUMPLER, faces, hits, needed, "P21"))
    if hits >= needed:
        flight.discard(RUMPLER)
        flight.set(sunk=(*flight.state.sunk, RUMPLER))
        flight.tell(RumplerDown(gun))
    elif jams and not flight.state.jamming:
        flight.set(jamming=gun)
        flight.tell(Jammed(gun))


def fire(flight: Flight, rumpler: Card) -> None:
    attack = APPROACHES[flight.state.approach]
    count = flight.rules.rumpler.dice[flight.state.approach - 1]
    faces, results = rolls.rumpler_fire(flight.rules, count, flight.dice)
    flight.tell(RumplerFired(faces))
    for result in results:
        if result == "crew":
            if post := next((post for post in attack.nearest if post in flight.state.living), None):
                hit_man(flight, post, (), "P20")
        elif result == "aircraft":
            hits = 1
            if not flight.rules.rumpler_single_hit:
                hits = flight.dice.die("how many hits")
                flight.tell(Raked(hits))
            for _ in range(hits):
                take_hit(flight)
    if rumpler.turns + 1 >= flight.rules.rumpler.attacks:
        flight.discard(RUMPLER)
        flight.tell(Discarded(RUMPLER, "P21"))
