"""Flight cards: what the commands and the page may know of a game that flies real aircraft."""

import shlex
from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from wingroot.core.errors import BadInput
from wingroot.core.words import listed

Type = TypeVar("Type")


class ListOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """What a list's owner has said about it. A column goes by its heading, or by its number from 1."""

    speed_unit: str | None = None
    range_unit: str | None = None
    name_column: str | None = None
    speed_column: str | None = None
    range_column: str | None = None
    class_column: str | None = None
    decimal: str | None = None
    sheet: str | None = None


class Unsettled(BadInput):
    """The file does not say, and we do not guess. Read it again with `option` set to a candidate."""

    def __init__(self, question: str, option: str, candidates: Sequence[str]) -> None:
        super().__init__(question, option, candidates)
        self.question = question
        self.option = option
        """A field of `ListOptions`."""
        self.candidates = tuple(candidates)

    def __str__(self) -> str:
        choices = listed([shlex.quote(each) for each in self.candidates], "or")
        return f"{self.question} Say which with --{self.option.replace('_', '-')} {choices}."


class BadRow(Struct, frozen=True):
    line: int
    why: str
    option: str | None = None
    """As in `Unsettled`, if an option would make the row usable."""
    candidates: tuple[str, ...] = ()


class Listing(Struct, Generic[Type], frozen=True):
    types: list[Type]
    bad_rows: list[BadRow]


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
    """A type is a frozen struct of `type_struct`, with a `name`. It is stored and sent as JSON."""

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
