"""What a player can decide. The prompt says which aircraft it is for."""

from typing import Annotated

from msgspec import Meta

from wingroot.engine.game import Tagged

Degrees = Annotated[float, Meta(ge=-360, le=360)]


class Wait(Tagged, frozen=True):
    pass


class TakeOff(Tagged, frozen=True):
    heading: Degrees
    """Clockwise from east."""


class FlyOn(Tagged, frozen=True):
    attack: bool = True
    """False only for a raider that S2 would slow, and that wants its speed. Defenders make no attack."""


class Land(Tagged, frozen=True):
    pass


class Move(Tagged, frozen=True):
    """A phase's move: a pivot (positive to the right), then inches straight, changing `levels` on the way."""

    pivot: Degrees
    inches: Annotated[float, Meta(ge=0, le=10_000)]
    levels: Annotated[int, Meta(ge=-6, le=6)] = 0


class Fire(Tagged, frozen=True):
    target: int | None
    """An aircraft, or None for the depot."""


class Hold(Tagged, frozen=True):
    pass


Order = Wait | TakeOff | FlyOn | Land
Action = Order | Move | Fire | Hold
