"""What a player can decide. The prompt says which aircraft it is for."""

from wingroot.engine.game import Tagged


class Fly(Tagged, frozen=True, omit_defaults=True):
    path: str
    """Inches straight and turns in degrees: "1 L45 1 R90"."""
    bomb: bool = False
    stall: bool = False
    """Confirms that a short move is meant (D10)."""
    break_off: bool = False
    """Declares that the pilot is breaking off (D33)."""


class Fire(Tagged, frozen=True):
    target: int


class Hold(Tagged, frozen=True):
    pass


Action = Fly | Fire | Hold
