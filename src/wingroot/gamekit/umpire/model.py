"""What the umpire keeps, and what can be done to it."""

from typing import Annotated, Any, Generic

from msgspec import Meta, Struct

from wingroot.common.errors import FieldPath
from wingroot.engine.game import Tagged
from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Sheet

MOST_AIRCRAFT = 24
Name = Annotated[str, Meta(min_length=1, max_length=80)]


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    type: Any


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    aircraft: Annotated[tuple[Entry, ...], Meta(min_length=1, max_length=MOST_AIRCRAFT)]

    def names(self) -> list[dict[FieldPath, str]]:
        return [{("aircraft", at, "name"): entry.name for at, entry in enumerate(self.aircraft)}]


class Books(Struct, Generic[Sheet], frozen=True):
    aircraft: tuple[Sheet, ...]
    turn: int = 1
    phase: int = 1
    agenda: tuple[tuple[str, int], ...] = ()
    """While a turn is being ended, the chores still to do, each with its aircraft."""


class Run(Tagged, frozen=True):
    """A button, or the next chore."""

    procedure: str
    picked: tuple[int, ...] = ()
    params: dict[str, Any] = {}  # noqa: RUF012 - msgspec copies an empty default


class EndTurn(Tagged, frozen=True):
    """Or the phase, where a turn has several."""


class Skip(Tagged, frozen=True):
    """Passes over the next chore."""


class Join(Tagged, frozen=True):
    entry: Entry


class Said(Tagged, frozen=True):
    """The one event. An umpire's log is never simulated, so it is kept as words."""

    line: Line


Action = Run | EndTurn | Skip | Join
