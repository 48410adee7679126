"""Straight to the target, straight home, and dive on a tank fire."""

from collections.abc import Sequence
from random import Random

from wingroot.games.bomber.bots.steering import can_press_on, plain_order
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules.game import Bomber


class Veteran:
    def __init__(self, game: Bomber) -> None:
        self.rules = game.rules

    def choose(self, view: State, options: Sequence[do.Action], chance: Random) -> int:
        if view.phase != "move" or len(options) == 1:
            return 0
        if do.Jettison() in options and not can_press_on(self.rules, view):
            return options.index(do.Jettison())
        return options.index(plain_order(self.rules, view, options))
