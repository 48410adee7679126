"""The one interface that the browser, terminal, bots and lab all play through."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from wingroot.engine.dice import Dice

Setup = TypeVar("Setup", contravariant=True)
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event", covariant=True)
# A game's settings, or changes to them, as plain data.
Settings = dict[str, Any]


class Tagged(Struct, frozen=True, gc=False, tag_field="is", tag=True):
    """An action or an event. In JSON, `is` holds the name of its class.

    Frozen structs make no reference cycles, so those that are made at every decision say `gc=False`.
    """


class Prompt(Struct, frozen=True):
    """Who decides what."""

    side: int
    kind: str


class Outcome(Struct, frozen=True):
    """How it ended. `score` is the first side's lead, or the solo score."""

    name: str
    score: int


class Game(Protocol[Setup, State, Action, Event]):
    """Pure functions over frozen structs. A game is built from its rules and holds only caches."""

    def start(self, setup: Setup, dice: Dice) -> tuple[State, Sequence[Event]]: ...

    def prompt(self, state: State) -> Prompt | Outcome: ...

    def options(self, state: State) -> Sequence[Action]:
        """Never empty before the end. Where movement is free, a sample of at most 128 legal moves."""

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, Sequence[Event]]:
        """The only judge: takes any legal action, and raises `Illegal` for the rest."""

    def view(self, state: State, side: int | None) -> State:
        """The state without other sides' pending declarations. `None` is a spectator."""


AnyGame = Game[Any, Any, Any, Any]


class Bot(Protocol):
    def choose(self, view: Any, options: Sequence[Any], chance: Random) -> int:
        """An index into `options`. `chance` is the bot's own; it never sees the game's dice."""


def menu_for(game: "AnyGame", bot: Bot) -> Callable[[Any], Sequence[Any]]:
    """What lists a bot's options. Where the game's are only a sample, a bot may have its own `widened`."""
    return getattr(bot, "widened", game.options)


BotMaker = Callable[[Any], Bot]
