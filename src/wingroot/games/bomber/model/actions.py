"""What the player can order."""

from typing import Annotated

from msgspec import Meta

from wingroot.engine.game import Tagged
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model.condition import Gun

Post = Annotated[int, Meta(ge=0, le=2)]


class BaleOut(Tagged, frozen=True):
    pass


class Jettison(Tagged, frozen=True):
    """The move is still to be made."""


class CrashLand(Tagged, frozen=True):
    """Only in place of a move that cannot be flown (B26)."""


class FightFire(Tagged, frozen=True):
    men: Annotated[tuple[Post, ...], Meta(max_length=3)]


class ManGuns(Tagged, frozen=True):
    """Holds steady against a fighter. There may be no gun to man."""

    gunners: Annotated[tuple[tuple[Post, Gun], ...], Meta(max_length=3)]


class Corkscrew(Tagged, frozen=True):
    pass


class Drop(Tagged, frozen=True):
    target: Hex | None = None
    """Left out, it is the richest that the run entered."""


class Hold(Tagged, frozen=True):
    """Keeps the bombs for another run."""


Action = Move | BaleOut | Jettison | CrashLand | FightFire | ManGuns | Corkscrew | Drop | Hold
