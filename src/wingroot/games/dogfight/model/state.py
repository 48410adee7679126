"""The position. x runs east and y south, in inches; headings are degrees clockwise from east."""

from typing import Literal

from msgspec import Struct

from wingroot.engine.game import Outcome
from wingroot.gamekit.ww1.lines import Lines
from wingroot.games.dogfight.model.setup import Edge, Marking, PostKind, Task

Facing = Literal["front", "rear"]
Fate = Literal["flying", "crashed", "stalled", "withdrawn", "home", "waiting", "down", "hauled down"]
"""A post is "flying" for as long as it stands. "down" is for a pilot who failed to get home (D34)."""
Critical = Literal["engine", "controls", "pilot"]
Load = Literal["nothing", "camera", "photograph", "bombs", "bombed"]
Ending = Literal["sky clear", "nothing left to do", "round limit"]


class Place(Struct, frozen=True):
    x: float
    y: float
    heading: float


class PostType(Struct, frozen=True):
    """What a post has in place of a type of aircraft."""

    kind: PostKind
    structure: int
    guns: int
    last_round: int | None = None


class Aircraft(Struct, frozen=True):
    """The condition of an aircraft or a post, which is all that an umpire would track. It has no place."""

    name: str
    type: str
    """Empty for a post."""
    side: int
    structure: int
    front_bursts: int
    rear_bursts: int
    load: Load = "nothing"
    kills: int = 0
    fate: Fate = "flying"
    downed_by: int | None = None
    post: PostType | None = None
    starting_skill: int | None = None
    """Where the scenario gives one (D24)."""
    arrives: int = 1
    worth: int | None = None
    """Where the scenario gives one (D27)."""
    task_worth: int | None = None
    """The worth of the target that it has bombed or photographed, where the scenario gives one."""
    criticals: tuple[Critical, ...] = ()
    own_side: bool = True
    """Whether its last move ended on its own side of any lines (D32)."""

    def bursts(self, facing: Facing) -> int:
        return self.front_bursts if facing == "front" else self.rear_bursts

    @property
    def has_task(self) -> bool:
        return self.load in ("camera", "photograph", "bombs")


class Target(Struct, frozen=True):
    x: float
    y: float
    bombed: bool = False
    worth: int | None = None


class Table(Struct, frozen=True):
    width: float
    depth: float
    sides: tuple[str, ...]
    edges: tuple[Edge, ...]
    rounds: int | None = None
    """Where the scenario has a limit of its own (D28)."""
    lessons: bool = False
    markings: tuple[Marking | None, ...] = ()
    lines: Lines | None = None
    task: Task | None = None


class Guns(Struct, frozen=True):
    """One facing's linked guns, and the enemies that they bear on."""

    aircraft: int
    facing: Facing
    targets: tuple[int, ...]


class Declaration(Struct, frozen=True):
    aircraft: int
    facing: Facing
    target: int | None


class Tail(Struct, frozen=True):
    aircraft: int
    by: int


class State(Struct, frozen=True):
    table: Table
    targets: tuple[Target, ...]
    aircraft: tuple[Aircraft, ...]
    """Posts come last."""
    places: tuple[Place, ...]
    round: int = 0
    order: tuple[int, ...] = ()
    moved: int = 0
    """How many of `order` have moved this round."""
    bombing: tuple[int, ...] = ()
    """Those who have bombed this round (D20)."""
    aiming: tuple[Guns, ...] = ()
    """Guns still to declare."""
    declared: tuple[Declaration, ...] = ()
    outcome: Outcome | None = None
    ending: Ending | None = None
    tailed: tuple[Tail, ...] = ()
    """For this round (A3)."""
    breaking_off: tuple[int, ...] = ()
    """Those who have failed to break off this round (D33)."""

    @property
    def silent(self) -> tuple[int, ...]:
        """Those who fire no gun this round."""
        return self.bombing + self.breaking_off

    @property
    def mover(self) -> int:
        return self.order[self.moved]

    def is_tailed(self, index: int) -> bool:
        return any(tail.aircraft == index for tail in self.tailed)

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
