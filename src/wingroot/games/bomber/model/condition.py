"""The boxes on the damage sheet. A condition has no position, so an umpire can use it in any game."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

Section = Literal["nose", "bay", "waist", "tail", "wing"]
Result = Literal[
    "none", "weapons", "crew", "controls", "oxygen", "bombs", "wing-root", "structural", "elevator", "rudder",
    "flaps", "engine", "fuel", "cables",
]  # fmt: skip
Gun = Literal["nose", "rear", "ventral"]
PostName = Literal["pilot", "co-pilot", "observer"]
Wreck = Literal["bombs", "wing", "waist", "tail", "tank"]

SECTIONS: tuple[Section, ...] = ("nose", "bay", "waist", "tail", "wing")
GUNS: tuple[Gun, ...] = ("nose", "rear", "ventral")
POSTS: tuple[PostName, ...] = ("pilot", "co-pilot", "observer")
SIDES = ("port", "starboard")


class Man(Struct, frozen=True, cache_hash=True):
    hits: int = 0
    passed_out: bool = False


class Wing(Struct, frozen=True, cache_hash=True):
    """One side of the aircraft, with its engine, tank and flap, and that side's elevator."""

    root: int = 0
    flap: int = 0
    """Hits. Whatever puts a flap, an engine, the rudder or the oxygen out fills its boxes."""
    engine: int = 0
    engine_fire: bool = False
    extinguishers: int = 2
    oil: Annotated[int, Meta(ge=1)] | None = None
    """Turns until an oil leak stops the engine."""
    leaks: int = 0
    tank_fire: bool = False
    wing_fires: int = 0
    """How often this tank fire has set the wing alight."""
    elevator_out: bool = False


class Condition(Struct, frozen=True, gc=False, cache_hash=True):
    """The hits marked so far. How many a part can take is a setting: see `rules.damage.parts`."""

    crew: tuple[Man, Man, Man] = (Man(), Man(), Man())
    """In the order of `POSTS`."""
    wings: tuple[Wing, Wing] = (Wing(), Wing())
    """In the order of `SIDES`."""
    guns_out: tuple[Gun, ...] = ()
    oxygen: int = 0
    fire: Literal["none", "new", "raging"] = "none"
    """The cabin's. A new one does no damage in the first turn that it is fought (B6)."""
    extinguishers: int = 3
    laden: bool = True
    waist: int = 0
    tail: int = 0
    rudder: int = 0
    cables: int = 0
    destroyed: Wreck | None = None
    fresh: tuple[str, ...] = ()
    """What began this turn, and so does not roll again until the next, such as "port tank"."""

    @property
    def leaks(self) -> int:
        return self.wings[0].leaks + self.wings[1].leaks

    def with_wing(self, side: int, **changes: Any) -> "Condition":
        port, starboard = self.wings
        wing = replace(self.wings[side], **changes)
        return replace(self, wings=(port, wing) if side else (wing, starboard))

    def with_man(self, post: int, **changes: Any) -> "Condition":
        crew = list(self.crew)
        crew[post] = replace(crew[post], **changes)
        return replace(self, crew=tuple(crew))
