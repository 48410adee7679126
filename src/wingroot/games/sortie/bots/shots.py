"""The chance of a shot, from plain numbers, so that the ace's look ahead can compile it."""

import math
from typing import NamedTuple

from wingroot.gamekit.geometry import arc_edge, bears
from wingroot.games.sortie.analysis.odds import flak_chance
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.rules.guns import low_enough_to_strafe, within_levels
from wingroot.games.sortie.rules.to_hit import is_above, is_astern, is_noe, is_within

X, Y, COS, SIN, LEVEL = range(5)
# Tuples, since numba counts references to every row that is taken from an array.
Pose = tuple[float, float, float, float, float]


class Gunnery(NamedTuple):
    """The rules of a shot, with percentages as chances."""

    edge: float
    levels: float
    start: float
    close_share: float
    close: float
    astern_edge: float
    astern: float
    above: float
    noe: float
    flak: float
    depot_x: float


def gunnery(rules: Rules) -> Gunnery:
    table = rules.guns
    return Gunnery(
        edge=arc_edge(table.arc),
        levels=float(table.levels),
        start=table.to_hit / 100,
        close_share=table.close_share / 100,
        close=table.close / 100,
        astern_edge=arc_edge(table.astern_arc),
        astern=table.astern / 100,
        above=table.above / 100,
        noe=table.noe / 100,
        flak=float(flak_chance(rules)),
        depot_x=0.0,
    )


def shot_chance(firer: Pose, target: Pose, reach: float, chance: float, guns: Gunnery) -> float:
    dx, dy = target[X] - firer[X], target[Y] - firer[Y]
    square = dx * dx + dy * dy
    if square > reach * reach or not within_levels(firer[LEVEL], target[LEVEL], guns.levels):
        return 0.0
    distance = math.sqrt(square)
    if not bears(dx, dy, distance, firer[COS], firer[SIN], guns.edge):
        return 0.0
    chance += guns.close * is_within(distance, reach * guns.close_share)
    chance += guns.astern * is_astern(dx, dy, distance, target[COS], target[SIN], guns.astern_edge)
    chance += guns.above * is_above(firer[LEVEL], target[LEVEL])
    return 0.0 if chance < 0 else 1.0 if chance > 1 else chance


def depot_chance(firer: Pose, reach: float, guns: Gunnery) -> float:
    if not low_enough_to_strafe(firer[LEVEL]):
        return 0.0
    dx, dy = guns.depot_x - firer[X], -firer[Y]
    distance = math.sqrt(dx * dx + dy * dy)
    if not is_within(distance, reach) or not bears(dx, dy, distance, firer[COS], firer[SIN], guns.edge):
        return 0.0
    close = guns.close * is_within(distance, reach * guns.close_share)
    return min(1.0, guns.start + close + guns.noe * is_noe(firer[LEVEL]))
