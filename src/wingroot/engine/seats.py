"""Who plays what. A seat holds some of a side's aircraft, and is known by its number, which never changes.

The first seats are numbered as the sides are, so a game with one seat a side needs only its players' names.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from wingroot.common.errors import BadInput
from wingroot.engine.pilots import Pilot

# A person at the host's own screen; one who plays by link; and one who rolls real dice and may override.
HUMAN, FRIEND, UMPIRE = PEOPLE = ("human", "friend", "umpire")
LONGEST_NAME = 30
MOST_SEATS = 200


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    side: int
    player: str
    """One of `PEOPLE`, or a bot's name."""
    pilots: tuple[int, ...] = ()
    """A side's first seat that names none has all that no other seat holds."""
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    """The person's. A friend's seat has none while it is free."""


# As seats are typed and stored: a player's name alone stands for the plain seat of the side with that number.
Written = tuple[str | Seat, ...]


class Decision(NamedTuple):
    """One that may be made now."""

    seat: int
    side: int
    pilot: int | None
    """None where the side decides as a whole."""


def in_full(seats: Sequence[str | Seat]) -> tuple[Seat, ...]:
    return tuple(Seat(at, seat) if isinstance(seat, str) else seat for at, seat in enumerate(seats))


def in_short(seats: Sequence[str | Seat]) -> Written:
    return tuple(
        seat.player if seat == Seat(at, seat.player) else seat for at, seat in enumerate(in_full(seats))
    )


def holder(seats: Sequence[Seat], side: int, pilot: int | None) -> int:
    """The number of the seat that decides for a pilot."""
    own = [(number, seat) for number, seat in enumerate(seats) if seat.side == side]
    named = (number for number, seat in own if pilot in seat.pilots)
    open_ended = (number for number, seat in own if not seat.pilots)
    return next(named, next(open_ended, side))


def holdings(seats: Sequence[Seat], pilots: Sequence[Pilot]) -> list[list[int]]:
    """For each seat, the pilots that it flies."""
    held: list[list[int]] = [[] for _ in seats]
    for at, pilot in enumerate(pilots):
        held[holder(seats, pilot.side, at)].append(at)
    return held


def same_screen(seats: Sequence[Seat], number: int) -> list[int]:
    """The seats that are played from where this one is. A friend's or a bot's is alone."""
    hosts = [at for at, seat in enumerate(seats) if seat.player in (HUMAN, UMPIRE)]
    return hosts if number in hosts else [number]


def check_sides(seats: Sequence[Seat], sides: int) -> None:
    if len(seats) > MOST_SEATS:
        raise BadInput(f"A table has at most {MOST_SEATS} seats.")
    if [seat.side for seat in seats[:sides]] != list(range(sides)):
        raise BadInput("Every side needs a seat.")
    if any(seat.side not in range(sides) for seat in seats):
        raise BadInput("A seat is on a side that this game does not have.")


def check_pilots(seats: Sequence[Seat], pilots: Sequence[Pilot]) -> None:
    taken = set()
    for seat in seats:
        for at in seat.pilots:
            if at not in range(len(pilots)):
                raise BadInput("A seat holds a pilot who is not in this game.")
            if pilots[at].side != seat.side:
                raise BadInput(f"{pilots[at].name} flies for another side than the seat's.")
            if at in taken:
                raise BadInput(f"{pilots[at].name} cannot be in two seats.")
            taken.add(at)
