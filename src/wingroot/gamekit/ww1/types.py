"""A type of aircraft, as a row of the sheet's table."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from wingroot.common import names
from wingroot.settings.types import about

MOST_GUNS = 4
MOST_TYPES = 200
MOST_STRUCTURE = 100

Name = Annotated[str, Meta(min_length=1, max_length=40)]
TurnCost = Annotated[int, Meta(ge=0, le=24)] | Literal["n/a"]
Guns = Annotated[int, Meta(ge=0, le=MOST_GUNS)]


class Band(NamedTuple):
    """Turns of more than `over` and at most `up_to` degrees cost `cost` inches."""

    over: int
    up_to: int
    cost: int


class AircraftType(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    name: Name
    short: Annotated[str, Meta(max_length=40), about("its name on the table", title="Short name")] = ""
    structure: Annotated[int, Meta(ge=1, le=MOST_STRUCTURE)]
    move: Annotated[int, Meta(ge=1, le=24), about("inches a round")]
    to_45: TurnCost
    to_90: TurnCost
    to_180: TurnCost
    over_180: TurnCost = "n/a"
    front: Guns
    rear: Guns = 0

    @property
    def called(self) -> str:
        return self.short or self.name

    @property
    def bands(self) -> list[Band]:
        """The sizes of turn that it can make (D8, D9)."""
        table = ((0, 45, self.to_45), (45, 90, self.to_90), (90, 180, self.to_180), (180, 360, self.over_180))
        return [Band(over, up_to, cost) for over, up_to, cost in table if isinstance(cost, int)]


Roster = Annotated[
    dict[str, AircraftType],
    Meta(max_length=MOST_TYPES),
    about(
        'To 45, To 90 and To 180 are the inches that a turn of up to that many degrees costs, or "n/a". '
        "Add over_180 to allow more. Front and Rear count guns.",
        label="printed",
    ),
]


def type_key(roster: Roster, typed: str) -> str:
    if typed in roster:
        return typed
    return names.match(typed, {key: kind.name for key, kind in roster.items()}, "aircraft")
