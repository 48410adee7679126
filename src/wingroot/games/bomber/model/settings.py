"""The shape of `rules.toml`: the raid's settings, and those of the damage chart."""

from typing import Annotated, Literal

from msgspec import Meta, field

from wingroot.common.errors import Clash
from wingroot.gamekit.hexes.settings import HexTable
from wingroot.games.bomber.model import chart_settings
from wingroot.games.bomber.model.chart_settings import Settings
from wingroot.games.bomber.model.setup import Setup
from wingroot.games.bomber.model.state import Approach
from wingroot.settings.types import ByD6, Least, OwnScenarios, Score, about

Place = Literal["nose", "bay", "waist", "tail", "port wing", "starboard wing"]
SidePlace = Literal["nose", "bay", "waist", "tail", "near wing"]
Points = Annotated[int, Meta(ge=1, le=8)]
Sides = Annotated[int, Meta(ge=2, le=6)]
Few = Annotated[int, Meta(ge=0, le=12)]


class Aircraft(Settings, frozen=True):
    slowest: Annotated[Points, about(rule="X2")]
    fastest: Annotated[Points, about(rule="X2")]
    turn: Annotated[Points, about(rule="X4")]
    slip: Annotated[Points, about(rule="X5")]
    climb: Annotated[Points, about(rule="X6")]
    dive_bonus: Annotated[int, Meta(ge=1, le=2), about(rule="X7")]
    extinguishers: Annotated[Few, about("in the cabin", rule="B6")]
    fuel: Annotated[int, Meta(ge=1, le=40), about("moves", rule="B26")]
    fuel_per_leak: Annotated[int, Meta(ge=0, le=6), about("moves lost for each leak", rule="B26")]
    pilotless_dive: Annotated[int, Meta(ge=1, le=2), about("levels lost a move, with nobody flying")]

    def __post_init__(self) -> None:
        if self.slowest > self.fastest:
            raise Clash("the slowest speed cannot be more than the fastest", "slowest")


class Raid(Settings, frozen=True):
    columns: Annotated[int, Meta(ge=13, le=25)]
    rows: Annotated[int, Meta(ge=20, le=40)]
    level: Annotated[int, Meta(ge=1, le=6)]
    coast: Annotated[int, Meta(ge=1, le=40), about("the first row beyond it")]
    bombs: Annotated[ByD6[Least], about("the least that hits, by level", rule="B25")]

    def __post_init__(self) -> None:
        if self.coast > self.rows:
            raise Clash("there are too few rows to hold the coast", "rows")


