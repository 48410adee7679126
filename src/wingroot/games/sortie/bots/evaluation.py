"""The ace's look ahead, compiled: this phase's exchange of fire and the next one's, in expected points.

Each enemy is met as a duel of its own, in which whoever moves second has seen the other's move.
"""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.geometry import advance, bears
from wingroot.gamekit.jit import compiled
from wingroot.games.sortie.rules.card import EXTREME, NOE
from wingroot.games.sortie.rules.guns import low_enough_to_strafe, within_levels

Floats = NDArray[np.float64]
# A pose, with what it is worth in all and at the depot. A step is a move, its pivot a cosine and sine.
X, Y, COS, SIN, LEVEL, VALUE, STRAFE = range(7)
TURN_COS, TURN_SIN, INCHES, LEVELS = range(4)
# An aircraft's figures, for this phase and the next: its guns' reach, its number of steps, and how far to
# trust what is foreseen of it. Then what a shot at it is worth, and its phase move.
REACH, NEXT_REACH, STEPS, NEXT_STEPS, TRUST, NEXT_TRUST, WORTH, SPEED = range(8)
# The aim: where to make for, how keenly, what a shot at a depot there is worth, the guns' arc, the chance
# of moving second in the next phase, how much that phase counts, and the levels that guns reach.
GOAL_X, GOAL_Y, GOAL_LEVEL, PULL, DEPOT, EDGE, SECOND, LATER, GUN_LEVELS = range(9)
# Tuples, since numba counts references to every row that is taken from an array.
Pose = tuple[float, float, float, float, float]
Row = tuple[float, float, float, float, float, float, float, float]
Aim = tuple[float, float, float, float, float, float, float, float, float]


def _pose(poses: Floats, at: int) -> Pose:
    return poses[at, X], poses[at, Y], poses[at, COS], poses[at, SIN], poses[at, LEVEL]


def _row(row: Floats) -> Row:
    return row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7]


def _aim(row: Floats) -> Aim:
    return row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8]


def _fly(start: Pose, steps: Floats, count: int, ends: Floats) -> None:
    for at in range(count):
        cos, sin = advance(0.0, 0.0, start[COS], start[SIN], steps[at, TURN_COS], steps[at, TURN_SIN])
        ends[at, X], ends[at, Y] = advance(start[X], start[Y], cos, sin, steps[at, INCHES], 0.0)
        ends[at, COS], ends[at, SIN], ends[at, LEVEL] = cos, sin, start[LEVEL] + steps[at, LEVELS]


def _sees(pose: Pose, x: float, y: float, reach: float, edge: float) -> bool:
    dx, dy = x - pose[X], y - pose[Y]
    square = dx * dx + dy * dy
    return square <= reach * reach and bears(dx, dy, math.sqrt(square), pose[COS], pose[SIN], edge)


def _shoots(firer: Pose, target: Pose, reach: float, aim: Aim) -> bool:
    return within_levels(firer[LEVEL], target[LEVEL], aim[GUN_LEVELS]) and _sees(
        firer, target[X], target[Y], reach, aim[EDGE]
    )


def _strafe(pose: Pose, reach: float, aim: Aim) -> float:
    return (
        aim[DEPOT]
        if low_enough_to_strafe(pose[LEVEL]) and _sees(pose, aim[GOAL_X], aim[GOAL_Y], reach, aim[EDGE])
        else 0.0
    )


def _nearness(pose: Pose, own: Row, aim: Aim) -> float:
    """A penalty that grows with the phases that it is from a shot at the goal."""
    dx, dy = aim[GOAL_X] - pose[X], aim[GOAL_Y] - pose[Y]
    distance = math.sqrt(dx * dx + dy * dy) + 1e-9
    facing = (dx * pose[COS] + dy * pose[SIN]) / distance
    too_high = max(0.0, abs(pose[LEVEL] - aim[GOAL_LEVEL]) - 1)
    return -aim[PULL] * (
        max(distance - own[REACH], 0.3 * (own[REACH] - distance)) / own[SPEED]
        + 0.3 * (1 - facing)
        + 0.8 * too_high
    )


