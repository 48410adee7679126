"""The ace's look ahead, compiled: this phase's exchange of fire and the next one's, in expected points.

Each enemy is met as a duel of its own, in which whoever moves second has seen the other's move.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wingroot.gamekit.geometry import advance, bears
from wingroot.gamekit.jit import cells, compiled
from wingroot.games.sortie.bots.passes import NO_PASSES, Floats, Passes, cell_of, hits_to_come
from wingroot.games.sortie.bots.shots import COS, LEVEL, SIN, Gunnery, Pose, X, Y, depot_chance, shot_chance
from wingroot.games.sortie.bots.tactics import Style
from wingroot.games.sortie.rules.card import EXTREME, NOE
from wingroot.games.sortie.rules.guns import low_enough_to_strafe, within_levels
from wingroot.games.sortie.rules.to_hit import is_above, is_astern, is_noe, is_within

# After a pose, what it is worth in all and at the depot. A step is a move, its pivot a cosine and sine.
VALUE, STRAFE = LEVEL + 1, LEVEL + 2
TURN_COS, TURN_SIN, INCHES, LEVELS = range(4)


class Flyer(NamedTuple):
    """An aircraft's figures. Its two chances are before range, aspect and height are counted."""

    reach: float
    next_reach: float
    steps: float
    next_steps: float
    one_change: float
    """1 if a change of level in this phase rules out another in the next."""
    speed: float
    worth: float
    """Of a hit on it."""
    strafes: float
    """What a hit on the depot is worth to it, or 0 if it may not try."""
    poorest: float
    """The least chance at the depot for which it risks the flak."""
    to_be_hit: float
    """By the mover."""
    to_hit: float
    """The mover."""


class Aim(NamedTuple):
    x: float
    y: float
    lowest: float
    highest: float
    """Where to make for, and between what levels."""
    second: float
    """The chance of moving second in the next phase, at an enemy's own level."""


def _pose(poses: Floats, at: int) -> Pose:
    return poses[at, X], poses[at, Y], poses[at, COS], poses[at, SIN], poses[at, LEVEL]


def _flyer(figures: Floats, at: int) -> Flyer:
    row = cells(figures[at])
    return Flyer(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9], row[10])


def _fly(start: Pose, steps: Floats, count: float, level_only: bool, ends: Floats) -> int:
    """Fills `ends` with where the legal steps lead, and says how many there are."""
    found = 0
    for at in range(int(count)):
        change = steps[at, LEVELS]
        # A lone step is a take-off or a landing, which may touch the ground.
        if count > 1 and change and (level_only or not NOE <= start[LEVEL] + change <= EXTREME):
            continue
        cos, sin = advance(0.0, 0.0, start[COS], start[SIN], steps[at, TURN_COS], steps[at, TURN_SIN])
        ends[found, X], ends[found, Y] = advance(start[X], start[Y], cos, sin, steps[at, INCHES], 0.0)
        ends[found, COS], ends[found, SIN], ends[found, LEVEL] = cos, sin, start[LEVEL] + change
        found += 1
    return found


def _strafe(pose: Pose, reach: float, flyer: Flyer, guns: Gunnery) -> float:
    """The points in a shot at the depot, less those in the flak."""
    chance = depot_chance(pose, reach, guns) if flyer.strafes else 0.0
    return max(0.0, chance * flyer.strafes - guns.flak * flyer.worth) if chance >= flyer.poorest else 0.0


def _phases_from(pose: Pose, x: float, y: float, flyer: Flyer, turning: float) -> float:
    """About how long it is from a shot at a point. `turning` is the time for a right angle."""
    dx, dy = x - pose[X], y - pose[Y]
    distance = math.sqrt(dx * dx + dy * dy) + 1e-9
    facing, gap = (dx * pose[COS] + dy * pose[SIN]) / distance, distance - flyer.next_reach
    return max(gap, -0.3 * gap) / flyer.speed + turning * (1 - facing)


def _nearness(pose: Pose, own: Flyer, aim: Aim, style: Style) -> float:
    levels = max(0.0, pose[LEVEL] - aim.highest, aim.lowest - pose[LEVEL])
    return -style.pull * _phases_from(pose, aim.x, aim.y, own, style.turning) - style.height * levels


def _with_detours(
    replies: Floats, count: int, reach: float, foe: Flyer, guns: Gunnery, style: Style
) -> list[tuple[Pose, float]]:
    """Each reply, and what it gives up of the enemy's attack on the depot."""
    best = -1e9
    for at in range(count):
        reply = _pose(replies, at)
        replies[at, VALUE] = _strafe(reply, reach, foe, guns)
        if foe.strafes:
            replies[at, VALUE] -= style.intent * _phases_from(reply, guns.depot_x, 0.0, foe, 0.5)
        best = max(best, replies[at, VALUE])
    return [(_pose(replies, at), best - replies[at, VALUE]) for at in range(count)]


