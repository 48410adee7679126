"""What happened, with the numbers behind it. `rule` is the id that each event answers to."""

from msgspec import Struct

from wingroot.engine.game import Tagged
from wingroot.games.dogfight.model.state import Facing, Place
from wingroot.games.dogfight.rules.gunnery import Burst
from wingroot.games.dogfight.rules.movement import Leg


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
