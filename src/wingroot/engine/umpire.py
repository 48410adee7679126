"""What a game gives the umpire: its aircraft's conditions, and the procedures that change them.

The models are on a real table, so nothing here has a position.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from wingroot.common.errors import FieldPath
from wingroot.common.words import ORDINALS
from wingroot.engine.dice import Dice
from wingroot.engine.game import Outcome
from wingroot.engine.presenter import Chance, Line, Tally, TaskCaption

Rules = TypeVar("Rules")
Sheet = TypeVar("Sheet")
Params = TypeVar("Params")

MOST_AIRCRAFT = 36
MOST_TURNS = 200
Name = Annotated[str, Meta(min_length=1, max_length=80)]
Worth = Annotated[int, Meta(ge=0, le=100)]
# The ending of a game that the umpire stopped before its rules did.
CALLED = "called"
MISSION_OUTCOMES = ("not done", "done")


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    type: Any
    side: Annotated[int, Meta(ge=0)] = 0
    details: dict[str, Any] = {}
    """By `Detail.name`. Those left out are as usual."""


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """What a game is played for. With no sides there is no score, and no ending."""

    sides: Annotated[tuple[Name, ...], Meta(max_length=len(ORDINALS))] = ()
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)] | None = None
    """The limit, if not that of the rules."""
    objectives: Annotated[tuple[Worth | None, ...], Meta(max_length=6)] = ()
    """The worth of each, if not that of the rules."""
    markings: Annotated[tuple[Name | None, ...], Meta(max_length=len(ORDINALS))] = ()
    """The name of each side's badge, if not the usual one."""
    mission: Any = None
    """Where the game is a campaign's mission, what its `Missions` need to know, as JSON."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    aircraft: Annotated[tuple[Entry, ...], Meta(min_length=1, max_length=MOST_AIRCRAFT)]
    terms: Terms = Terms()
    line: Annotated[str, Meta(max_length=200)] = ""

    def names(self) -> list[dict[FieldPath, str]]:
        return [
            {("aircraft", at, "name"): entry.name for at, entry in enumerate(self.aircraft)},
            {("terms", "sides", at): side for at, side in enumerate(self.terms.sides)},
        ]


class Detail(Struct, frozen=True):
    """Something that a set-up may say of a model: one of `choices`, or else a whole number."""

    name: str
    label: str
    types: tuple[str, ...]
    """The names of the types that it is for."""
    least: int = 0
    most: int = 0
    choices: tuple[str, ...] = ()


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
    terms: Terms = field(default_factory=Terms)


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
    against: Callable[[Ruling[Rules, Sheet]], None] = lambda ruling: None
    """Raises `Illegal` if the second aircraft picked will not do. The page then does not offer it."""
    narrowed: Callable[[Ruling[Rules, Sheet]], Mapping[str, Sequence[Any]]] = lambda ruling: {}
    """The values left to some of `params`, the usual one first. Where only one is left, it is not asked."""


@dataclass(frozen=True, kw_only=True)
class Scoring(Generic[Rules, Sheet]):
    """What a sheet needs in order to have sides, a score and an ending."""

    scenarios: Callable[[Rules], Mapping[str, str]]
    """Each one's key and title."""
    setup: Callable[[Rules, str], Setup]
    details: Callable[[Rules], Sequence[Detail]]
    objective: str
    """What the game calls one."""
    assign: Callable[[Rules, Sheet, Entry, Terms], Sheet]
    """A fresh sheet, given its entry's side and details."""
    side_of: Callable[[Sheet], int]
    limit: Callable[[Rules, Terms], int]
    """The last turn."""
    ending: Callable[[Ruling[Rules, Sheet], bool], str | None]
    """Why the rules end the game now, if they do. It is told whether the turn is over."""
    reasons: Mapping[str, str]
    """A sentence for each such ending."""
    tallies: Callable[[Ruling[Rules, Sheet], str | None], Sequence[Tally]]
    """Each side's score, given the ending if there has been one."""
    outcome: Callable[[Sequence[int]], Outcome]


@dataclass(frozen=True, kw_only=True)
class Missions(Generic[Rules, Sheet]):
    """What a sheet needs in order to be played for a task, and to record all that a campaign asks of it."""

    brief: Callable[[Rules, Sheet, Any], Sheet]
    """A fresh sheet, given `Terms.mission`."""
    task: Callable[[Ruling[Rules, Sheet]], TaskCaption]
    layout: Callable[[Ruling[Rules, Sheet]], Sequence[str]]
    """How to set the real table out."""
    ending: Callable[[Ruling[Rules, Sheet]], str | None] = lambda ruling: None
    """Why the game is over, for a sheet that has no `Scoring` to say so."""
    fates: Callable[[Ruling[Rules, Sheet]], Sequence[str]]
    """A sentence on what became of each pilot."""
    questions: Mapping[str, Button[Rules, Sheet, Any]]
    """What only the umpire can see. One that is due must be answered before anything else is done."""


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
    for_players: tuple[str, ...] = ()
    """The buttons that a player who has joined may press, for their own aircraft."""
    needs_no_player: Callable[[Sheet], bool] | None = None
    """Whether a model is past being picked by a player, if its card's stamp does not say."""
    new_turn: Callable[[Rules, Sheet], Sheet] = lambda rules, sheet: sheet
    """Forgets what held for one turn only. It is no chore, so it cannot be passed over."""
    phases: int = 1
    turn_name: str = "Turn"
    close_phase: Callable[[Ruling[Rules, Sheet]], None] = lambda ruling: None
    """What happens to everybody at once as a phase ends, before any chore."""
    open_turn: Callable[[Ruling[Rules, Sheet]], None] = lambda ruling: None
    """What happens to everybody at once as a turn opens."""
    scoring: Scoring[Rules, Sheet] | None = None
    missions: Missions[Rules, Sheet] | None = None
    usual: tuple[str, ...] = ()
    """The types that a new sheet starts with, if not the first two."""
    overrides: OverrideSpecs = field(default_factory=dict)
    after_override: Callable[[Ruling[Rules, Sheet], Sheet], None] = lambda ruling, before: None
    """What follows at once when the picked sheet has been changed by hand."""
