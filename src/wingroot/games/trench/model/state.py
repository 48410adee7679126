"""A raid as it stands. An aircraft's condition is kept apart from its place, so that it needs no map."""

from typing import Literal, get_args

from msgspec import Struct

from wingroot.engine.game import Outcome
from wingroot.gamekit.hexes.flight import Position
from wingroot.gamekit.hexes.grid import Hex, Map

Area = Literal["wings", "fuselage", "tail", "engine", "cockpit"]
Face = Literal["D", "A/J", "Blank", "Target"]
Weapon = Literal["guns", "bombs"]
TargetKind = Literal["bay", "post", "battery"]
Status = Literal["flying", "home", "astray", "shot down", "out of fuel"]

AREAS: tuple[Area, ...] = get_args(Area)
WEAPONS: tuple[Weapon, ...] = get_args(Weapon)
TARGET_NAMES: dict[TargetKind, str] = {"bay": "trench bay", "post": "machine-gun post", "battery": "battery"}
OUTCOMES = ("success", "returned", "lost")


class Gun(Struct, frozen=True):
    bursts: int
    jammed: bool = False


class Condition(Struct, frozen=True):
    kind: str
    """Its type's key in the roster."""
    guns: tuple[Gun, ...]
    """The forward guns only (T3)."""
    bombs: int
    damage: tuple[int, ...] = (0,) * len(AREAS)
    """In the order of `AREAS`."""


class Aircraft(Struct, frozen=True):
    name: str
    condition: Condition
    position: Position
    status: Status = "flying"

    @property
    def lost(self) -> bool:
        return self.status in ("shot down", "out of fuel")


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
    """The targets that it may attack now. While there are any the prompt is "attack", and else "move"."""
    outcome: Outcome | None = None

    @property
    def flier(self) -> Aircraft:
        return self.aircraft[self.up]
