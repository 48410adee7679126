"""The shape of `rules.toml`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from wingroot.common.errors import Clash
from wingroot.games.bomber.model.condition import Result
from wingroot.games.bomber.model.state import Approach
from wingroot.settings.types import ByD6, Least, Score

Row = Annotated[tuple[Result, ...], Meta(min_length=5, max_length=5)]
Place = Literal["nose", "bay", "waist", "tail", "port wing", "starboard wing"]
SidePlace = Literal["nose", "bay", "waist", "tail", "near wing"]
Points = Annotated[int, Meta(ge=1, le=8)]
Few = Annotated[int, Meta(ge=0, le=12)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Table(Settings, frozen=True):
    """B1: a row for each total of 2d6, with a result for each of `SECTIONS`."""

    two: Row = field(name="2")
    three: Row = field(name="3")
    four: Row = field(name="4")
    five: Row = field(name="5")
    six: Row = field(name="6")
    seven: Row = field(name="7")
    eight: Row = field(name="8")
    nine: Row = field(name="9")
    ten: Row = field(name="10")
    eleven: Row = field(name="11")
    twelve: Row = field(name="12")

    def row(self, total: int) -> Row:
        row: Row = getattr(self, self.__struct_fields__[total - 2])
        return row


class Aircraft(Settings, frozen=True):
    slowest: Points
    fastest: Points
    turn: Points
    slip: Points
    climb: Points
    dive_bonus: Annotated[int, Meta(ge=1, le=2)]
    extinguishers: Few
    fuel: Annotated[int, Meta(ge=1, le=40)]

    def __post_init__(self) -> None:
        if self.slowest > self.fastest:
            raise Clash("the slowest speed cannot be more than the fastest", "slowest")


class Raid(Settings, frozen=True):
    columns: Annotated[int, Meta(ge=13, le=25)]
    rows: Annotated[int, Meta(ge=20, le=40)]
    level: Annotated[int, Meta(ge=1, le=6)]
    target_row: Annotated[int, Meta(ge=2, le=40)]
    coast: Annotated[int, Meta(ge=1, le=40)]
    bombs: ByD6[Least]

    def __post_init__(self) -> None:
        if max(self.target_row, self.coast) > self.rows:
            raise Clash("there are too few rows to hold the target and the coast", "rows")


class Flak(Settings, frozen=True):
    scattered: Annotated[int, Meta(ge=0, le=8)]
    reach: Annotated[int, Meta(ge=0, le=4)]
    dice: ByD6[Few]
    hits_on: Least


class Fighter(Settings, frozen=True):
    attacks_on: Least
    in_cloud: Least
    approach: ByD6[Approach]
    driven_off: Least


class Sections(Settings, frozen=True):
    front: ByD6[Place]
    side: ByD6[SidePlace]
    rear: ByD6[Place]
    below: ByD6[Place]


class Escape(Settings, frozen=True):
    bale_out: Least
    crash_landing: Least


class Scoring(Settings, frozen=True):
    target: Score
    aircraft: Score
    dead: Score
    prisoner: Score


class Rules(Settings, frozen=True):
    table: Table
    aircraft: Aircraft
    raid: Raid
    flak: Flak
    fighter: Fighter
    sections: Sections
    escape: Escape
    score: Scoring
