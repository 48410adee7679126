"""A game's definition: everything that the rest of Wingroot may know about it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from wingroot.engine.aircraft_source import AircraftSource, Cards
from wingroot.engine.course import Course
from wingroot.engine.dice import Dice
from wingroot.engine.game import BotMaker, Game
from wingroot.engine.missions import Missions
from wingroot.engine.pilots import Pilots
from wingroot.engine.presenter import Presentation
from wingroot.engine.standing_orders import OrderKind
from wingroot.engine.umpire import OverrideSpecs, UmpireProcedures
from wingroot.engine.upgrades import Upgrade

Rules = TypeVar("Rules")
Setup = TypeVar("Setup")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
Params = TypeVar("Params")

# In the umpire's mode the models are on a real table, and the app keeps only their sheets.
Mode = Literal["play", "umpire"]


class NoOptions(Struct, frozen=True):
    """The parameters of a procedure or query that has none."""


class Answer(Struct, frozen=True):
    """One answer twice over: as JSON for scripts, and in words for people."""

    data: Mapping[str, object]
    lines: Sequence[str]


@dataclass(frozen=True)
class Procedure(Generic[Rules, Params]):
    """A piece of the rules that needs no positions: a shot, an attack, a hit."""

    summary: str
    params: type[Params]
    roll: Callable[[Rules, Params, Dice], Answer]
    odds: Callable[[Rules, Params], Answer]


@dataclass(frozen=True)
class Query(Generic[State, Params]):
    """A dice-free question about a position, asked with the game, a view and its parameters."""

    params: type[Params]
    answer: Callable[[Any, State, Params], object]


@dataclass(frozen=True)
class Kit(Generic[Rules]):
    """A game's printed pages: a Typst template, and what it is to show."""

    template: Path
    contents: Callable[[Rules, Sequence[Any]], object]
    """From the rules in force and the user's own aircraft."""


@dataclass(frozen=True, kw_only=True)
class GameDefinition(Generic[Rules, Setup, State, Action, Event]):
    """A game's own code is checked against these types. The registry erases them, as `AnyDefinition`."""

    name: str
    mode: Mode = "play"
    sheet: str
    """The title of the hobbyist's sheet that the game comes from. A tour has none."""
    rules_file: Path
    rules_type: type[Rules]
    setup_type: type[Setup]
    state_type: type[State]
    action_type: Any
    """The union of its actions, for decoding. No annotation can stand for a union itself."""
    event_type: Any
    game: Callable[[Rules], Game[Setup, State, Action, Event]]
    scenarios: Callable[[Rules], Mapping[str, str]]
    """Each scenario's key and title. The first is the default."""
    setup: Callable[[Rules, str, Sequence[str]], Setup]
    """The set-up for a scenario's key, with other aircraft if any are named."""
    title: Callable[[Setup], str]
    """What a set-up is called in a list of games."""
    sides: Callable[[Setup], Sequence[str]]
    """The names of a set-up's sides."""
    outcomes: Callable[[Setup], Iterable[str]]
    """Every way that a set-up can end."""
    presentation: Presentation[Any, State, Action, Event]
    bots: Mapping[str, BotMaker]
    """Weakest first. The last gives the hints."""
    usual_bot: str | None = None
    """Who a player faces unless they choose. Without one, it is the best bot."""
    pilots: Pilots[State] | None = None
    """Without them, a side cannot be shared between players."""
    missions: Missions[State, Action] | None = None
    """For a tour, which is made of other games."""
    course: Course | None = None
    """Without one, Play opens the default scenario."""
    shared_rules: tuple[Path, ...] = ()
    """Rules files that it has in common with other games. They read as if they followed its own."""
    umpire_procedures: UmpireProcedures[Rules, Any] | None = None
    """Its umpire's sheet. Without one, the umpire runs the game itself with real dice."""
    kit: Kit[Rules] | None = None
    overrides: OverrideSpecs = field(default_factory=dict)
    """For the umpire's overrides."""
    after_override: Callable[[Any, State, State, Dice], tuple[State, Sequence[Event]]] | None = None
    """From the game and the states before and after an override: the state and events that must follow."""
    procedures: Mapping[str, Procedure[Rules, Any]] = field(default_factory=dict)
    queries: Mapping[str, Query[State, Any]] = field(default_factory=dict)
    standing_orders: Mapping[str, OrderKind[State, Any]] = field(default_factory=dict)
    """What its `pilots` can be told to do unasked, by the name that each kind is stored under."""
    judge_move: Callable[[Rules, str, str, bool, Sequence[str]], Answer] | None = None
    """Judges a move in the game's notation for a named aircraft, whether tailed, and its critical hits."""
    aircraft: AircraftSource[Rules, Any] | None = None
    """For a game that can fly a user's own aircraft."""
    upgrades: tuple[Upgrade, ...] = ()
    """Oldest first: one for each release that changed what the game stores."""

    @property
    def key(self) -> str:
        """What stands for this game and mode in saves and addresses."""
        return key_of(self.name, self.mode)

    @property
    def board(self) -> str:
        """Its folder of browser code."""
        return "umpire" if self.mode == "umpire" else self.name

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @property
    def cards(self) -> Cards | None:
        return self.aircraft.cards if self.aircraft else None

    @property
    def best_bot(self) -> str:
        return list(self.bots)[-1]

    @property
    def opponent(self) -> str:
        return self.usual_bot or self.best_bot


AnyDefinition = GameDefinition[Any, Any, Any, Any, Any]


def key_of(name: str, mode: Mode) -> str:
    return name if mode == "play" else f"{name}-{mode}"