class TargetSite(Settings, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    row: Annotated[int, Meta(ge=2, le=40)]
    column: Annotated[int, Meta(ge=0, le=25), about("added to its dice")]
    column_dice: Annotated[int, Meta(ge=0, le=2)]
    worth: Annotated[Score, about("added to its dice")]
    worth_dice: Annotated[int, Meta(ge=0, le=2)]


class Flak(Settings, frozen=True):
    scattered: Annotated[int, Meta(ge=0, le=8), about("batteries besides the targets' own", rule="B20")]
    row_offset: Annotated[int, Meta(ge=0, le=28), about("added to 2d6 for a battery's row")]
    reach: Annotated[int, Meta(ge=0, le=4)]
    dice: Annotated[ByD6[Few], about("by level", rule="B21")]
    hits_on: Least
    hit_die: Annotated[Sides, about("the sides of the die for a burst's hits")]


class Fighter(Settings, frozen=True):
    attacks_on: Least
    in_cloud: Least
    approach: ByD6[Approach]
    driven_off: Least
    hit_dice: Annotated[int, Meta(ge=1, le=3), about("rolled for its hits")]
    hit_die: Annotated[Sides, about("the sides of each die for its hits")]


class Corkscrew(Settings, frozen=True):
    allowed: bool
    fuel: Annotated[int, Meta(ge=1, le=6), about("the moves that it costs")]
    hits: Annotated[Few, about("that the fighter still does")]


class Astray(Settings, frozen=True):
    home_on: Annotated[Least, about("the least that gets her home from any other edge")]
    needs_pilot: bool


class Sections(Settings, frozen=True):
    front: ByD6[Place]
    side: ByD6[SidePlace]
    rear: ByD6[Place]
    below: ByD6[Place]


class Escape(Settings, frozen=True):
    bale_out: Annotated[Least, about("the least that a man lives on")]
    crash_landing: Annotated[Least, about("the least that a man lives on")]
    lowest_jump: Annotated[int, Meta(ge=1, le=6), about("the lowest level for baling out")]


class Scoring(Settings, frozen=True):
    aircraft: Score
    dead: Score
    prisoner: Score
    late: Annotated[Score, about("for coming home from another edge", rule="B28")]


# Every cache of odds has the rules in its key, so their hash is kept.
class Rules(Settings, frozen=True):
    leaks_by_wing: Annotated[
        bool, about("a Fuel roll counts only that wing's leaks", rule="B15", label="reading")
    ]
    table: Annotated[
        chart_settings.Table,
        about(
            "a row for each total of 2d6", rule="B1", columns=("nose", "bomb bay", "waist", "tail", "wing")
        ),
    ]
    aircraft: Annotated[Aircraft, about(label="house")]
    raid: Annotated[Raid, about(label="house")]
    targets: Annotated[
        dict[str, TargetSite], Meta(min_length=1, max_length=6), about(rule="B20", label="house")
    ]
    flak: Annotated[Flak, about(label="house")]
    fighter: Annotated[Fighter, about(label="house")]
    corkscrew: Annotated[Corkscrew, about(rule="B22", label="house")]
    sections: Annotated[Sections, about(rule="B23", label="house")]
    escape: Annotated[Escape, about(rule="B26", label="house")]
    astray: Annotated[Astray, about(rule="B28", label="house")]
    score: Annotated[Scoring, about(rule="B27", label="house")]
    hexes: HexTable
    weapons: Annotated[chart_settings.Weapons, about(rule="B2", label="printed")]
    crew: Annotated[chart_settings.Crew, about(rule="B3", label="printed")]
    controls: Annotated[chart_settings.Controls, about(rule="B4", label="printed")]
    oxygen: Annotated[chart_settings.Oxygen, about(rule="B5", label="printed")]
    cabin_fire: Annotated[chart_settings.CabinFire, about(rule="B6", label="printed")]
    bomb_bay: Annotated[chart_settings.BombBay, about(rule="B7", label="printed")]
    structure: Annotated[chart_settings.Structure, about(rule=("B8", "B9"), label="printed")]
    elevator: Annotated[chart_settings.Elevator, about(rule="B10", label="printed")]
    rudder: Annotated[chart_settings.Rudder, about(rule="B11", label="printed")]
    flaps: Annotated[chart_settings.Flaps, about(rule="B12", label="printed")]
    engine: Annotated[chart_settings.Engine, about(rule="B13", label="printed")]
    engine_fire: Annotated[chart_settings.EngineFire, about(rule="B14", label="printed")]
    tank: Annotated[chart_settings.Tank, about(rule="B15", label="printed")]
    tank_fire: Annotated[chart_settings.TankFire, about(rule="B16", label="printed")]
    cables: Annotated[chart_settings.Cables, about(rule="B17", label="printed")]
    scenarios: OwnScenarios[Setup] = field(default_factory=dict)

    def __hash__(self) -> int:
        """Odds are cached by the rules, and a table of scenarios has no hash."""
        return hash(self.aircraft)

    def __post_init__(self) -> None:
        if self.raid.level > self.hexes.ceiling:
            raise Clash(
                f"level {self.raid.level} is above the ceiling of {self.hexes.ceiling}", "raid", "level"
            )
        for key, site in self.targets.items():
            if site.row > self.raid.rows:
                raise Clash(f"there are too few rows to hold the {site.name}", "raid", "rows")
            if not 1 <= site.column + site.column_dice <= self.raid.columns - 5 * site.column_dice:
                raise Clash(f"the {site.name} could be off the side of the map", "targets", key, "column")
        if self.flak.row_offset + 12 > self.raid.rows:
            raise Clash(
                "flak.row_offset is too large for the map: a roll of 12 would put a battery off it",
                "flak",
                "row_offset",
            )
