"""A raid as it stands. An aircraft's condition is kept apart from its place, so that it needs no map."""

from typing import Literal, get_args

from msgspec import Struct

from wingroot.engine.game import Outcome
from wingroot.gamekit.hexes.flight import Position
from wingroot.gamekit.hexes.grid import Hex, Map
from wingroot.gamekit.ww1.lines import Lines

Area = Literal["wings", "fuselage", "tail", "engine", "cockpit"]
Face = Literal["D", "A/J", "Blank", "Target"]
Weapon = Literal["guns", "bombs"]
Firer = Literal["posts", "scout"]
TargetKind = Literal["bay", "post", "battery"]
Status = Literal["flying", "home", "astray", "shot down", "out of fuel", "down"]
"""The last is for a pilot who left by the wrong edge and failed to get home (T18)."""

AREAS: tuple[Area, ...] = get_args(Area)
WEAPONS: tuple[Weapon, ...] = get_args(Weapon)
TARGET_NAMES: dict[TargetKind, str] = {"bay": "trench bay", "post": "machine-gun post", "battery": "battery"}
LOSSES: tuple[Status, ...] = ("shot down", "out of fuel", "down")
OUTCOMES = ("success", "returned", "lost")


class Gun(Struct, frozen=True):
    bursts: int
    jammed: bool = False
    rear: bool = False


class Condition(Struct, frozen=True):
    kind: str
    """Its type's key in the roster."""
    guns: tuple[Gun, ...]
    """The forward guns, then the observer's if they may strafe (T3, T17)."""
    bombs: int
    damage: tuple[int, ...] = (0,) * len(AREAS)
    """In the order of `AREAS`."""


class Aircraft(Struct, frozen=True):
    name: str
    condition: Condition
    position: Position
    status: Status = "flying"
    kills: int = 0
    """Enemy scouts shot down."""

    @property
    def lost(self) -> bool:
        return self.status in LOSSES


class Target(Struct, frozen=True):
    kind: TargetKind
    hex: Hex
    points: int
    destroyed_by: int | None = None
    """An index into the aircraft."""

    @property
    def stands(self) -> bool:
        return self.destroyed_by is None

    @property
    def name(self) -> str:
        return f"{TARGET_NAMES[self.kind]} in column {self.hex.column}"


class State(Struct, frozen=True):
    map: Map
    aircraft: tuple[Aircraft, ...]
    targets: tuple[Target, ...]
    turn: int = 1
    """Which move the aircraft are making, from 1."""
    up: int = 0
    """The aircraft that is to move or attack."""
    crossed: tuple[int, ...] = ()
    """The targets that it may attack now."""
    outcome: Outcome | None = None
    alerted: bool = False
    """Whether any attack has been made, which is what brings the scout (T15)."""
    scout: Hex | None = None
    sighted: bool = False
    """Whether the aircraft that is up may shoot at the scout now."""
    lines: Lines | None = None
    task: int | None = None
    marking: Literal["roundel", "cross"] = "roundel"

    @property
    def aiming(self) -> bool:
        """Whether the move is flown, and the pilot has yet to fire or hold his fire."""
        return bool(self.crossed) or self.sighted

    @property
    def flying(self) -> list[int]:
        """The aircraft that are still in the air, in order."""
        return [at for at, each in enumerate(self.aircraft) if each.status == "flying"]

    @property
    def flier(self) -> Aircraft:
        return self.aircraft[self.up]
