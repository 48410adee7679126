"""Straight to a target and home. It dives on a tank fire, and corkscrews with fuel to spare."""

from collections.abc import Sequence
from random import Random

from wingroot.games.bomber.bots.steering import objective, plain_order
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules.game import Bomber


class Veteran:
    def __init__(self, game: Bomber) -> None:
        self.rules = game.rules

    def choose(self, view: State, options: Sequence[do.Action], chance: Random) -> int:
        if len(options) == 1:
            return 0
        if do.Jettison() in options and not objective(self.rules, view):
            return options.index(do.Jettison())
        return options.index(plain_order(self.rules, view, options))