def _advantage(pose: Pose, enemy: Pose, scale: float, style: Style) -> float:
    """What it is worth to be left near an enemy, behind it and above it. That fades beyond `scale` inches."""
    dx, dy = (enemy[X] - pose[X]) / scale, (enemy[Y] - pose[Y]) / scale
    behind = dx * (pose[COS] + enemy[COS]) + dy * (pose[SIN] + enemy[SIN])
    above = (pose[LEVEL] > enemy[LEVEL]) - 1.0 * (pose[LEVEL] < enemy[LEVEL])
    return (style.behind * behind + style.above * above - style.room) / (1 + dx * dx + dy * dy)


def _next_duel(
    ends: Floats,
    count: int,
    own: Flyer,
    replies: list[tuple[Pose, float]],
    foe: Flyer,
    second: float,
    guns: Gunnery,
    style: Style,
    answers: Floats,
) -> float:
    """Between what it comes to against the enemy's best move, and against any. A reply has its detour."""
    as_first, ways = -1e9, len(replies)
    for theirs in range(ways):
        answers[theirs] = -1e9
    speed, furthest = own.speed, max(own.next_reach * own.next_reach, foe.next_reach * foe.next_reach)
    # Nearly all of the time goes here, so the loop spares plain Python every call that it can.
    for mine in range(count):
        end, strafe, alone = _pose(ends, mine), ends[mine, STRAFE], ends[mine, VALUE]
        x, y, worst, total = end[X], end[Y], 1e9, 0.0
        for theirs in range(ways):
            reply, detour = replies[theirs]
            dx, dy, value = reply[X] - x, reply[Y] - y, alone
            if dx * dx + dy * dy <= furthest:
                gives = foe.worth * shot_chance(end, reply, own.next_reach, foe.to_be_hit, guns)
                value += gives - strafe if gives > strafe else 0.0
                value -= own.worth * shot_chance(reply, end, foe.next_reach, foe.to_hit, guns)
            value += _advantage(end, reply, speed, style)
            if value + detour < worst:
                worst = value + detour
            if value > answers[theirs]:
                answers[theirs] = value
            total += value
        as_first = max(as_first, worst + style.hope * (total / ways - worst))
    worst, total = 1e9, 0.0
    for theirs in range(ways):
        worst, total = min(worst, answers[theirs] + replies[theirs][1]), total + answers[theirs]
    return second * (worst + style.hope * (total / ways - worst)) + (1 - second) * as_first


def _answer(
    pose: Pose,
    own: Flyer,
    strafe: float,
    replies: list[tuple[Pose, float]],
    foe: Flyer,
    guns: Gunnery,
    style: Style,
) -> tuple[int, float, float]:
    """The enemy's best reply; and what a shot at it adds and its own costs, between that and any reply."""
    best, least, gain, loss, gains, losses = 0, 1e9, 0.0, 0.0, 0.0, 0.0
    for at in range(len(replies)):
        reply, detour = replies[at]
        gives = max(0.0, foe.worth * shot_chance(pose, reply, own.reach, foe.to_be_hit, guns) - strafe)
        takes = own.worth * shot_chance(reply, pose, foe.reach, foe.to_hit, guns)
        gains, losses = gains + gives, losses + takes
        value = gives - takes + detour
        if not foe.strafes:
            # Other things being equal, it closes in and gets on top.
            value += 0.05 * _phases_from(reply, pose[X], pose[Y], foe, 0.5)
            value += _advantage(pose, reply, own.speed, style)
        if value < least:
            best, least, gain, loss = at, value, gives, takes
    rest = style.doubt / len(replies)
    return best, (1 - style.doubt) * gain + rest * gains, (1 - style.doubt) * loss + rest * losses


