"""Flight cards: what the commands and the page may know of a game that flies real aircraft."""

import shlex
from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

from wingroot.common.errors import BadInput
from wingroot.common.words import listed

Type = TypeVar("Type")
LONGEST_NAME = 80


class ListOptions(Struct, frozen=True, forbid_unknown_fields=True, rename={"klass": "class"}):
    """What a list's owner has said about it. A column goes by its heading, or by its number from 1."""

    speed_unit: str | None = None
    range_unit: str | None = None
    name_column: str | None = None
    speed_column: str | None = None
    range_column: str | None = None
    class_column: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    klass: str | None = None
    """For the rows that give none."""
    rotary: str | None = None
    """What the bare word means: an engine or a helicopter."""
    tiny_figures: str | None = None
    """`use` takes speeds and ranges that are too small for any aircraft."""


def say_which(option: str, candidates: Sequence[str]) -> str:
    """How to give an answer in the terminal."""
    return f"--{option.replace('_', '-')} {listed([shlex.quote(each) for each in candidates], 'or')}"


class Unsettled(BadInput):
    """The file does not say, and we do not guess. Read it again with `option` set to a candidate."""

    def __init__(
        self, question: str, option: str, candidates: Sequence[str], shown: Sequence[str] = ()
    ) -> None:
        super().__init__(question, option, candidates, shown)
        self.question = question
        self.option = option
        """A field of `ListOptions`, as JSON spells it."""
        self.candidates = tuple(candidates)
        self.shown = tuple(shown)
        """What each candidate means, if it does not speak for itself."""

    def __str__(self) -> str:
        meanings = "".join(
            f"\n  {each}: {means}" for each, means in zip(self.candidates, self.shown, strict=False)
        )
        return f"{self.question} Say which with {say_which(self.option, self.candidates)}.{meanings}"


class RowInDoubt(Unsettled):
    """A question that holds up only its own row."""


class BadRow(Struct, frozen=True):
    line: int
    why: str
    name: str = ""
    """Its aircraft's, if it has one."""
    option: str | None = None
    """As in `Unsettled`, if an option would make the row usable."""
    candidates: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "name", self.name[:LONGEST_NAME])


class Listing(Struct, Generic[Type], frozen=True):
    types: list[Type]
    bad_rows: list[BadRow]
    understood: list[str]
    """How the file was read, in sentences for its owner to check."""


class Step(Struct, frozen=True):
    """One line of a card: a step of its working, or a rule that its class flies by."""

    rule: str
    label: str
    text: str


class FullCard(Struct, frozen=True):
    name: str
    per_turn: int
    per_phase: int
    attack_per_turn: int
    attack_per_phase: int
    runway: int
    endurance: int
    klass: str
    vstol: bool
    max_mph: float
    range_miles: float
    working: tuple[Step, ...]
    take_off: tuple[str, ...]
    """The level in each phase."""
    landing: tuple[str, ...]
    handling: tuple[Step, ...]
    """How it climbs and turns."""
    cannot_fly: str = ""
    """Why it cannot be flown in a game, if it cannot."""


class Cards(Protocol):
    """A type is a frozen struct of `type_struct`, stored and sent as JSON.

    It has a `name`, `klass`, `vstol`, `max_mph` and `range_miles`.
    """

    @property
    def type_struct(self) -> Any: ...

    @property
    def classes(self) -> Sequence[str]: ...

    def shipped(self) -> Sequence[Any]: ...

    def read(self, data: bytes, options: ListOptions) -> Listing[Any]:
        """A CSV file or a workbook. Raises `Unsettled` for a question, and `BadInput` if it is no list."""

    def make(self, name: str, speed: str, reach: str, klass: str, vstol: bool, options: ListOptions) -> Any:
        """A type from typed figures: mph and miles, unless they or `options` say otherwise."""

    def brief(self, rules: Any, kind: Any) -> Any:
        """A struct of just a card's first seven fields, which is quick enough for a long list."""

    def card(self, rules: Any, kind: Any) -> FullCard: ...

    def setup(self, rules: Any, scenario: str, aircraft: Sequence[str], more: Sequence[Any]) -> Any:
        """As `Box.setup`, with more types to choose from."""
