"""The bots' compiled search. It knows the rules only through arrays that they made, and their geometry."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from wingroot.core.compiling import compiled
from wingroot.core.ruler import advance, bears
from wingroot.games.dogfight.envelope import Floats
from wingroot.games.dogfight.geometry import can_circle, on_table, range_of

# Columns of `fleet`. Its first row is the mover, and the rest are its enemies.
X, Y, COS, SIN, TYPE, STRUCTURE, SKILL, FRONT, REAR, MOVED, WORTH = range(11)
# Columns of `types`; the last four are the tightest turn's end.
MENU_SIZE, TIGHTEST = 0, 1
# `harm[guns, range - skill + BEST_SHOT, structure]` is what a shot is worth, a kill being 1.
BEST_SHOT = 8

OFF_TABLE, NO_ROOM = 100.0, 10.0
# Further off than this, in inches, an enemy's next move makes no difference worth searching for.
CONTACT = 22.0


class Style(NamedTuple):
    """How a bot weighs things, and how hard it thinks."""

    caution: float
    """Harm taken, against harm done."""
    tail: float
    """Being behind the enemy and pointing at him."""
    closing: float
    """Each inch nearer to him."""
    replies: int
    """How many of an unmoved enemy's moves to allow for. The first is straight on."""
    shortlist: int
    """How many of its own best moves to follow into the next round."""
    breadth: int
    """How many moves a side to try in that round."""
    future: float
    """That round, against this one."""


class Sky(NamedTuple):
    width: float
    depth: float
    front_edge: float
    rear_edge: float


Pose = tuple[float, float, float, float]


def _after(pose: Pose, menus: Floats, kind: int, move: int) -> Pose:
    x, y = advance(pose[0], pose[1], pose[2], pose[3], menus[kind, move, 0], menus[kind, move, 1])
    cos, sin = advance(0.0, 0.0, pose[2], pose[3], menus[kind, move, 2], menus[kind, move, 3])
    return x, y, cos, sin


def _shot_values(fleet: Floats, firer: int, target: int, harm: Floats, weight: float, into: Floats) -> None:
    """What `firer`'s front and rear guns are worth against `target` at each range."""
    for inches in range(into.shape[1]):
        row = min(max(inches - int(fleet[firer, SKILL]) + BEST_SHOT, 0), harm.shape[1] - 1)
        column = min(int(fleet[target, STRUCTURE]), harm.shape[2] - 1)
        into[0, inches] = weight * harm[int(fleet[firer, FRONT]), row, column]
        into[1, inches] = weight * harm[int(fleet[firer, REAR]), row, column]


def _exchange(me: Pose, him: Pose, shots: Floats, sky: Sky, tail: float) -> float:
    """The worth to me of a round that ends so: both bursts, and who is behind whom."""
    dx, dy = him[0] - me[0], him[1] - me[1]
    distance = math.sqrt(dx * dx + dy * dy)
    inches = min(range_of(distance), shots.shape[2] - 1)
    value = (
        tail * (dx * (me[2] + him[2]) + dy * (me[3] + him[3])) / (1.0 + distance + 0.08 * distance * distance)
    )
    if bears(dx, dy, distance, me[2], me[3], sky.front_edge):
        value += shots[0, 0, inches]
    if bears(dx, dy, distance, -me[2], -me[3], sky.rear_edge):
        value += shots[0, 1, inches]
    if bears(-dx, -dy, distance, him[2], him[3], sky.front_edge):
        value -= shots[1, 0, inches]
    if bears(-dx, -dy, distance, -him[2], -him[3], sky.rear_edge):
        value -= shots[1, 1, inches]
    return float(value)


def _next_round(
    me: Pose,
    him: Pose,
    mine: int,
    his: int,
    later: float,
    menus: Floats,
    shots: Floats,
    sky: Sky,
    style: Style,
) -> float:
    """The next round's worth. Whoever moves second sees and answers; `later` is my chance of that."""
    his_ends = [_after(him, menus, his, move) for move in range(style.breadth)]
    my_answers = np.full(style.breadth, -OFF_TABLE)
    going_first = -OFF_TABLE
    for move in range(style.breadth):
        end = _after(me, menus, mine, move)
        if not on_table(end[0], end[1], sky.width, sky.depth):
            continue
        worst = OFF_TABLE
        for reply in range(style.breadth):
            value = _exchange(end, his_ends[reply], shots, sky, style.tail)
            worst = min(worst, value)
            my_answers[reply] = max(my_answers[reply], value)
        going_first = max(going_first, worst)
    going_second = OFF_TABLE
    for reply in range(style.breadth):
        going_second = min(going_second, my_answers[reply])
    return max(-1.0, later * going_second + (1 - later) * going_first)


