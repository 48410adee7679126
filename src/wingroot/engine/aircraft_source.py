"""How a game takes in its users' own aircraft, and what reading a list of them gives."""

import shlex
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Protocol, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from wingroot.common.errors import BadInput
from wingroot.common.words import listed

Rules = TypeVar("Rules")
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


class AircraftForm(Struct, frozen=True, forbid_unknown_fields=True, rename={"klass": "class"}):
    """One aircraft as it was typed. A game may add yes-or-no fields, which become options of `card`."""

    name: str
    speed: str
    range: str
    klass: str
    id: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    """Of the stored aircraft that it replaces."""


class Choice(Struct, frozen=True):
    """A type that `--aircraft` can name."""

    key: str
    name: str
    added: bool
    """It is the user's own."""
    cannot_fly: str = ""
    """Why it cannot be flown in a game, if it cannot."""


class Cards(Protocol):
    """Flight cards, made from a list or from typed figures. Their aircraft are stored between games."""

    @property
    def type_struct(self) -> Any:
        """An aircraft: a frozen struct with a `name`, stored and sent as JSON."""

    @property
    def form_struct(self) -> type[AircraftForm]: ...

    @property
    def card_struct(self) -> Any: ...

    @property
    def classes(self) -> Sequence[str]: ...

    def shipped(self) -> Sequence[Any]: ...

    def make(self, form: Any, options: ListOptions) -> Any:
        """Figures are in mph and miles, unless they or `options` say otherwise."""

    def card(self, rules: Any, aircraft: Any) -> Any: ...

    def describe(self, rules: Any, aircraft: Any) -> tuple[object, Iterable[str]]:
        """One card for the terminal, as JSON and in words."""

    def tabulate(self, rules: Any, aircraft: Sequence[Any]) -> tuple[object, Iterable[str]]:
        """A list's cards in brief, likewise."""


@dataclass(frozen=True)
class AircraftSource(Generic[Rules, Type]):
    """How a game takes in a user's own aircraft."""

    read: Callable[[Rules, bytes, ListOptions], Listing[Type]]
    """From a CSV file or a workbook. Raises `Unsettled` for a question, and `BadInput` if it is no list."""
    add: Callable[[Any, Rules, Sequence[Type]], tuple[Any, Rules]]
    """From the game's definition and rules, the same two with these types to choose from."""
    choices: Callable[[Rules, Sequence[Type]], Iterable[Choice]]
    """Every type that there is to choose from, once these have been added."""
    cards: Cards | None = None
