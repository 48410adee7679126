"""The bot that does not think."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING

from wingroot.gamekit.geometry import advance, nose
from wingroot.games.dogfight.bots.room import edge_margin, worst_handling
from wingroot.games.dogfight.model.actions import Action
from wingroot.games.dogfight.model.state import Critical, State
from wingroot.games.dogfight.rules.breaking_off import may_break_off
from wingroot.games.dogfight.rules.game import STAYING_MOVES, Dogfight
from wingroot.games.dogfight.rules.geometry import can_circle, clear_of_edges, on_table

if TYPE_CHECKING:
    from wingroot.games.dogfight.rules.menu import Menu

# The share of its moves with which it breaks off, where it may.
BREAKS_OFF = 0.05


class RandomPilot:
    """Does anything at all, short of flying off the table."""

    def __init__(self, game: Dogfight) -> None:
        self.game = game
        self.margin = edge_margin(game.rules)
        self.worst_menu = cache(self._worst_menu)

    def _worst_menu(self, type_key: str, criticals: tuple[Critical, ...]) -> "Menu":
        return self.game.menu(worst_handling(self.game.rules, type_key, criticals))

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        if view.aiming:
            return int(chance.random() * len(options))
        if not (view.table.lines and may_break_off(view, view.mover)):
            return self._move(view, len(options), chance)
        staying = min(STAYING_MOVES, len(self.game.menu(self.game.handling(view, view.mover)).actions))
        if chance.random() < BREAKS_OFF:
            return staying + self._move(view, len(options) - staying, chance)
        return self._move(view, staying, chance)

    def _move(self, view: State, count: int, chance: Random) -> int:
        pick = int(chance.random() * count)
        mover, width, depth = view.mover, view.table.width, view.table.depth
        me, place = view.aircraft[mover], view.places[mover]
        worst = self.worst_menu(me.type, me.criticals)
        if clear_of_edges(place.x, place.y, width, depth, worst.moves[0].spent + worst.room + self.margin):
            return pick
        menu, (cos, sin) = self.game.menu(self.game.handling(view, mover)), nose(place.heading)
        for circle, margin in ((worst, self.margin), (worst, 0), (menu, 0)):
            wide, deep = width - 2 * margin, depth - 2 * margin
            for tried in range(pick, pick + count):
                index = tried % count
                ahead, right, end_cos, end_sin = menu.ends[index]
                x, y = advance(place.x - margin, place.y - margin, cos, sin, ahead, right)
                if not on_table(x, y, wide, deep):
                    continue
                if clear_of_edges(x, y, wide, deep, circle.room) or can_circle(
                    x, y, *advance(0.0, 0.0, cos, sin, end_cos, end_sin), circle.tightest, wide, deep
                ):
                    return index
        return pick
