"""What the player can order. Wilds stand in by themselves, once the plain dice run out."""

from typing import Annotated

from msgspec import Meta

from wingroot.engine.game import Tagged
from wingroot.games.patrol.model.state import Kind

Count = Annotated[int, Meta(ge=1, le=200)]
Picked = Annotated[tuple[Kind, ...], Meta(min_length=1, max_length=200)]


class TakeOff(Tagged, frozen=True):
    pass


class Scrub(Tagged, frozen=True):
    pass


class Climb(Tagged, frozen=True):
    pass


class Dive(Tagged, frozen=True):
    pass


class Cross(Tagged, frozen=True):
    zone: str


class Sweep(Tagged, frozen=True):
    pass


class Spot(Tagged, frozen=True):
    target: int
    dice: Count


class Aim(Tagged, frozen=True):
    target: int
    dice: Count


class Bomb(Tagged, frozen=True):
    target: int
    dice: Count
    """One for each stick."""


class FindWay(Tagged, frozen=True):
    """Navigation dice against the rain (C4)."""

    dice: Count


class Restart(Tagged, frozen=True):
    """Pilot dice against the oil leak's stall or fire (C13)."""

    dice: Count


class Nurse(Tagged, frozen=True):
    """Pays what engine problems or a birdstrike ask (C11, C17)."""

    fault: int


class Improvise(Tagged, frozen=True):
    """The emergency roll (P12)."""

    picked: Picked


class Repair(Tagged, frozen=True):
    """Spare dice rolled to mend a lasting fault (F2)."""

    fault: int
    picked: Picked


class Reckon(Tagged, frozen=True):
    """Spare dice paid for a Navigation die (F3)."""

    picked: Picked


class EndTurn(Tagged, frozen=True):
    pass


class Land(Tagged, frozen=True):
    pass


class Lewis(Tagged, frozen=True):
    dice: Count


class Brace(Tagged, frozen=True):
    """Lets the Rumpler make its attack."""


Action = (
    TakeOff | Scrub | Climb | Dive | Cross | Sweep | Spot | Aim | Bomb | FindWay | Restart | Nurse | Improvise
    | Repair | Reckon | EndTurn | Land | Lewis | Brace
)  # fmt: skip
