"""The weakest bot, which users know as `random`."""

from collections.abc import Sequence
from random import Random

from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.places import exit_of
from wingroot.games.trench.model.actions import Action
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules.game import Trench

TRIES = 20


class Novice:
    """Any option, but he tries to stay on the map, and goes home only when half the fuel is gone."""

    def __init__(self, game: Trench) -> None:
        self.rules = game.rules

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        start, late = view.flier.position, 2 * view.turn > self.rules.mission.fuel
        for _ in range(TRIES):
            pick = int(chance.random() * len(options))
            if not isinstance(move := options[pick], Move):
                break
            way_out = exit_of(view.map, start, move)
            if way_out is None or (way_out == "home" and late):
                break
        return pick
