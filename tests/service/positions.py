"""Set-ups and dice that bring a dogfight to a known position in a move or two."""

from itertools import cycle

from wingroot.engine.dice import Dice

HOT_SEAT = ("human", "human")
STRAIGHT = {"is": "Fly", "path": "5"}
HOLD = {"is": "Hold"}


def fire_at(target):
    return {"is": "Fire", "target": target}


def head_on(*wingmen):
    """A Camel and a DR1 that end 2″ apart, nose to nose, if both fly `STRAIGHT`. Wingmen are British."""
    return {
        "name": "Head on",
        "inset": 12,
        "sides": [
            {"name": "British", "pilots": [{"aircraft": "camel", "along": 12}, *wingmen]},
            {"name": "Germans", "pilots": [{"aircraft": "dr1", "along": 12}]},
        ],
    }


class SteadyDice(Dice):
    """2, 3, 4, 5 and round again: no jam, no six, and in a duel the first side always moves first."""

    def __init__(self):
        self._faces = cycle((2, 3, 4, 5))

    def roll(self, why, count, sides=6):
        return tuple(next(self._faces) for _ in range(count))
