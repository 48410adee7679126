"""What happened, with the dice behind it. `aircraft` and `target` are indexes into the state's."""

from wingroot.engine.game import Tagged
from wingroot.gamekit.hexes.flight import Flew
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.ww1.lines import BreakOffRoll
from wingroot.games.trench.model.state import Area, Face, Firer, Status, Weapon

Faces = tuple[int, ...]


class Sited(Tagged, frozen=True):
    target: int
    faces: Faces
    rule: str = "T12"


class Attacked(Tagged, frozen=True):
    aircraft: int
    target: int
    weapon: Weapon
    faces: Faces
    results: tuple[Face, ...]
    rule: str = "T7"
    rear: int = 0


class Shot(Tagged, frozen=True):
    """An aircraft fires at the scout."""

    aircraft: int
    scout: Hex
    faces: Faces
    results: tuple[Face, ...]
    rule: str = "T16"


class FiredOn(Tagged, frozen=True):
    aircraft: int
    firer: Firer
    sources: tuple[Hex, ...]
    faces: Faces
    hits: int
    rule: str


class ScoutRolled(Tagged, frozen=True):
    """The roll for the scout's arrival and, if it comes, for its column."""

    face: int
    faces: Faces = ()
    hex: Hex | None = None
    rule: str = "T15"


class Chased(Tagged, frozen=True):
    aircraft: int
    path: tuple[Hex, ...]
    """The scout's, from the hex where it started."""
    rule: str = "T15"


class HeldFire(Tagged, frozen=True):
    aircraft: int
    rule: str = "T2"


class Hit(Tagged, frozen=True):
    aircraft: int
    general: int
    area: Area
    faces: Faces
    extra: int
    """What a machine-gun post adds (T12)."""
    total: int
    """All the damage that the area now has."""
    strength: int
    crippled: bool
    """By this hit."""
    rule: str = "T11"


class Unjammed(Tagged, frozen=True):
    """One die for each jammed gun."""

    aircraft: int
    faces: Faces
    cleared: int
    rule: str = "T10"


class Finished(Tagged, frozen=True):
    """An aircraft's mission is over, one way or another."""

    aircraft: int
    status: Status
    rule: str


Event = (
    Sited
    | Flew
    | Attacked
    | Shot
    | FiredOn
    | ScoutRolled
    | Chased
    | HeldFire
    | Hit
    | Unjammed
    | BreakOffRoll
    | Finished
)
