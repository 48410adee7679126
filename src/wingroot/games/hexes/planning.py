"""What the page needs in order to plan a move: every end that can be reached, priced and marked."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from wingroot.core.telling import Chance
from wingroot.games.hexes.flight import Flew, Flown, Handling, Move, Position, fly
from wingroot.games.hexes.grid import Exit, Hex, Map
from wingroot.games.hexes.reach import Hazards, fuss, reach
from wingroot.games.hexes.wording import cost_of, described, read_move, written


class Mark(Struct, frozen=True, omit_defaults=True):
    """Something that a game has to say about a move. Hexes with an `attack` are picked out on the map."""

    kind: Literal["attack", "good", "danger"]
    text: str
    odds: tuple[Chance, ...] = ()


class Plan(Struct, frozen=True):
    action: Move
    written: str
    words: str
    cost: str
    path: tuple[Hex, ...]
    end: Position
    exit: Exit | None
    fuss: int
    """How many turns and slips, so that the page can suggest the plainest."""
    marks: Sequence[Mark]


class Given(Struct, frozen=True):
    """The `preview` query takes a move, or one as typed."""

    move: Move | None = None
    typed: str = ""


class Planner(Struct, frozen=True):
    """A game makes one for the aircraft that is to move, and answers both queries with it."""

    area: Map
    handling: Handling
    start: Position
    marks: Callable[[Move, Flown], Sequence[Mark]]
    hazards: Hazards = lambda at: 0

    def plan(self, move: Move) -> Plan:
        flown = fly(self.area, self.handling, self.start, move)
        path, cost = Flew.of(0, self.start, move, flown).path, cost_of(self.handling, move, flown.speed)
        marks = self.marks(move, flown)
        return Plan(
            move, written(move), described(move), cost, path, flown.end, flown.exit, fuss(move.steps), marks
        )

    def reach(self) -> list[Plan]:
        return [
            self.plan(move) for move in reach(self.area, self.handling, self.start, self.hazards).values()
        ]

    def preview(self, given: Given) -> Plan:
        return self.plan(given.move or read_move(given.typed))
