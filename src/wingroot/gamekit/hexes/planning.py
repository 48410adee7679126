"""What the page needs in order to plan a move: every end that can be reached, with its cost and its marks."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from wingroot.common.words import counted
from wingroot.engine.presenter import Chance
from wingroot.gamekit.hexes.flight import Flew, Flown, Handling, Move, Position, fly, turns_and_slips
from wingroot.gamekit.hexes.grid import Exit, Hex, Map
from wingroot.gamekit.hexes.homing import NO_WAY, Way
from wingroot.gamekit.hexes.reach import Hazards, reach
from wingroot.gamekit.hexes.wording import cost_of, described, read_move, written


class Mark(Struct, frozen=True, omit_defaults=True):
    """Something that a game has to say about a move. Hexes with an `attack` are picked out on the map."""

    kind: Literal["attack", "good", "danger"]
    text: str
    odds: tuple[Chance, ...] = ()
    target: Hex | None = None
    """What an attack is made on."""


def way_mark(way: Way, fuel: int, rule: str) -> Mark:
    """What a move leaves of the way home. `rule` is the game's own, on fuel."""
    far = f"{counted(way.home, 'move')} from here, with fuel for {fuel}"
    match way.edge_within(fuel):
        case "home":
            return Mark("good" if way.home < fuel else "danger", f"Home is {far} ({rule})")
        case "any" if way.home == NO_WAY:
            return Mark("danger", "No way home from here: only another edge can be reached (X9)")
        case "any":
            return Mark("danger", f"Home is {far}: only another edge can be reached (X9)")
        case _:
            return Mark("danger", f"No edge can be reached from here, so the aircraft will be lost ({rule})")


class Plan(Struct, frozen=True):
    action: Move
    written: str
    words: str
    cost: str
    path: tuple[Hex, ...]
    end: Position
    exit: Exit | None
    turns_and_slips: int
    """So that a tap on a hex can pick the plainest way there."""
    marks: Sequence[Mark]


Proposer = Literal["player", "suggestion", "hint"]


class Given(Struct, frozen=True):
    """The `preview` query takes a move, or one as typed."""

    move: Move | None = None
    typed: str = ""
    proposer: Proposer = "player"
    """So that a move is not called an attack if whoever proposes it means none."""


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
            move,
            written(move),
            described(move),
            cost,
            path,
            flown.end,
            flown.exit,
            turns_and_slips(move.steps),
            marks,
        )

    def reach(self) -> list[Plan]:
        return [
            self.plan(move) for move in reach(self.area, self.handling, self.start, self.hazards).values()
        ]

    def preview(self, given: Given) -> Plan:
        return self.plan(given.move or read_move(given.typed))
