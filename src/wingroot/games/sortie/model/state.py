"""The state of a raid. x runs east and y south, in inches; the fields are at 0, 0 and due east of it."""

from typing import Literal

from msgspec import Struct

from wingroot.engine.game import Outcome
from wingroot.games.sortie.model.actions import Action
from wingroot.games.sortie.model.aircraft import Kind

Status = Literal["waiting", "taking off", "flying", "landing", "landed", "shot down", "crashed"]
Step = Literal["declare", "move", "fire"]
UNDER_WAY = ("taking off", "flying", "landing")
RAIDERS, DEFENDERS = 0, 1


class Place(Struct, frozen=True):
    x: float
    y: float
    heading: float
    level: int


class Aircraft(Struct, frozen=True):
    """An aircraft's condition, which is all that an umpire would track. Its place is kept apart."""

    name: str
    kind: Kind
    side: int
    loaded: int
    fuel: int
    """Turns left, counting the one being played."""
    hits: int = 0
    status: Status = "waiting"
    attack: bool = True
    """Whether this is a ground-attack turn (S2)."""
    climbed: bool = False
    """Whether it has changed level this turn (S11)."""
    glide: float = 0
    """While landing, the inches of each phase that it is still in the air."""

    @property
    def raids(self) -> bool:
        return self.side == RAIDERS


class Depot(Struct, frozen=True):
    """The centre of a side's field, and the depot there if it has one."""

    side_name: str
    x: float
    hits: int = 0
    fell: int | None = None
    """The phase of the game, counted from its start, in which it was destroyed."""
    present: bool = True
    """The raiders have none (S16), except in games that an earlier release finished."""

    @property
    def stands(self) -> bool:
        return self.present and self.fell is None


class Declaration(Struct, frozen=True):
    aircraft: int
    action: Action


class State(Struct, frozen=True):
    depots: tuple[Depot, ...]
    aircraft: tuple[Aircraft, ...]
    places: tuple[Place, ...]
    turn: int = 0
    phase: int = 0
    """1 to 3, or 0 while the turn's declarations are made."""
    step: Step = "declare"
    first: int = 0
    """The side that moves first this turn, among aircraft at one level."""
    queue: tuple[int, ...] = ()
    """The aircraft still to be dealt with in this step. The first is the one being asked about."""
    declared: tuple[Declaration, ...] = ()
    outcome: Outcome | None = None

    @property
    def actor(self) -> int:
        return self.queue[0]

    def aimed_at(self, target: int | None) -> Aircraft | None:
        """The aircraft that a target is, or None for a depot."""
        return None if target is None else self.aircraft[target]

    def enemies_of(self, index: int) -> list[int]:
        """Those that can be fired at."""
        side = self.aircraft[index].side
        return [
            at for at, other in enumerate(self.aircraft) if other.side != side and other.status in UNDER_WAY
        ]
