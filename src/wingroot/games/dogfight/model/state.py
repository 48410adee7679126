"""The position. x runs east and y south, in inches; headings are degrees clockwise from east."""

from typing import Literal

from msgspec import Struct

from wingroot.engine.game import Outcome
from wingroot.games.dogfight.model.setup import Edge

Facing = Literal["front", "rear"]
Fate = Literal["flying", "crashed", "stalled", "withdrawn", "home"]
Load = Literal["nothing", "camera", "photograph", "bombs", "bombed"]
Ending = Literal["sky clear", "nothing left to do", "round limit"]


class Place(Struct, frozen=True):
    x: float
    y: float
    heading: float


class Aircraft(Struct, frozen=True):
    """An aircraft's condition, which is all that an umpire would track. Its place is kept apart."""

    name: str
    type: str
    side: int
    structure: int
    front_bursts: int
    rear_bursts: int
    load: Load = "nothing"
    kills: int = 0
    fate: Fate = "flying"
    downed_by: int | None = None

    def bursts(self, facing: Facing) -> int:
        return self.front_bursts if facing == "front" else self.rear_bursts

    @property
    def has_task(self) -> bool:
        return self.load in ("camera", "photograph", "bombs")


class Target(Struct, frozen=True):
    x: float
    y: float
    bombed: bool = False


class Table(Struct, frozen=True):
    width: float
    depth: float
    sides: tuple[str, ...]
    edges: tuple[Edge, ...]


class Guns(Struct, frozen=True):
    """One facing's linked guns, and the enemies that they bear on."""

    aircraft: int
    facing: Facing
    targets: tuple[int, ...]


class Declaration(Struct, frozen=True):
    aircraft: int
    facing: Facing
    target: int | None


class State(Struct, frozen=True):
    table: Table
    targets: tuple[Target, ...]
    aircraft: tuple[Aircraft, ...]
    places: tuple[Place, ...]
    round: int = 0
    order: tuple[int, ...] = ()
    moved: int = 0
    """How many of `order` have moved this round."""
    bombing: tuple[int, ...] = ()
    """Those whose guns are silent this round (D20)."""
    aiming: tuple[Guns, ...] = ()
    """Guns still to declare."""
    declared: tuple[Declaration, ...] = ()
    outcome: Outcome | None = None
    ending: Ending | None = None

    @property
    def mover(self) -> int:
        return self.order[self.moved]

    def has_work(self, aircraft: Aircraft) -> bool:
        """Whether it has a task that can still be done: bombs need a target that stands."""
        return aircraft.has_task and (
            aircraft.load != "bombs" or not all(each.bombed for each in self.targets)
        )

    def errand_of(self, aircraft: Aircraft) -> Load:
        """Its load, except that bombs with no target left are as good as nothing."""
        return "nothing" if aircraft.has_task and not self.has_work(aircraft) else aircraft.load

    def enemies_of(self, index: int) -> list[int]:
        side = self.aircraft[index].side
        return [at for at, other in enumerate(self.aircraft) if other.side != side and other.fate == "flying"]
