"""What the players call their tour, their squadrons and their pilots."""

from typing import Annotated

from msgspec import Meta, Struct

BRITISH, GERMAN = SIDES = (0, 1)
SIDE_NAMES = ("British", "German")
# A squadron's lines. Line n of a side is known everywhere by `side * LINES + n - 1`.
LINES = 6
LONGEST_NAME = 30

PilotName = Annotated[str, Meta(max_length=LONGEST_NAME)]


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=200)] = "A tour at the front"
    pilots: Annotated[tuple[PilotName, ...], Meta(max_length=len(SIDES) * LINES)] = ()
    """By line. A name that is blank or left out is the roster's own."""


def lines_of(side: int) -> range:
    return range(side * LINES, (side + 1) * LINES)


SCENARIOS = {"tour": Setup()}
