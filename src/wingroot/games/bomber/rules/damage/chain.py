"""One chain of rolls on the damage chart, as it is being worked out."""

from typing import Any

from msgspec.structs import replace

from wingroot.engine.dice import Dice
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.events import Faces, Link


class Chain:
    """`levels` is this turn's climb (1) or dive (-1, -2). `more` counts the hits that it has caused."""

    __slots__ = ("_faces", "condition", "dice", "levels", "links", "more")

    def __init__(self, condition: Condition, levels: int, dice: Dice) -> None:
        self.condition = condition
        self.levels = levels
        self.dice = dice
        self.links: list[Link] = []
        self.more = 0
        self._faces: Faces = ()

    def roll(self, why: str, count: int = 1) -> int:
        self._faces = self.dice.roll(why, count)
        return sum(self._faces)

    def came(self, what: str, number: int = 0) -> None:
        """What came of the last roll, or followed without one."""
        self.links.append(Link(self._faces, what, number))
        self._faces = ()

    def set(self, **changes: Any) -> None:
        self.condition = replace(self.condition, **changes)

    def set_wing(self, side: int, **changes: Any) -> None:
        self.condition = self.condition.with_wing(side, **changes)

    def began(self, what: str) -> None:
        self.set(fresh=(*self.condition.fresh, what))
