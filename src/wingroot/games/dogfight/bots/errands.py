"""How much each move of the menu helps a bot with its camera or bombs, and with getting home afterwards."""

from collections.abc import Sequence

import numpy as np

from wingroot.gamekit.geometry import advance, nose
from wingroot.games.dogfight.model.actions import Action, Fly
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules import flying
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import on_table

# In kills: a round saved on the way, the job done, and leaving by the wrong edge.
ROUND, DONE, ASTRAY = 0.6, 2.0, -50.0


def errand(game: Dogfight, view: State, options: Sequence[Action], ends: Floats) -> tuple[Floats, bool]:
    """A worth for each option, and whether it means to leave the table."""
    aircraft, start = view.aircraft[view.mover], view.places[view.mover]
    targets = [each for each in view.targets if aircraft.load == "camera" or not each.bombed]
    facing = nose(start.heading)
    places = np.array(
        [
            (*advance(start.x, start.y, *facing, a, r), *advance(0, 0, *facing, c, s))
            for a, r, c, s in ends.tolist()
        ]
    )
    speed = game.rules.aircraft[aircraft.type].move
    if aircraft.load in ("photograph", "bombed"):
        return _homeward(game, view, places, speed), True
    radius = game.rules.table.target_radius
    rounds = np.min([_rounds_to(places, each.x, each.y, speed, radius) for each in targets], axis=0)
    worth = -ROUND * rounds
    if aircraft.load == "bombs":
        worth[[isinstance(option, Fly) and option.bomb for option in options]] = DONE
    elif (
        flying.photographable(game.rules, view, game.menu(game.handling(view, view.mover)).moves[0])
        is not None
    ):
        worth[0] = DONE
    return worth, False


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


def _homeward(game: Dogfight, view: State, places: Floats, speed: int) -> Floats:
    aircraft, table = view.aircraft[view.mover], view.table
    x, y, cos, sin = places.T
    ways = {
        "west": (x, -cos),
        "east": (table.width - x, cos),
        "north": (y, -sin),
        "south": (table.depth - y, sin),
    }
    barred = flying.enemy_edges(table, aircraft.side) if aircraft.load == "photograph" else set()
    rounds = [
        gap / speed + np.arccos(np.clip(towards, -1, 1)) / (np.pi / 2)
        for edge, (gap, towards) in ways.items()
        if edge not in barred
    ]
    worth: Floats = -ROUND * np.min(rounds, axis=0)
    for at, move in enumerate(game.menu(game.handling(view, view.mover)).moves):
        if not on_table(x[at], y[at], table.width, table.depth):
            safe = flying.fly(game.rules, view, move, False, []).aircraft[view.mover].fate == "home"
            worth[at] = DONE if safe else ASTRAY
    return worth
