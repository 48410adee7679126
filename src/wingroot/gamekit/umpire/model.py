"""What the umpire keeps, and what can be done to it."""

from typing import Any, Generic

from msgspec import Struct

from wingroot.engine.game import Tagged
from wingroot.engine.presenter import Line
from wingroot.engine.umpire import Entry, Sheet, Terms


class Books(Struct, Generic[Sheet], frozen=True):
    aircraft: tuple[Sheet, ...]
    turn: int = 1
    phase: int = 1
    agenda: tuple[tuple[str, int], ...] = ()
    """While a turn is being ended, the chores still to do, each with its aircraft."""
    terms: Terms = Terms()
    ending: str | None = None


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


class EndGame(Tagged, frozen=True):
    """Stops the game where it stands, and scores it."""


class Said(Tagged, frozen=True):
    """The one event. An umpire's log is never simulated, so it is kept as words."""

    line: Line


Action = Run | EndTurn | Skip | Join | EndGame
