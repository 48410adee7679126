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
Wreck = Literal["bombs", "wing", "waist", "tail", "tank"]

SECTIONS: tuple[Section, ...] = ("nose", "bay", "waist", "tail", "wing")
GUNS: tuple[Gun, ...] = ("nose", "rear", "ventral")
POSTS = ("pilot", "co-pilot", "observer")
SIDES = ("port", "starboard")

# The hits that each part can take: the last of them finishes it.
MAN_HITS, ROOT_HITS, WAIST_HITS, TAIL_HITS, CABLE_HITS = 7, 3, 5, 3, 3
ENGINE_HITS = FLAP_HITS = RUDDER_HITS = OXYGEN_HITS = 2
ENGINE_EXTINGUISHERS = 2


class Man(Struct, frozen=True):
    hits: int = 0
    passed_out: bool = False

    @property
    def fit(self) -> bool:
        return self.hits < MAN_HITS and not self.passed_out


class Wing(Struct, frozen=True):
    """One side of the aircraft, with its engine, tank and flap, and that side's elevator."""

    root: int = 0
    flap: int = 0
    """Hits. Whatever puts a flap, an engine, the rudder or the oxygen out fills its boxes."""
    engine: int = 0
    engine_fire: bool = False
    extinguishers: int = ENGINE_EXTINGUISHERS
    oil: Annotated[int, Meta(ge=1)] | None = None
    """Turns until an oil leak stops the engine."""
    leaks: int = 0
    tank_fire: bool = False
    wing_fires: int = 0
    """The 5s that this tank fire has rolled."""
    elevator_out: bool = False

    @property
    def engine_out(self) -> bool:
        return self.engine >= ENGINE_HITS

    @property
    def flap_out(self) -> bool:
        return self.flap >= FLAP_HITS


class Condition(Struct, frozen=True):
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
    def rudder_out(self) -> bool:
        return self.rudder >= RUDDER_HITS

    @property
    def oxygen_out(self) -> bool:
        return self.oxygen >= OXYGEN_HITS

    @property
    def leaks(self) -> int:
        return self.wings[0].leaks + self.wings[1].leaks

    @property
    def fit(self) -> tuple[int, ...]:
        return tuple([post for post, man in enumerate(self.crew) if man.fit])

    @property
    def flying(self) -> int | None:
        """The post of the man at the controls (B24)."""
        return next(iter(self.fit), None)

    def free(self, fighting: tuple[int, ...] = ()) -> tuple[int, ...]:
        """The fit men who are neither flying nor fighting a fire."""
        return tuple([post for post in self.fit[1:] if post not in fighting])

    def with_wing(self, side: int, **changes: Any) -> "Condition":
        port, starboard = self.wings
        wing = replace(self.wings[side], **changes)
        return replace(self, wings=(port, wing) if side else (wing, starboard))

    def with_man(self, post: int, **changes: Any) -> "Condition":
        crew = list(self.crew)
        crew[post] = replace(crew[post], **changes)
        return replace(self, crew=tuple(crew))
