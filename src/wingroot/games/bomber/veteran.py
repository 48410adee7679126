"""Plain good sense: straight to the target, straight home, and dive on a tank fire."""

from collections.abc import Sequence
from random import Random

from wingroot.games.bomber import actions as do
from wingroot.games.bomber import raid
from wingroot.games.bomber.game import Bomber
from wingroot.games.bomber.handling import handling
from wingroot.games.bomber.marks import way_home
from wingroot.games.bomber.state import State
from wingroot.games.hexes.flight import LOW, Move, fly
from wingroot.games.hexes.grid import distance


def better_escape(state: State) -> do.Action:
    """A crash-landing is the only chance for men who cannot jump."""
    return do.BaleOut() if len(state.condition.fit) == len(state.crew) else do.CrashLand()


class Veteran:
    def __init__(self, game: Bomber) -> None:
        self.rules = game.rules

    def choose(self, view: State, options: Sequence[do.Action], chance: Random) -> int:
        if view.phase != "move" or len(options) == 1:
            return 0
        if raid.grounded(self.rules, view):
            return options.index(better_escape(view))
        condition, area = view.condition, raid.area(self.rules)
        flying = handling(self.rules, condition)
        outbound = condition.laden and bool(condition.free()) and view.position.hex.row < view.target.row
        if not outbound and do.Jettison() in options:
            return options.index(do.Jettison())
        burning = any(wing.tank_fire for wing in condition.wings)

        def merit(number: int) -> tuple[float, ...]:
            move = options[number]
            if not isinstance(move, Move):
                return (-1,)
            flown = fly(area, flying, view.position, move)
            end = flown.end
            safe = (burning and move.levels < 0) + (condition.oxygen_out and end.level <= LOW)
            if outbound:
                lined_up = not flown.exit and move.all_ahead and end.hex.row < view.target.row
                run = raid.is_run(view, move, flown.entered)
                return run or lined_up, safe, run, -abs(move.levels), -distance(end.hex, view.target)
            moves = 0 if flown.exit == "home" else way_home(flying, end)
            if flown.exit == "astray":
                moves = raid.fuel(self.rules, view) - 1
            return 1, safe, -moves, -abs(move.levels), not flown.exit, -abs(end.facing - 3), -end.hex.row

        return max(range(len(options)), key=merit)
