"""What a game gives the umpire: its aircraft's conditions, and the procedures that change them.

The models are on a real table, so nothing here has a position.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from msgspec import Struct

from wingroot.engine.dice import Dice
from wingroot.engine.presenter import Chance, Line

Rules = TypeVar("Rules")
Sheet = TypeVar("Sheet")
Params = TypeVar("Params")


class Track(Struct, frozen=True):
    """A row of boxes."""

    label: str
    left: int
    of: int
    round: bool = False


class Card(Struct, frozen=True, kw_only=True):
    """One aircraft's sheet, as it is shown."""

    name: str
    facts: tuple[str, ...] = ()
    tracks: tuple[Track, ...] = ()
    alarms: tuple[str, ...] = ()
    cotton: tuple[str, ...] = ()
    """Where its model shows smoke. The log says whenever this changes."""
    stamp: str = ""
    """Why it is out of play, if it is."""
    picture: Any = None
    """For the game's own `umpire.js` to draw."""


@dataclass(frozen=True)
class OverrideSpec:
    """How a field of the position is offered to an umpire who overrides it."""

    label: str
    values: Sequence[Any] = ()
    """All that it may be, where its type allows too much."""
    places: Sequence[str] = ()
    """For a list, what each place stands for."""
    names: Sequence[str] = ()
    """For a list of numbers, or of things with a `number`, what each number is called."""
    removable: bool = False


OverrideSpecs = Mapping[str, OverrideSpec | None]
"""By "field" or "parent.field". None keeps a field from the umpire."""


@dataclass
class Ruling(Generic[Rules, Sheet]):
    """A procedure being carried out. It replaces entries of `sheets`, and adds to `lines`."""

    rules: Rules
    sheets: list[Sheet]
    picked: tuple[int, ...]
    turn: int
    phase: int
    dice: Dice
    lines: list[Line] = field(default_factory=list)


@dataclass(frozen=True)
class Button(Generic[Rules, Sheet, Params]):
    """A thing that can happen.

    Each field of `params` is a `Literal`, a `bool`, or an `int` with `ge` and `le`, and has a `description`.
    The umpire is asked for those with no default; the rest may be changed first.
    """

    label: str
    roles: tuple[str, ...]
    """The aircraft to pick, such as firer and target."""
    params: type[Params]
    run: Callable[[Ruling[Rules, Sheet], Params], None]
    """Raises `Illegal` for what the rules forbid."""
    offered: Callable[[Rules, Sheet], bool] = lambda rules, sheet: True
    """Whether the first aircraft picked can do it. For a chore, whether it is due."""
    odds: Callable[[Ruling[Rules, Sheet], Params], Sequence[Chance]] | None = None


@dataclass(frozen=True)
class UmpireProcedures(Generic[Rules, Sheet]):
    sheet_type: type[Sheet]
    types: Callable[[Rules], Mapping[str, Any]]
    """By name, the types that can be put on the table, each as JSON that `enlist` takes."""
    enlist: Callable[[Rules, Any, str], Sheet]
    """A fresh sheet for a type, under a name."""
    card: Callable[[Rules, Sheet], Card]
    buttons: Mapping[str, Button[Rules, Sheet, Any]]
    chores: Mapping[str, Button[Rules, Sheet, Any]]
    """What persists, in the order that "End turn" walks through it, for each aircraft that it is due for."""
    new_turn: Callable[[Rules, Sheet], Sheet] = lambda rules, sheet: sheet
    """Forgets what held for one turn only. It is no chore, so it cannot be passed over."""
    phases: int = 1
    turn_name: str = "Turn"
    close_phase: Callable[[Ruling[Rules, Sheet]], None] = lambda ruling: None
    """What happens to everybody at once as a phase ends, before any chore."""
    usual: tuple[str, ...] = ()
    """The types that a new sheet starts with, if not the first two."""
    overrides: OverrideSpecs = field(default_factory=dict)
    after_override: Callable[[Ruling[Rules, Sheet], Sheet], None] = lambda ruling, before: None
    """What follows at once when the picked sheet has been changed by hand."""
