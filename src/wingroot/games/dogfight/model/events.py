"""What happened, with the numbers behind it. `rule` is the id that each event answers to."""

from typing import Literal

from msgspec import Struct

from wingroot.engine.game import Tagged
from wingroot.gamekit.ww1.lines import BreakOffRoll
from wingroot.games.dogfight.model.state import Critical, Facing, Place

Aspect = Literal["head-on", "beam", "tail"]
"""Where a firer is: in his target's front arc, in neither arc, or in its rear arc (D11)."""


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
    before_head_on: int | None = None
    """The damage before it was cut for a head-on shot, if it was (A2)."""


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
    aspect: Aspect | None = None
    """None for a shot by or at a post."""


class Crashed(Tagged, frozen=True):
    aircraft: int
    by: int
    rule: str = "D17"


class BecameAce(Tagged, frozen=True):
    aircraft: int
    rule: str = "D18"


class Arrived(Tagged, frozen=True):
    aircraft: int
    early: bool
    rule: str = "D25"


class Tailed(Tagged, frozen=True):
    aircraft: int
    by: int
    rule: str = "A3"


class CriticalHit(Tagged, frozen=True):
    aircraft: int
    face: int
    hit: Critical
    repeat: bool
    rule: str = "A4"


class HauledDown(Tagged, frozen=True):
    aircraft: int
    rule: str = "D35"


Event = (
    NewRound
    | Arrived
    | Tailed
    | CriticalHit
    | Flew
    | Stalled
    | Withdrew
    | WentHome
    | Photographed
    | Bombed
    | Shot
    | Crashed
    | BecameAce
    | BreakOffRoll
    | HauledDown
)
