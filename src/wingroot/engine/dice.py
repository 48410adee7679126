"""All chance goes through `Dice`, and every roll says what it is for."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from math import floor
from random import Random, SystemRandom
from typing import TypeVar

from msgspec import Struct

from wingroot.common.errors import BadInput
from wingroot.common.words import counted

T = TypeVar("T")


class Roll(Struct, frozen=True, omit_defaults=True):
    why: str
    faces: tuple[int, ...]
    sides: int = 6


class NeedRoll(Exception):
    """The given faces ran out. Ask the player for these dice, then apply the action again."""

    def __init__(self, why: str, count: int, sides: int) -> None:
        super().__init__(f"{counted(count, 'more die', 'more dice')} (d{sides}) for {why}")
        self.why = why
        self.count = count
        self.sides = sides
        self.names: Sequence[str] = ()
        """What each face stands for, where it is a draw and not a die."""
        self.kind = ""
        """Names dice with faces of their own, which the game's board draws."""


class Dice(ABC):
    """The methods beyond `roll` name the outcomes that matter, which keeps exact odds quick."""

    @abstractmethod
    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]: ...

    def die(self, why: str, sides: int = 6) -> int:
        return self.roll(why, 1, sides)[0]

    def draw(self, why: str, names: Sequence[str]) -> int:
        """The index of one of these, such as the cards left in a deck."""
        try:
            return self.die(why, len(names)) - 1
        except NeedRoll as need:
            need.names = names
            raise

    def special(self, kind: str, why: str, count: int) -> tuple[int, ...]:
        """d6 with faces of their own, such as the patrol's command dice."""
        try:
            return self.roll(why, count)
        except NeedRoll as need:
            need.kind = kind
            raise

    def pool(self, why: str, count: int, worth: Callable[[int], int]) -> tuple[int, ...]:
        """`count` d6, where only the sum of their faces' `worth` matters."""
        return self.roll(why, count) if count else ()

    def exploding(self, why: str, enough: int) -> tuple[int, ...]:
        """A d6, rolled again on each 6. Totals past `enough` are all alike to the caller."""
        faces = [self.die(why)]
        while faces[-1] == 6:
            faces.append(self.die(f"{why}, to add to its 6"))
        return tuple(faces)

    def several(
        self, count: int, one: Callable[["Dice"], T], worth: Callable[[T], int], enough: int
    ) -> tuple[T, ...]:
        """`count` goes at `one`, where only the sum of their `worth`, up to `enough`, matters."""
        return tuple([one(self) for _ in range(count)])


class RandomDice(Dice):
    """Seeded for simulations. Without a seed they use the system's chance, so there is nothing to leak."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._chance = (SystemRandom() if seed is None else Random(seed)).random

    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]:
        chance = self._chance
        # Most rolls are of one or two dice, and a loop would double their cost.
        if count == 1:
            return (floor(chance() * sides) + 1,)
        if count == 2:
            return floor(chance() * sides) + 1, floor(chance() * sides) + 1
        return tuple([floor(chance() * sides) + 1 for _ in range(count)])

    def die(self, why: str, sides: int = 6) -> int:
        return floor(self._chance() * sides) + 1


class GivenDice(Dice):
    """Faces that somebody has already rolled, in the order that they were rolled."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = tuple(faces)
        self._used = 0

    @property
    def left(self) -> int:
        return len(self._faces) - self._used

    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]:
        if self.left < count:
            raise NeedRoll(why, count - self.left, sides)
        faces = self._faces[self._used : self._used + count]
        for face in faces:
            if not 1 <= face <= sides:
                raise BadInput(f"A d{sides} for {why} cannot show {face}.")
        self._used += count
        return faces


class TableDice(GivenDice):
    """A real table's dice. A face of 0 is left to the app's, and with `rest` so is all that follows."""

    def __init__(self, faces: Iterable[int], app: Dice, rest: bool = False) -> None:
        super().__init__(faces)
        self._app = app
        self._rest = rest

    @property
    def settled(self) -> tuple[int, ...]:
        """The faces so far, the app's among them, so that asking for more does not roll them again."""
        return self._faces

    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]:
        if self._rest:
            self._faces += (0,) * (count - self.left)
        start, end = self._used, self._used + count
        rolled = tuple(face or self._app.die(why, sides) for face in self._faces[start:end])
        self._faces = (*self._faces[:start], *rolled, *self._faces[end:])
        return super().roll(why, count, sides)


class Witnessed(Dice):
    """Other dice, with each roll written down for the record."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.rolls: list[Roll] = []

    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]:
        faces = self._dice.roll(why, count, sides)
        self.rolls.append(Roll(why, faces, sides))
        return faces
