"""The one bot that can play any game."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import Any


class AnyOption:
    def __init__(self, game: object) -> None:
        pass

    def choose(self, view: Any, options: Sequence[Any], chance: Random) -> int:
        return floor(chance.random() * len(options))
