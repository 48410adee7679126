"""What a pilot can do: move, and after a move that allows it, attack, shoot at the scout or hold fire."""

from typing import Annotated

from msgspec import Meta

from wingroot.engine.game import Tagged
from wingroot.gamekit.hexes.flight import Move
from wingroot.games.trench.model.state import Weapon


class Attack(Tagged, frozen=True):
    target: int
    """An index into the targets."""
    weapon: Weapon
    count: Annotated[int, Meta(ge=1, le=99)]
    rear: Annotated[int, Meta(ge=0, le=99)] = 0
    """How many of those guns are the observer's (T17)."""


class Shoot(Tagged, frozen=True):
    """Forward guns at the enemy scout."""

    count: Annotated[int, Meta(ge=1, le=99)]


class HoldFire(Tagged, frozen=True):
    pass


Action = Move | Attack | Shoot | HoldFire