def _next_duel(ends: Floats, own: Row, replies: Floats, foe: Row, aim: Aim) -> float:
    as_first, as_second, count = -1e9, 1e9, int(foe[NEXT_STEPS])
    for theirs in range(count):
        replies[theirs, VALUE] = -1e9
    for mine in range(len(ends)):
        end, worst, gain = _pose(ends, mine), 1e9, max(0.0, foe[WORTH] - ends[mine, STRAFE])
        for theirs in range(count):
            reply, value = _pose(replies, theirs), ends[mine, VALUE]
            if _shoots(end, reply, own[NEXT_REACH], aim):
                value += gain
            if _shoots(reply, end, foe[NEXT_REACH], aim):
                value -= own[WORTH]
            worst, replies[theirs, VALUE] = min(worst, value), max(replies[theirs, VALUE], value)
        as_first = max(as_first, worst)
    for theirs in range(count):
        as_second = min(as_second, replies[theirs, VALUE])
    return aim[SECOND] * as_second + (1 - aim[SECOND]) * as_first


def _answer(
    pose: Pose, own: Row, strafe: float, replies: Floats, foe: Row, aim: Aim
) -> tuple[int, float, float]:
    """The enemy's best reply, what a shot at it then adds, and what its own shot costs."""
    best, gain, loss = 0, 1e9, 0.0
    for at in range(int(foe[STEPS])):
        reply = _pose(replies, at)
        gives = max(0.0, foe[WORTH] - strafe) if _shoots(pose, reply, own[REACH], aim) else 0.0
        takes = own[WORTH] if _shoots(reply, pose, foe[REACH], aim) else 0.0
        if gives - takes < gain - loss:
            best, gain, loss = at, gives, takes
    return best, gain, loss


def _rate(poses: Floats, figures: Floats, steps: Floats, aims: Floats, merits: Floats) -> None:
    """Aircraft 0 is the mover. `steps` is by aircraft, then this phase or the next."""
    own, aim, most = _row(figures[0]), _aim(aims), steps.shape[2]
    now, replies = np.empty((len(poses), most, 5)), np.empty((most, 6))
    for each in range(len(poses)):
        _fly(_pose(poses, each), steps[each, 0], int(figures[each, STEPS]), now[each])
    ends = np.empty((int(own[NEXT_STEPS]), 7))
    for move in range(len(merits)):
        pose, alone = _pose(now[0], move), -1e9
        _fly(pose, steps[0, 1], len(ends), ends)
        for at in range(len(ends)):
            ends[at, STRAFE] = _strafe(_pose(ends, at), own[NEXT_REACH], aim)
            ends[at, VALUE] = ends[at, STRAFE] + _nearness(_pose(ends, at), own, aim)
            if not NOE <= ends[at, LEVEL] <= EXTREME:
                ends[at, VALUE] = -1e6
            alone = max(alone, ends[at, VALUE])
        strafe, shot, rest = _strafe(pose, own[REACH], aim), 0.0, aim[LATER] * alone
        for each in range(1, len(poses)):
            foe = _row(figures[each])
            best, gain, loss = _answer(pose, own, strafe, now[each], foe, aim)
            there, shot, rest = _pose(now[each], best), max(shot, gain), rest - foe[TRUST] * loss
            span = own[SPEED] + foe[SPEED] + max(own[NEXT_REACH], foe[NEXT_REACH])
            if foe[NEXT_STEPS] and math.hypot(there[X] - pose[X], there[Y] - pose[Y]) <= span:
                _fly(there, steps[each, 1], int(foe[NEXT_STEPS]), replies)
                rest += foe[NEXT_TRUST] * (_next_duel(ends, own, replies, foe, aim) - alone)
        merits[move] = strafe + shot + rest + 0.1 * _nearness(pose, own, aim)


Rate = Callable[[Floats, Floats, Floats, Floats, Floats], int]


def _entry(stamp: int) -> Rate:
    def rate(poses: Floats, figures: Floats, steps: Floats, aim: Floats, merits: Floats) -> int:
        _rate(poses, figures, steps, aim, merits)
        return stamp

    return rate


rate = compiled(
    _entry,
    advance,
    bears,
    _nearness,
    _next_duel,
    _answer,
    _fly,
    _rate,
    inline=(_pose, _row, _aim, _sees, _shoots, _strafe, within_levels, low_enough_to_strafe),
)


def warm_up() -> None:
    """Compiles the look ahead, so that no move has to wait for that."""
    rate(np.zeros((1, 5)), np.zeros((1, 8)), np.zeros((1, 2, 1, 4)), np.zeros(9), np.empty(0))
