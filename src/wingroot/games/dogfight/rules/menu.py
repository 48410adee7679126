"""The moves that `options` offers a bot: a well-spread sample of the legal ones."""

from dataclasses import dataclass
from functools import lru_cache
from math import hypot

import numpy as np

from wingroot.gamekit.geometry import nose
from wingroot.gamekit.ww1.types import Band
from wingroot.games.dogfight.model.actions import Fly
from wingroot.games.dogfight.model.state import Place
from wingroot.games.dogfight.rules.envelope import envelope
from wingroot.games.dogfight.rules.geometry import CIRCLING_MOVES
from wingroot.games.dogfight.rules.handling import Handling
from wingroot.games.dogfight.rules.movement import Move, judge

MOST_MOVES = 128
# How far apart, in inches, two moves count as being when their headings differ by a radian.
HEADING_INCHES = 1.2

End = tuple[float, float, float, float]


@dataclass(frozen=True)
class Menu:
    """The straight move comes first. However the list is cut short, what is left is well spread."""

    actions: tuple[Fly, ...]
    moves: tuple[Move, ...]
    ends: tuple[End, ...]
    """Inches ahead, inches right, and the nose."""
    tightest: End
    """The move that circles in least room."""
    room: float
    """Further than this from every edge, an aircraft can circle whichever way it points."""


@lru_cache(maxsize=256)
def menu_for(handling: Handling) -> Menu:
    actions = tuple(map(Fly, _spread_paths(handling)))
    moves = tuple(judge(handling, action.path) for action in actions)
    ends = tuple((move.ahead, move.right, *nose(move.turned)) for move in moves)
    circling = [at for at, move in enumerate(moves) if move.turned >= 45 and 360 % move.turned == 0]
    tightest = min(circling, key=lambda at: _room(moves[at], round(360 / moves[at].turned)), default=0)
    return Menu(actions, moves, ends, ends[tightest], _room(moves[tightest], CIRCLING_MOVES))


def _spread_paths(handling: Handling) -> list[str]:
    """Each pick is the move least like any so far, and comes with its mirror image."""

    def angles(band: Band, turns: int) -> range:
        step = 15 if turns < 3 else 30 if band.up_to <= 90 else 90
        return range(band.up_to, handling.least_angle(band) - 1, -step)

    moves = envelope(handling, angles, shares=(1, 4, 2, 1))
    turned = np.radians(moves.turned)
    ends = np.stack(
        [moves.ahead, moves.right, HEADING_INCHES * np.cos(turned), HEADING_INCHES * np.sin(turned)]
    )
    gaps = np.full(len(turned), np.inf)
    paths: list[str] = []
    while len(paths) < MOST_MOVES - 1 and gaps.max() > 0:
        row = int(gaps.argmax())
        path = moves.path(row)
        for each, hand in {path.translate(str.maketrans("LR", "RL")): -1, path: 1}.items():
            paths.append(each)
            end = ends[:, row] * (1, hand, 1, hand)
            gaps = np.minimum(gaps, ((ends - end[:, None]) ** 2).sum(axis=0).round(6))
    return paths


def _room(move: Move, times: int) -> float:
    at, furthest = Place(0, 0, 0), 0.0
    for _ in range(times):
        at = move.end(at)
        furthest = max(furthest, hypot(at.x, at.y))
    return round(furthest, 6)