def _rate(
    poses: Floats,
    figures: Floats,
    steps: Floats,
    passes: Passes,
    guns: Gunnery,
    aim: Aim,
    style: Style,
    merits: Floats,
) -> None:
    """Aircraft 0 is the mover. `steps` is by aircraft, then this phase or the next."""
    poses, most = cells(poses), steps.shape[2]
    ends, replies, answers = cells(np.empty((most, 7))), cells(np.empty((most, 6))), cells(np.empty(most))
    flyers, now = [_flyer(figures, each) for each in range(len(poses))], []
    for each, flyer in enumerate(flyers):
        ways = _fly(_pose(poses, each), cells(steps[each, 0]), flyer.steps, False, replies)
        now.append(_with_detours(replies, ways, flyer.reach, flyer, guns, style))
    # Each enemy's last reply, and its moves after that. It often gives the same reply to the next move.
    replied, later = [-1] * len(flyers), now.copy()
    own, own_steps, hits = flyers[0], cells(steps[0, 1]), cells(passes.hits)
    for move in range(len(merits)):
        pose, alone = now[0][move][0], -1e9
        spent = own.one_change > 0 and pose[LEVEL] != poses[0, LEVEL]
        count = _fly(pose, own_steps, own.next_steps, spent, ends)
        for at in range(count):
            end = _pose(ends, at)
            ends[at, STRAFE] = _strafe(end, own.next_reach, own, guns)
            ends[at, VALUE] = ends[at, STRAFE] + _nearness(end, own, aim, style)
            if passes.radius:
                changed = spent or end[LEVEL] != pose[LEVEL]
                to_come = hits_to_come(hits, passes.radius, end, changed, guns.depot_x)
                ends[at, VALUE] += style.passes * own.strafes * to_come
            alone = max(alone, ends[at, VALUE])
        strafe, shot, rest = _strafe(pose, own.reach, own, guns), 0.0, style.later * alone
        for each in range(1, len(poses)):
            foe = flyers[each]
            best, gain, loss = _answer(pose, own, strafe, now[each], foe, guns, style)
            there, shot, rest = now[each][best][0], max(shot, gain), rest - loss
            span = own.speed + foe.speed + max(own.next_reach, foe.next_reach)
            if foe.next_steps and math.hypot(there[X] - pose[X], there[Y] - pose[Y]) <= span:
                if best != replied[each]:
                    spent = foe.one_change > 0 and there[LEVEL] != poses[each, LEVEL]
                    ways = _fly(there, cells(steps[each, 1]), foe.next_steps, spent, replies)
                    later[each] = _with_detours(replies, ways, foe.next_reach, foe, guns, style)
                    replied[each] = best
                # The higher of the two moves later (S17).
                second = aim.second if pose[LEVEL] == there[LEVEL] else 1.0 * (pose[LEVEL] > there[LEVEL])
                duel = _next_duel(ends, count, own, later[each], foe, second, guns, style, answers)
                rest += style.duel * (duel - alone)
        merits[move] = strafe + shot + rest + style.now * _nearness(pose, own, aim, style)


Rate = Callable[[Floats, Floats, Floats, Passes, Gunnery, Aim, Style, Floats], int]


def _entry(stamp: int) -> Rate:
    def rate(
        poses: Floats,
        figures: Floats,
        steps: Floats,
        passes: Passes,
        guns: Gunnery,
        aim: Aim,
        style: Style,
        merits: Floats,
    ) -> int:
        _rate(poses, figures, steps, passes, guns, aim, style, merits)
        return stamp

    return rate


_compiled = compiled(
    _entry,
    *(advance, bears, _nearness, _next_duel, _answer, _with_detours, _fly, _rate, _strafe, _phases_from),
    *(within_levels, low_enough_to_strafe, is_above, is_astern, is_noe, is_within, depot_chance),
    inline=(_pose, _flyer, shot_chance, _advantage, hits_to_come, cell_of),
)


def rate(
    poses: Sequence[Pose],
    flyers: Sequence[Flyer],
    plans: Sequence[Sequence[Floats]],
    passes: Passes,
    guns: Gunnery,
    aim: Aim,
    style: Style,
) -> Floats:
    """The merit of each of the mover's steps. It is first in each list; a plan has two phases' steps."""
    steps = np.empty((len(plans), 2, max(len(each) for plan in plans for each in plan), 4))
    for row, (now, then) in enumerate(plans):
        steps[row, 0, : len(now)], steps[row, 1, : len(then)] = now, then
    merits = np.empty(len(plans[0][0]))
    _compiled(
        np.array(poses, float),
        np.array(flyers, float),
        steps,
        passes,
        guns,
        Aim(*map(float, aim)),
        Style(*map(float, style)),
        merits,
    )
    return merits


def warm_up(guns: Gunnery) -> None:
    """Compiles the look ahead, so that no move has to wait for that."""
    none = np.empty((0, 4))
    rate(
        [(0, 0, 1, 0, NOE)],
        [Flyer(*[0.0] * len(Flyer._fields))],
        [(none, none)],
        NO_PASSES,
        guns,
        Aim(*[0.0] * 5),
        Style(),
    )
