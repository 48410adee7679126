"""What happened, with the numbers behind it. `rule` is the id that each event answers to."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from wingroot.engine.game import Tagged
from wingroot.games.sortie.model.state import Declaration, Place


class NewTurn(Tagged, frozen=True):
    turn: int
    rule: str = "S17"


class Revealed(Tagged, frozen=True):
    orders: tuple[Declaration, ...]
    rolls: tuple[tuple[int, ...], ...]
    """Each side's, with any that broke ties."""
    first: int
    rule: str = "S17"


class Flew(Tagged, frozen=True):
    aircraft: int
    phase: int
    start: Place
    end: Place
    pivot: float
    inches: float
    rule: str = "S10"
    """S7 when taking off and S8 when landing."""


Reason = Literal["start", "close", "astern", "above", "noe", "faster", "slower", "sitting"]


class Term(Struct, frozen=True):
    """One line of the sum that a shot needs (S19)."""

    reason: Reason
    points: int


class Shot(Tagged, frozen=True):
    aircraft: int
    target: int | None
    roll: int
    needed: int
    rule: str = "S19"
    hit: bool = False
    """Always worked out from the roll, so that older saves have it too."""
    terms: tuple[Term, ...] = ()
    """What `needed` is made of. Older saves have none."""

    def __post_init__(self) -> None:
        force_setattr(self, "hit", self.roll <= self.needed)


class Flak(Tagged, frozen=True):
    aircraft: int
    roll: int
    needed: int
    """Or more, on a d6."""
    hit: bool
    rule: str = "S20"


class ShotDown(Tagged, frozen=True):
    aircraft: int
    rule: str = "S19"


class DepotDestroyed(Tagged, frozen=True):
    side: int
    rule: str = "S20"


class Landed(Tagged, frozen=True):
    aircraft: int
    rule: str = "S18"


class RanDry(Tagged, frozen=True):
    aircraft: int
    rule: str = "S4"


class BecameRaid(Tagged, frozen=True):
    """A game that was begun with two depots goes on from here with one."""

    rule: str = "S16"


Event = NewTurn | Revealed | Flew | Shot | Flak | BecameRaid | ShotDown | DepotDestroyed | Landed | RanDry