def _best_move(
    fleet: Floats,
    menus: Floats,
    types: Floats,
    harm: Floats,
    errand: Floats,
    leaving: bool,
    sky: Sky,
    style: Style,
) -> int:
    mine = int(fleet[0, TYPE])
    count, enemies = int(types[mine, MENU_SIZE]), len(fleet)
    start = (fleet[0, X], fleet[0, Y], fleet[0, COS], fleet[0, SIN])
    ends = [_after(start, menus, mine, move) for move in range(count)]

    # This round. An enemy who has yet to move will answer each of my moves with his best.
    shots = np.empty((enemies, 2, 2, harm.shape[1]))
    best, rest, nearest = np.full(count, -OFF_TABLE), np.full(count, 0.0), np.full(count, 1e9)
    rivals, rival_ends = [1] * count, [start] * count
    for enemy in range(1, enemies):
        pair = shots[enemy]
        _shot_values(fleet, 0, enemy, harm, fleet[enemy, WORTH], pair[0])
        _shot_values(fleet, enemy, 0, harm, fleet[0, WORTH] * style.caution, pair[1])
        him = (fleet[enemy, X], fleet[enemy, Y], fleet[enemy, COS], fleet[enemy, SIN])
        his = int(fleet[enemy, TYPE])
        replies = [him]
        if not fleet[enemy, MOVED]:
            near = math.hypot(him[0] - start[0], him[1] - start[1]) < CONTACT
            tries = min(style.replies, int(types[his, MENU_SIZE])) if near else 1
            replies = [_after(him, menus, his, move) for move in range(tries)]
        for move in range(count):
            end, worst, answer = ends[move], OFF_TABLE, replies[0]
            for reply in replies:
                value = _exchange(end, reply, pair, sky, style.tail)
                if value < worst:
                    worst, answer = value, reply
            # My guns take one enemy, but any number may fire at me.
            rest[move] += min(0.0, min(worst, best[move])) if enemy > 1 else 0.0
            best[move] = max(best[move], worst)
            gap = math.hypot(replies[0][0] - end[0], replies[0][1] - end[1]) / fleet[enemy, WORTH]
            if gap < nearest[move]:
                nearest[move], rivals[move], rival_ends[move] = gap, enemy, answer

    turn = (
        types[mine, TIGHTEST],
        types[mine, TIGHTEST + 1],
        types[mine, TIGHTEST + 2],
        types[mine, TIGHTEST + 3],
    )
    values = np.full(count, 0.0)
    for move in range(count):
        x, y, cos, sin = ends[move]
        values[move] = best[move] + rest[move] + errand[move] - style.closing * nearest[move]
        if not leaving and not can_circle(x, y, cos, sin, turn, sky.width, sky.depth):
            values[move] -= NO_ROOM if on_table(x, y, sky.width, sky.depth) else OFF_TABLE

    # The next round, for the most promising moves, against the nearest enemy.
    choice, choice_value = 0, -math.inf
    for _ in range(max(1, min(style.shortlist, count))):
        move = 0
        for other in range(count):
            if values[other] > values[move]:
                move = other
        value, rival = values[move], rivals[move]
        values[move] = -math.inf
        if style.shortlist and nearest[move] < CONTACT and not leaving:
            later = min(1.0, max(0.0, 0.5 + (fleet[0, SKILL] - fleet[rival, SKILL]) / 7))
            his = int(fleet[rival, TYPE])
            value += style.future * _next_round(
                ends[move], rival_ends[move], mine, his, later, menus, shots[rival], sky, style
            )
        if value > choice_value:
            choice, choice_value = move, value
    return choice


Search = Callable[[Floats, Floats, Floats, Floats, Floats, bool, Sky, Style], int]


def _entry(stamp: int) -> Search:
    def search(
        fleet: Floats,
        menus: Floats,
        types: Floats,
        harm: Floats,
        errand: Floats,
        leaving: bool,
        sky: Sky,
        style: Style,
    ) -> int:
        return _best_move(fleet, menus, types, harm, errand, leaving, sky, style) + 0 * stamp

    return search


best_move = compiled(
    _entry,
    advance,
    bears,
    can_circle,
    on_table,
    range_of,
    _after,
    _shot_values,
    _next_round,
    _best_move,
    inline=(_exchange,),
)
