"""Putting a game into words. This is a separate step, which simulations skip."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from wingroot.common.words import percent

GameClass = TypeVar("GameClass")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")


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
    detail: str = ""
    """The figures behind the words. The page shows them on a tap."""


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


class TaskCaption(Struct, frozen=True):
    """What a game is played for when it is a campaign's mission, and its points count for nothing."""

    words: str
    """In a full sentence."""
    progress: str
    """In a few words, for the top bar."""
    done: bool
    verdict: str
    """The headline, were the game to end now."""


class Debrief(Struct, frozen=True):
    headline: str
    reason: str
    tallies: tuple[Tally, ...]
    luck: tuple[str, ...]
    report: tuple[str, ...] = ()
    """The game as a story, in a few sentences."""


@dataclass(frozen=True, kw_only=True)
class Presentation(Generic[GameClass, State, Action, Event]):
    """A game's functions that put it into words. Each takes the game first."""

    tell: Callable[[GameClass, Event, State], Sequence[Line]]
    """Words for a stored event. The state is the one that its step ended in."""
    standing: Callable[[GameClass, State], str]
    """How far on the game is, and the score so far."""
    captions: Callable[[GameClass, State], object]
    """Figures and words for the board to show, so that it need work nothing out."""
    situation: Callable[[GameClass, State], Sequence[str]]
    """The position, for a player with no picture of it."""
    ask: Callable[[GameClass, State], Question]
    read: Callable[[GameClass, State, str], Action]
    """The action that a player typed."""
    advise: Callable[[GameClass, State, Action], str]
    """A bot's choice as a hint, with a line of why."""
    debrief: Callable[[GameClass, State, Sequence[Event]], Debrief]
    tallies: Callable[[GameClass, State], tuple[Tally, ...]] = lambda game, state: ()
    """Each side's points so far, for the debrief of a game that is resigned."""


class Presenter:
    """A presentation whose functions are bound to one game."""

    def __init__(self, presentation: Presentation[Any, Any, Any, Any], game: object) -> None:
        self.tell = partial(presentation.tell, game)
        self.standing = partial(presentation.standing, game)
        self.captions = partial(presentation.captions, game)
        self.situation = partial(presentation.situation, game)
        self.ask = partial(presentation.ask, game)
        self.read = partial(presentation.read, game)
        self.advise = partial(presentation.advise, game)
        self.debrief = partial(presentation.debrief, game)
        self.tallies = partial(presentation.tallies, game)


def chance(label: str, exact: Fraction) -> Chance:
    return Chance(label, str(exact), float(exact), percent(exact))
