"""How much each move of the menu helps a bot with its camera or bombs, or with getting home."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

import numpy as np

from wingroot.gamekit.geometry import advance, nose
from wingroot.gamekit.ww1.lines import Lines, break_off_odds
from wingroot.games.dogfight.bots import stakes
from wingroot.games.dogfight.model.actions import Action, Fly
from wingroot.games.dogfight.model.setup import Edge
from wingroot.games.dogfight.model.state import State, Target
from wingroot.games.dogfight.rules import flying
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import on_table
from wingroot.games.dogfight.rules.handling import Handling
from wingroot.games.dogfight.rules.menu import menu_for

# In kills: a round saved on the way, the job done, getting home, and leaving by the wrong edge.
ROUND, DONE, HOME, ASTRAY = 0.6, 2.0, 20.0, -50.0
# In kills: getting away. And how much the way home counts, to one who hopes not to have to fly it.
ESCAPE, RETREAT = 1.5, 0.1
EDGES: tuple[Edge, ...] = ("west", "east", "north", "south")


def ways_home(game: Dogfight, view: State) -> list[Edge]:
    """The edges that the mover means to leave by, if any."""
    aircraft = view.aircraft[view.mover]
    if aircraft.load == "photograph":
        return [edge for edge in EDGES if edge not in flying.enemy_edges(view.table, aircraft.side)]
    return list(EDGES) if aircraft.load == "bombed" or stakes.goes_home_ahead(game.rules, view) else []


def to_target(game: Dogfight, view: State, options: Sequence[Action]) -> Floats:
    handling = game.handling(view, view.mover)
    moves, places = game.menu(handling).moves, _ends(game, view)
    wanted, radius = _best_targets(game, view, handling.move), game.rules.table.target_radius
    rounds = [_rounds_to(places, each.x, each.y, handling.move, radius) for each in wanted]
    worth: Floats = -ROUND * np.min(rounds, axis=0)
    if view.aircraft[view.mover].load == "bombs":
        bombing = [at for at, option in enumerate(options) if isinstance(option, Fly) and option.bomb]
        struck = {at: flying.bombable(game.rules, view, moves[at]) for at in bombing}
    else:
        struck = {0: flying.photographable(game.rules, view, moves[0])}
    for at, target in struck.items():
        if target is not None:
            worth[at] = DONE if view.targets[target] in wanted else worth[at] - DONE
    return worth


def homeward(game: Dogfight, view: State, edges: Sequence[Edge]) -> Floats:
    table, handling = view.table, game.handling(view, view.mover)
    x, y, cos, sin = _ends(game, view).T
    ways = {
        "west": (x, -cos),
        "east": (table.width - x, cos),
        "north": (y, -sin),
        "south": (table.depth - y, sin),
    }
    rounds = [
        gap / handling.move + np.arccos(np.clip(towards, -1, 1)) / (np.pi / 2)
        for edge, (gap, towards) in ways.items()
        if edge in edges
    ]
    worth: Floats = -ROUND * np.min(rounds, axis=0)
    photograph = view.aircraft[view.mover].load == "photograph"
    for at, (move, end_x, end_y) in enumerate(
        zip(game.menu(handling).moves, x.tolist(), y.tolist(), strict=True)
    ):
        if not on_table(end_x, end_y, table.width, table.depth):
            lost = (
                photograph
                and flying.fly(game.rules, view, move, False, []).aircraft[view.mover].fate != "home"
            )
            worth[at] = ASTRAY if lost else HOME
    return worth


def away(game: Dogfight, view: State, lines: Lines) -> Floats:
    """For a pilot who is breaking off: the better odds of his own side, and after that the way home."""
    side = view.aircraft[view.mover].side
    odds = [float(break_off_odds(lines, own_side)) for own_side in (False, True)]
    chances = [odds[flying.on_own_side(view.table, side, x)] for x in _ends(game, view)[:, 0].tolist()]
    worth: Floats = ESCAPE * np.array(chances) + RETREAT * homeward(game, view, [view.table.edges[side]])
    return worth


def _ends(game: Dogfight, view: State) -> Floats:
    """A row for each move: x, y and the nose."""
    start = view.places[view.mover]
    facing = nose(start.heading)
    ahead, right, cos, sin = _menu_ends(game.handling(view, view.mover))
    return np.array([*advance(start.x, start.y, *facing, ahead, right), *advance(0, 0, *facing, cos, sin)]).T


@lru_cache(maxsize=256)
def _menu_ends(handling: Handling) -> Floats:
    return np.array(menu_for(handling).ends).T


def _best_targets(game: Dogfight, view: State, speed: int) -> list[Target]:
    """The richest of those that can be reached before the round limit."""
    aircraft, at = view.aircraft[view.mover], view.places[view.mover]
    reach = speed * (stakes.rounds_to_come(game.rules, view) + 1) + game.rules.table.target_radius
    targets = stakes.open_targets(view, aircraft)
    targets = [each for each in targets if hypot(each.x - at.x, each.y - at.y) <= reach] or targets
    points = [stakes.task_points(game.rules, aircraft, each) for each in targets]
    return [each for each, worth in zip(targets, points, strict=True) if worth == max(points)]


def _rounds_to(places: Floats, x: float, y: float, speed: int, radius: float) -> Floats:
    """About how many moves it takes from each place to fly straight over a point."""
    dx, dy = x - places[:, 0], y - places[:, 1]
    ahead, aside = dx * places[:, 2] + dy * places[:, 3], np.abs(dy * places[:, 2] - dx * places[:, 3])
    distance = np.hypot(dx, dy)
    lined_up = (ahead > 0) & (aside < radius) | (distance < radius)
    rounds: Floats = np.maximum(distance - radius, speed) / speed + np.where(
        lined_up, 0, 0.5 + np.arctan2(aside, ahead) / (np.pi / 2)
    )
    return rounds
