"""The bot that does not think."""

from collections.abc import Sequence
from random import Random

from wingroot.gamekit.geometry import advance, nose
from wingroot.games.dogfight.model.actions import Action
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import can_circle, clear_of_edges


class RandomPilot:
    """Does anything at all, short of flying off the table."""

    def __init__(self, game: Dogfight) -> None:
        self.game = game

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        pick = int(chance.random() * len(options))
        if view.aiming:
            return pick
        mover, width, depth = view.mover, view.table.width, view.table.depth
        place, handling = view.places[mover], self.game.handling(view, mover)
        if clear_of_edges(place.x, place.y, width, depth, 2 * handling.move):
            return pick
        menu, (cos, sin) = self.game.menu(handling), nose(place.heading)
        for tried in range(len(options)):
            index = (pick + tried) % len(options)
            ahead, right, end_cos, end_sin = menu.ends[index]
            x, y = advance(place.x, place.y, cos, sin, ahead, right)
            if clear_of_edges(x, y, width, depth, menu.room) or can_circle(
                x, y, *advance(0.0, 0.0, cos, sin, end_cos, end_sin), menu.tightest, width, depth
            ):
                return index
        return pick
