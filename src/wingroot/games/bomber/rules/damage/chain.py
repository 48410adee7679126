"""One chain of rolls on the damage chart, as it is being worked out."""

from typing import Any, TypeVar

from msgspec.structs import replace

from wingroot.engine.dice import Dice
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.events import Faces, Link
from wingroot.games.bomber.model.settings import Rules

T = TypeVar("T")


class Chain:
    """`levels` is this turn's climb (1) or dive (-1, -2). `more` counts the hits that it has caused."""

    __slots__ = ("_faces", "condition", "dice", "levels", "links", "more", "rules")

    def __init__(self, rules: Rules, condition: Condition, levels: int, dice: Dice) -> None:
        self.rules = rules
        self.condition = condition
        self.levels = levels
        self.dice = dice
        self.links: list[Link] = []
        self.more = 0
        self._faces: Faces = ()

    def roll(self, why: str, count: int = 1) -> int:
        self._faces = self.dice.roll(why, count)
        return sum(self._faces)

    def look_up(self, why: str, table: tuple[T, ...]) -> T:
        """Rolls a d6 on a table of six results."""
        return table[self.roll(why) - 1]

    def came(self, what: str, number: int = 0) -> None:
        """What came of the last roll, or followed without one."""
        self.links.append(Link(self._faces, what, number))
        self._faces = ()

    def set(self, **changes: Any) -> None:
        self.condition = replace(self.condition, **changes)

    def set_wing(self, side: int, **changes: Any) -> None:
        self.condition = self.condition.with_wing(side, **changes)

    def began(self, what: str) -> None:
        """Notes trouble that started this turn, and so does not roll again until the next."""
        self.set(fresh=(*self.condition.fresh, what))
