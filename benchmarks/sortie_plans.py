"""Fixed plans for the sortie. Each is the ace with one freedom taken away, or less."""

from collections.abc import Sequence
from math import hypot

from wingroot.games.sortie.bots.ace import Ace
from wingroot.games.sortie.bots.evaluation import Aim
from wingroot.games.sortie.bots.leader import Task
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying, guns
from wingroot.games.sortie.rules.card import EXTREME, NOE

# Turns of fuel that a raider keeps for the depot and the way home.
RESERVE = 6


class AllForTheDepot(Ace):
    def task(self, view: State) -> Task:
        return "strike" if guns.has_depot_to_attack(self.rules, view, view.actor) else super().task(view)


class FightFirst(Ace):
    def holds_off(self, view: State) -> bool:
        return bool(view.enemies_of(view.actor)) and view.aircraft[view.actor].fuel > RESERVE

    def task(self, view: State) -> Task:
        return "fight" if self.holds_off(view) else super().task(view)


class WaitHigh(FightFirst):
    def aim(self, view: State) -> Aim:
        aim = super().aim(view)
        if not self.holds_off(view):
            return aim
        return aim._replace(x=view.depots[1].x / 2, y=0, lowest=EXTREME, highest=EXTREME)


class NeverChangeLevel(Ace):
    def suits(self, view: State, move: Move) -> bool:
        return not move.levels

    def ranked(self, view: State, moves: Sequence[Move]) -> list[int]:
        return sorted(super().ranked(view, moves), key=lambda at: not self.suits(view, moves[at]))


class KeepToNoe(NeverChangeLevel):
    def suits(self, view: State, move: Move) -> bool:
        return move.levels < 0 if view.places[view.actor].level > NOE else not move.levels


class NeverTakeOff(Ace):
    def waits(self, view: State) -> bool:
        return True


class StraightAtThem(Ace):
    def has_work(self, view: State) -> bool:
        return bool(view.enemies_of(view.actor))

    def ranked(self, view: State, moves: Sequence[Move]) -> list[int]:
        here, enemies = view.places[view.actor], [view.places[at] for at in view.enemies_of(view.actor)]
        if not enemies:
            return super().ranked(view, moves)
        there = min(enemies, key=lambda at: hypot(at.x - here.x, at.y - here.y))

        def miss(at: int) -> tuple[float, float]:
            end = flying.end_of(here, moves[at])
            return abs(end.level - max(NOE, there.level)), hypot(end.x - there.x, end.y - there.y)

        return sorted(range(len(moves)), key=miss)


# Each with the side that follows it, and the points that it must cost.
PLANS: dict[str, tuple[type[Ace], int, float]] = {
    "raiders all make for the depot": (AllForTheDepot, 0, 0.5),
    "raiders all fight first": (FightFirst, 0, 0),
    "raiders wait high": (WaitHigh, 0, 0.5),
    "raiders keep to NOE": (KeepToNoe, 0, 1),
    "raiders never change level": (NeverChangeLevel, 0, 3),
    "defenders never change level": (NeverChangeLevel, 1, 3),
    "defenders never take off": (NeverTakeOff, 1, 2),
    "defenders fly straight at the nearest raider": (StraightAtThem, 1, 4),
}
