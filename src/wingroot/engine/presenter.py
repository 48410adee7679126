"""Putting a game into words. This is a separate step, which simulations skip."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal, Protocol

from msgspec import Struct

from wingroot.common.words import percent


class Throw(Struct, frozen=True, omit_defaults=True):
    """Dice to draw beside a line."""

    faces: tuple[int, ...]
    label: str = ""
    kind: str = ""
    """Names a die with faces of its own, which the game's board draws."""
    spoilt: bool = False


class Line(Struct, frozen=True, omit_defaults=True):
    """A line of the log. Rule ids stand in the text, in brackets."""

    text: str
    side: int | None = None
    dice: tuple[Throw, ...] = ()
    tone: Literal["plain", "heading", "grave", "shown"] = "plain"
    """The board itself displays what a `shown` line tells, so its dice are not laid on the table again."""


class Chance(Struct, frozen=True):
    """One thing that a gamble may bring: `exact` is the fraction, `share` its value."""

    label: str
    exact: str
    share: float
    text: str


class Choice(Struct, frozen=True, omit_defaults=True):
    """An action offered to a person, or, with `why_not` and no action, one that they might expect."""

    label: str
    action: Any = None
    detail: str = ""
    odds: tuple[Chance, ...] = ()
    why_not: str = ""


class Question(Struct, frozen=True):
    """`typed` says how to write an answer that is not among the choices, where there can be one."""

    text: str
    choices: tuple[Choice, ...]
    typed: str = ""
    routine: bool = False
    """The first choice is so plainly right that the page makes it, unless the player wants to be asked."""


class Tally(Struct, frozen=True):
    name: str
    points: int
    items: tuple[tuple[str, int], ...]


class Debrief(Struct, frozen=True):
    headline: str
    reason: str
    tallies: tuple[Tally, ...]
    luck: tuple[str, ...]


class Presenter(Protocol):
    def tell(self, event: Any, state: Any) -> Sequence[Line]:
        """Words for a stored event. `state` is the one that its step ended in."""

    def standing(self, view: Any) -> str:
        """How far on the game is, and the score so far."""

    def captions(self, view: Any) -> object:
        """Figures and words for the board to show, so that it need work nothing out."""

    def situation(self, view: Any) -> Sequence[str]:
        """The position, for a player with no picture of it."""

    def ask(self, view: Any) -> Question: ...

    def read(self, view: Any, typed: str) -> Any:
        """The action that a player typed."""

    def advise(self, view: Any, action: Any) -> str:
        """A bot's choice as a hint, with a line of why."""

    def debrief(self, state: Any, events: Sequence[Any]) -> Debrief: ...


def chance(label: str, exact: Fraction) -> Chance:
    return Chance(label, str(exact), float(exact), percent(exact))
