"""What happened, with the numbers behind it. `rule` is the id that each event answers to."""

from msgspec import Struct

from wingroot.engine.game import Tagged
from wingroot.games.dogfight.model.state import Facing, Place


class Leg(Struct, frozen=True, omit_defaults=True):
    """A straight leg or, with `turn` (degrees, positive to the right), a pivot that costs `inches`."""

    inches: float
    turn: float | None = None


class Gun(Struct, frozen=True):
    faces: tuple[int, ...]
    jammed: bool


class Burst(Struct, frozen=True):
    guns: tuple[Gun, ...]
    inches: int
    skill: int
    damage: int


class Initiative(Struct, frozen=True):
    aircraft: int
    skill: int
    faces: tuple[int, ...]
    """The roll, then any that broke ties."""


class NewRound(Tagged, frozen=True):
    round: int
    order: tuple[Initiative, ...]
    rule: str = "D4"


class Flew(Tagged, frozen=True):
    aircraft: int
    start: Place
    legs: tuple[Leg, ...]
    rule: str = "D7"


class Stalled(Tagged, frozen=True):
    aircraft: int
    rule: str = "D10"


class Withdrew(Tagged, frozen=True):
    aircraft: int
    rule: str = "D2"


class WentHome(Tagged, frozen=True):
    aircraft: int
    photograph: bool
    rule: str = "D22"


class Photographed(Tagged, frozen=True):
    aircraft: int
    target: int
    rule: str = "D19"


class Bombed(Tagged, frozen=True):
    aircraft: int
    target: int
    rule: str = "D20"


class Shot(Tagged, frozen=True):
    aircraft: int
    facing: Facing
    target: int
    structure: int
    """The target's, before any of this round's fire."""
    burst: Burst
    rule: str = "D16"


class Crashed(Tagged, frozen=True):
    aircraft: int
    by: int
    rule: str = "D17"


class BecameAce(Tagged, frozen=True):
    aircraft: int
    rule: str = "D18"


Event = NewRound | Flew | Stalled | Withdrew | WentHome | Photographed | Bombed | Shot | Crashed | BecameAce
