"""The order that the red button offers: the veteran's, unless a route that is as good has less flak."""

from collections.abc import Sequence
from operator import le

from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import Flown, Move, fly
from wingroot.games.bomber.analysis.routes import Toll, routes, ways_round_flak
from wingroot.games.bomber.bots.steering import demerits, objective, plain_order
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.handling import handling


def suggest(rules: Rules, state: State, options: Sequence[do.Action]) -> do.Action:
    """A bot's menu has one path to each place, chosen with no eye to flak, so this weighs the others."""
    plain = plain_order(rules, state, options)
    if not isinstance(plain, Move) or crew.at_controls(rules, state.condition) is None:
        return plain
    rivals, others = Rivals(rules, state, plain), ways_round_flak(rules, state)
    moves = dict.fromkeys(each for each in (plain, *options, *others) if isinstance(each, Move))
    tolls = {move: toll for move in moves if (toll := rivals.toll(move))}
    as_good = [move for move, toll in tolls.items() if all(map(le, toll, tolls[plain]))]
    least = min(tolls[move].salvoes for move in as_good)
    return min((move for move in as_good if tolls[move].salvoes == least), key=demerits(rules, state))


class Rivals:
    """Weighs the moves that could stand in for the veteran's."""

    def __init__(self, rules: Rules, state: State, plain: Move) -> None:
        self.rules, self.state, self.levels = rules, state, plain.levels
        self.area, self.flying = mission.area(rules), handling(rules, state.condition)
        self.ways, self.left = mission.ways(rules, state), mission.fuel(rules, state) - 1
        self.plain = fly(self.area, self.flying, state.position, plain)
        self.way, self.bombed = self.ways.way_after(self.plain.end), self._bombed(plain, self.plain)
        target = objective(rules, state)
        self.target = None if target in self.bombed or self.plain.exit else target
        self.next_target = self._next_target(self.plain)
        self.routes = None
        if self.way.home <= self.left and not self.flying.must_dive:
            found = routes(rules, self.flying, state.batteries, self.target.hex if self.target else None)
            self.routes = found if found.after(self.plain.end) else None

    def toll(self, move: Move) -> Toll | None:
        """From here to the end of the raid. None if the move gives up something that the veteran's keeps."""
        if move.levels != self.levels:
            return None
        flown = fly(self.area, self.flying, self.state.position, move)
        onward = self._onward(flown) if self._bombed(move, flown) == self.bombed else None
        salvoes = len(mission.firing(self.rules, self.state, flown.entered))
        return onward._replace(salvoes=onward.salvoes + salvoes) if onward else None

    def _onward(self, flown: Flown) -> Toll | None:
        end, way = flown.end, self.ways.way_after(flown.end)
        if not self.routes:
            # With no route to weigh, only another path to the same place is known to be as good.
            same = (end.hex, end.facing) == (self.plain.end.hex, self.plain.end.facing)
            return Toll(0, 0, 0) if same and all(map(le, way, self.way)) else None
        if not self.target:
            return self.routes.after(end) if way.home <= self.way.home else None
        keeps_on = way.home <= self.left and self._next_target(flown) in (self.target, self.next_target)
        return self.routes.after(end) if keeps_on else None

    def _bombed(self, move: Move, flown: Flown) -> list[Target]:
        return mission.run_targets(self.state, move, flown.entered)

    def _next_target(self, flown: Flown) -> Target | None:
        return objective(self.rules, replace(self.state, position=flown.end, moves=self.state.moves + 1))
