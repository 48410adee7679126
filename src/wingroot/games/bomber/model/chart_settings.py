"""The settings of the damage chart: where a hit lands, and what it does (B1 to B17)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from wingroot.common.errors import Clash
from wingroot.games.bomber.model.condition import Gun, PostName, Result
from wingroot.settings.types import ByD6, Least, about

Row = Annotated[tuple[Result, ...], Meta(min_length=5, max_length=5)]
Failure = Literal["nothing", "extinguishers", "flaps", "rudder", "elevators", "engines"]
Boxes = Annotated[int, Meta(ge=1, le=6)]
"""The hits that a part can take. Such limits are the boxes that fit on the cutaway and the printed sheet."""
Most = Annotated[int, Meta(ge=1, le=6)]
"""The most that succeeds on a d6."""
Cost = Annotated[int, Meta(ge=0, le=12)]
Total = Annotated[int, Meta(ge=1, le=12)]
"""A d6 with its modifiers."""
Modifier = Annotated[int, Meta(ge=1, le=3)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Table(Settings, frozen=True):
    """A row for each total of 2d6, with a result for each of `SECTIONS` (B1)."""

    two: Annotated[Row, about(label="house")] = field(name="2")
    three: Annotated[Row, about(label="house")] = field(name="3")
    four: Annotated[Row, about(label="house")] = field(name="4")
    five: Annotated[Row, about(label="house")] = field(name="5")
    six: Annotated[Row, about(label="reading")] = field(name="6")
    seven: Annotated[Row, about(label="reading")] = field(name="7")
    eight: Annotated[Row, about(label="reading")] = field(name="8")
    nine: Annotated[Row, about(label="house")] = field(name="9")
    ten: Annotated[Row, about(label="house")] = field(name="10")
    eleven: Annotated[Row, about(label="printed")] = field(name="11")
    twelve: Annotated[Row, about(label="printed")] = field(name="12")

    def row(self, total: int) -> Row:
        row: Row = getattr(self, self.__struct_fields__[total - 2])
        return row


class Weapons(Settings, frozen=True):
    gun: Annotated[ByD6[Gun], about("the gun that is lost")]
    ammunition: Annotated[ByD6[Literal["nothing", "fire", "explosion"]], about("what follows")]


class Crew(Settings, frozen=True):
    man: Annotated[ByD6[PostName], about("who is hit")]
    wound_dice: Annotated[int, Meta(ge=1, le=3), about("the d6 rolled for his hits")]
    hits: Annotated[int, Meta(ge=1, le=10), about("to put a man out of action")]


class Controls(Settings, frozen=True):
    fails: ByD6[Failure]


class Oxygen(Settings, frozen=True):
    hit_on: Least
    fire_on: Annotated[Least, about("a second roll, after a hit")]
    hits: Annotated[Boxes, about("to put it out")]
    pass_out_on: Annotated[Least, about("for each man, in each turn without it")]
    low_up_to: Annotated[int, Meta(ge=1, le=5), about("the highest level that is low", label="house")]


class CabinFire(Settings, frozen=True):
    out_up_to: Annotated[Most, about("the most on which an extinguisher works")]


class BombBay(Settings, frozen=True):
    explodes_on: Least


class Structure(Settings, frozen=True):
    root_hits: Annotated[Boxes, about("to take a wing off", rule="B8")]
    waist_hits: Annotated[int, Meta(ge=1, le=10), about("to break her in two", rule="B9")]
    tail_hits: Annotated[Boxes, about("to take the tail off", rule="B9")]


class Elevator(Settings, frozen=True):
    hit: Annotated[ByD6[Literal["nothing", "port", "starboard"]], about("the one that is put out")]
    climb_factor: Annotated[int, Meta(ge=1, le=4), about("multiplies the climb cost, for each that is out")]


class Rudder(Settings, frozen=True):
    hit_on: Least
    hits: Annotated[Boxes, about("to put it out")]
    turn: Annotated[Cost, about("added to the turn cost")]
    slip: Annotated[Cost, about("added to the slip cost")]


class Flaps(Settings, frozen=True):
    hit_on: Least
    hits: Annotated[int, Meta(ge=1, le=4), about("to put one out")]
    cost: Annotated[int, Meta(ge=0, le=6), about("added to turns and slips, for each that is out")]


class Engine(Settings, frozen=True):
    hit: ByD6[Literal["nothing", "hit", "fire", "oil-pan"]]
    oil_pan: ByD6[Literal["nothing", "leak", "fire"]]
    hits: Annotated[Boxes, about("to stop one")]
    speed_on_one: Annotated[int, Meta(ge=1, le=8), about("the maximum, with one engine stopped")]
    glide: Annotated[int, Meta(ge=1, le=2), about("levels lost a move, with both stopped")]


class EngineFire(Settings, frozen=True):
    extinguishers: Annotated[int, Meta(ge=1, le=4), about("in each engine")]
    out_up_to: Annotated[Most, about("the most on which an extinguisher works")]


class Tank(Settings, frozen=True):
    per_leak: Annotated[int, Meta(ge=0, le=3), about("added to the d6 for each leak")]
    leak_on: Total
    fire_on: Total

    def __post_init__(self) -> None:
        if self.leak_on > self.fire_on:
            raise Clash("a leak cannot need a higher roll than a fire", "leak_on")


class TankFire(Settings, frozen=True):
    dive: Annotated[Modifier, about("taken from the d6 in a dive")]
    climb: Annotated[Modifier, about("added to the d6 in a climb")]
    out_up_to: Annotated[int, Meta(ge=0, le=6), about("the most on which it dies down")]
    spreads_on: Annotated[Total, about("the least that sets the wing alight")]
    explodes_on: Total
    wing_hits: Annotated[int, Meta(ge=1, le=4), about("a turn, for each time that it has spread")]

    def __post_init__(self) -> None:
        if self.out_up_to >= self.spreads_on:
            raise Clash("the fire must die down on a lower roll than it spreads on", "out_up_to")
        if self.spreads_on > self.explodes_on:
            raise Clash("the fire cannot need a higher roll to spread than to explode", "spreads_on")


class Cables(Settings, frozen=True):
    hits: Annotated[Boxes, about("to put out the rudder and both elevators")]
