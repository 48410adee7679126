"""Tables with a seat for every pilot."""

from tests.service.playing import act, start
from tests.service.positions import STRAIGHT
from wingroot.engine.seats import Seat

NAMES = ("Ann", "Bob", "Cat", "Dan")
# Seats 0 and 2 are British, and fly pilots 0 and 1. Seats 1 and 3 fly pilots 2 and 3.
FOUR_FRIENDS = tuple(
    Seat(at % 2, "friend", (pilot,), name)
    for at, (pilot, name) in enumerate(zip((0, 2, 1, 3), NAMES, strict=True))
)
# Two pairs, far apart. Each ends nose to nose if all fly `STRAIGHT`.
TWO_DUELS = {
    "name": "Two duels",
    "inset": 12,
    "sides": [
        {"name": name, "pilots": [{"aircraft": aircraft, "along": along} for along in (6, 18)]}
        for name, aircraft in (("British", "camel"), ("Germans", "dr1"))
    ],
}


def phones(table):
    """The table as each seat's link has it."""
    return [table.club.table(table.id, number) for number in range(len(table.seats))]


def screen_of(table, seat):
    return table.club.table(table.id, seat if table.seats[seat].player == "friend" else None)


def mover(table):
    return screen_of(table, table.waiting_for(table.head().step)[0])


def all_in_the_sights(club, seats=FOUR_FRIENDS, hints=True):
    """The host's table, with all four pilots yet to declare their fire."""
    table = start(club, TWO_DUELS, seats, hints=hints)
    for _ in range(4):
        act(mover(table), STRAIGHT)
    assert len(table.match.decisions(table.head().step)) == 4
    return table


def fire(table):
    """The action that fires at this screen's first target."""
    return table.match.game.options(table.view(table.head().step))[1]
