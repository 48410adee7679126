"""How well placed a raider is for its passes at the depot, from any distance, bearing and level.

Coming round takes longer than the ace can look ahead, so this is worked out once for each type, backwards
from the shots. Enemies are left out.
"""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.geometry import advance, nose
from wingroot.games.sortie.bots.shots import COS, LEVEL, SIN, Gunnery, Pose, X, Y, depot_chance
from wingroot.games.sortie.rules import menu
from wingroot.games.sortie.rules.card import EXTREME, HIGH, NOE, PHASES
from wingroot.games.sortie.rules.flying import Limits

Floats = NDArray[np.float64]
# The rings round the depot, which are closer together near it, and the bearings from nose to tail.
RINGS, BEARINGS = 28, 13
# The outermost ring, in phases beyond the guns' reach.
FURTHEST = 4
TURNS = 4
# What a shot is worth a phase later.
DISCOUNT = 0.85
# The hits on the depot that a hit by flak is taken to cost.
FLAK_COST = 1.5


class Passes(NamedTuple):
    radius: float
    hits: Floats
    """To be expected. By whether it has changed level this turn, then level, ring and bearing."""


NO_PASSES = Passes(0.0, np.zeros((1, 1, 1, 1)))


def cell_of(ahead: float, distance: float, radius: float) -> tuple[float, float]:
    """The ring and bearing, with their fractions, of a depot that is so far ahead of the nose."""
    ring = math.sqrt(min(distance / radius, 1.0)) * (RINGS - 1)
    bearing = math.acos(max(-1.0, min(1.0, ahead / (distance + 1e-6)))) / math.pi * (BEARINGS - 1)
    return min(ring, RINGS - 1.000001), min(bearing, BEARINGS - 1.000001)


def hits_to_come(hits: Floats, radius: float, pose: Pose, changed: bool, depot_x: float) -> float:
    dx, dy = depot_x - pose[X], -pose[Y]
    ring, bearing = cell_of(dx * pose[COS] + dy * pose[SIN], math.sqrt(dx * dx + dy * dy), radius)
    spent, level, r, b = int(changed), int(pose[LEVEL]), int(ring), int(bearing)
    out, aft = ring - r, bearing - b
    inner = hits[spent, level, r, b] * (1 - aft) + hits[spent, level, r, b + 1] * aft
    outer = hits[spent, level, r + 1, b] * (1 - aft) + hits[spent, level, r + 1, b + 1] * aft
    return float(inner * (1 - out) + outer * out)


def _spots(radius: float) -> list[tuple[float, float]]:
    """Where the depot is in each cell, for a raider at 0, 0 that faces east."""
    return [
        advance(0, 0, *nose(180 * bearing / (BEARINGS - 1)), radius * (ring / (RINGS - 1)) ** 2, 0)
        for ring in range(RINGS)
        for bearing in range(BEARINGS)
    ]


class _Landings(NamedTuple):
    """The four cells round where each move from each cell ends, and the share of each."""

    cells: NDArray[np.intp]
    shares: Floats

    def best(self, worth: Floats) -> Floats:
        found: Floats = (worth[..., self.cells] * self.shares).sum(axis=-3).max(axis=-2)
        return found


@lru_cache(maxsize=16)
def _landings(allowed: Limits, levels: int, radius: float) -> _Landings:
    spots, ends = _spots(radius), []
    for move in menu.plain_moves(allowed, HIGH):
        if move.levels == levels:
            cos, sin = nose(move.pivot)
            depots = (advance(-move.inches, 0, cos, -sin, x, y) for x, y in spots)
            ends.append([cell_of(x, math.hypot(x, y), radius) for x, y in depots])
    (out, aft), (ring, bearing) = np.modf(np.moveaxis(np.array(ends), -1, 0))
    first = (ring * BEARINGS + bearing).astype(np.intp)
    return _Landings(
        np.array([first, first + 1, first + BEARINGS, first + BEARINGS + 1]),
        np.array([(1 - out) * (1 - aft), (1 - out) * aft, out * (1 - aft), out * aft]),
    )


@lru_cache(maxsize=64)
def passes(limits: tuple[Limits, ...], one_change: bool, reach: float, guns: Gunnery) -> tuple[Passes, ...]:
    """As each phase begins. `limits` are by phase, and `one_change` is for one change of level a turn."""
    radius, levels = reach + FURTHEST * limits[0].level[1], range(NOE, EXTREME + 1)
    spots = _spots(radius)
    chances = [
        [depot_chance((guns.depot_x - x, -y, 1, 0, level), reach, guns) for x, y in spots]
        for level in range(EXTREME + 1)
    ]
    shots = np.maximum(0, np.array(chances) - FLAK_COST * guns.flak)
    hits, found = np.zeros((2, *shots.shape)), [NO_PASSES] * PHASES
    for phase in TURNS * [*reversed(range(PHASES))]:
        allowed, worth = limits[phase], shots + DISCOUNT * hits
        hits = _landings(allowed, 0, radius).best(worth)
        changing = _landings(allowed, 1, radius).best(worth[1])
        for level in levels:
            others = [each for each in levels if 0 < abs(each - level) <= allowed.levels]
            hits[0, level] = np.maximum(hits[0, level], changing[others].max(axis=0))
        if phase == 0 or not one_change:
            hits[1] = hits[0]
        found[phase] = Passes(radius, np.ascontiguousarray(hits).reshape(2, -1, RINGS, BEARINGS))
    return tuple(found)
