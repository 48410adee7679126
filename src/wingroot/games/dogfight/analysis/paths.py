"""Where an aircraft can end up, and a legal path to the place that a player points at."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, permutations
from math import cos, inf, radians, sin

import numpy as np

from wingroot.gamekit.ww1.types import Band
from wingroot.games.dogfight.rules.envelope import Envelope, envelope, least_straights, path_of
from wingroot.games.dogfight.rules.handling import Handling

# What each turn adds to a path's miss (square inches), so that the plainer of two like paths wins.
TURN_PENALTY = 0.004
OUTLINE_DEGREES = 5

Plan = tuple[list[float], list[float]]
Outline = list[tuple[float, float]]


@lru_cache(maxsize=24)
def _fine_envelope(handling: Handling) -> Envelope:
    nimble = handling.move > 8  # it can afford so many runs of turns that each must be sampled thinly

    def angles(band: Band, turns: int) -> list[float]:
        count = (45, 6, 2)[turns - 1] if nimble else (45, 12, 5)[turns - 1]
        steps: list[float] = np.linspace(handling.least_angle(band), band.up_to, count).round().tolist()
        return steps

    return envelope(handling, angles, shares=(1, 20, 4, 2))


@lru_cache(maxsize=24)
def reach(handling: Handling) -> list[Outline]:
    """Outlines of (ahead, right), one for each distance that is left to fly once turns are paid for."""
    moves = _fine_envelope(handling)
    flown = moves.straights.sum(axis=1).round()
    radii = np.hypot(moves.ahead, moves.right)
    sectors = (np.degrees(np.arctan2(moves.right, moves.ahead)) / OUTLINE_DEGREES).round()
    outlines = []
    for inches in np.unique(flown):
        rows = np.flatnonzero(flown == inches)
        rows = rows[np.lexsort((radii[rows], sectors[rows]))]
        firsts = np.unique(sectors[rows], return_index=True)[1]
        nearest, furthest = rows[firsts], rows[np.append(firsts[1:], len(rows)) - 1]
        rim = np.concatenate([furthest, nearest[::-1]])
        outlines.append(
            list(zip(moves.ahead[rim].round(2).tolist(), moves.right[rim].round(2).tolist(), strict=True))
        )
    return outlines


def nearest_path(handling: Handling, ahead: float, right: float, turned: float, heading_weight: float) -> str:
    """The legal move that ends nearest a place and heading.

    `heading_weight` weighs a radian against an inch.
    """
    moves = _fine_envelope(handling)

    def miss(plan: Plan) -> float:
        straights, turns = plan
        x, y, heading = straights[0], 0.0, 0.0
        for turn, straight in zip(turns, straights[1:], strict=True):
            heading += turn
            x, y = x + straight * cos(radians(heading)), y + straight * sin(radians(heading))
        off = radians((heading - turned + 180) % 360 - 180)
        return (x - ahead) ** 2 + (y - right) ** 2 + heading_weight * off * off + TURN_PENALTY * len(turns)

    off = np.radians((moves.turned - turned + 180) % 360 - 180)
    apart = (moves.ahead - ahead) ** 2 + (moves.right - right) ** 2
    # The sample's headings are coarse, so the move nearest in place may prove best once it is nudged.
    misses = [apart + weight * off * off for weight in {heading_weight, min(heading_weight, 4)}]
    counts = np.count_nonzero(moves.turns, axis=1)
    plans = []
    rows = {int(np.where(counts == n, each, np.inf).argmin()) for n in np.unique(counts) for each in misses}
    for row in sorted(rows):
        count = int(counts[row])
        plan = moves.straights[row, : count + 1].tolist(), moves.turns[row, :count].tolist()
        for stride in (4, 1):
            while (
                miss(nudged := min(_nudges(handling, plan, stride), key=miss, default=plan))
                < miss(plan) - 1e-9
            ):
                plan = nudged
        plans.append(plan)
    return path_of(*min(plans, key=miss))


def _nudges(handling: Handling, plan: Plan, stride: int) -> Iterator[Plan]:
    """Legal moves that differ by `stride` degrees or tenths of an inch, and cost the same."""
    straights, turns = plan
    least = least_straights(handling, len(turns))
    bands = [next(band for band in handling.bands if band.over < abs(turn) <= band.up_to) for turn in turns]
    for giver, taker in permutations(range(len(straights)), 2):
        moved = list(straights)
        moved[giver], moved[taker] = (
            round(moved[giver] - stride / 10, 1),
            round(moved[taker] + stride / 10, 1),
        )
        if moved[giver] >= least[giver]:
            yield moved, turns
    # One turn alone, or two against each other, which shifts the end without swinging the nose.
    for which in (*combinations(range(len(turns)), 1), *combinations(range(len(turns)), 2)):
        for change in (stride, -stride):
            swung = list(turns)
            for at, sign in zip(which, (1, -1), strict=False):
                swung[at] += sign * change
            if sum(map(abs, swung)) <= (handling.most_turning or inf) and all(
                swung[at] * turns[at] > 0
                and handling.least_angle(bands[at]) <= abs(swung[at]) <= bands[at].up_to
                for at in which
            ):
                yield straights, swung
