"""What a position between two aircraft is worth, now and a round ahead. The search compiles all this."""

import math
from typing import NamedTuple

from wingroot.gamekit.geometry import advance, bears
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.geometry import on_table, range_of

OFF_TABLE = 100.0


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


def after(pose: Pose, menus: Floats, kind: int, move: int) -> Pose:
    x, y = advance(pose[0], pose[1], pose[2], pose[3], menus[kind, move, 0], menus[kind, move, 1])
    cos, sin = advance(0.0, 0.0, pose[2], pose[3], menus[kind, move, 2], menus[kind, move, 3])
    return x, y, cos, sin


def exchange(me: Pose, him: Pose, shots: Floats, sky: Sky, tail: float) -> float:
    """The worth to me of a round that ends so: both bursts, and who is behind whom."""
    dx, dy = him[0] - me[0], him[1] - me[1]
    distance = math.sqrt(dx * dx + dy * dy)
    inches = min(range_of(distance), shots.shape[2] - 1)
    value = (
        tail * (dx * (me[2] + him[2]) + dy * (me[3] + him[3])) / (1.0 + distance + 0.08 * distance * distance)
    )
    # Multiplying by each arc's truth spares the processor four branches that it cannot foresee.
    value += shots[0, 0, inches] * bears(dx, dy, distance, me[2], me[3], sky.front_edge)
    value += shots[0, 1, inches] * bears(dx, dy, distance, -me[2], -me[3], sky.rear_edge)
    value -= shots[1, 0, inches] * bears(-dx, -dy, distance, him[2], him[3], sky.front_edge)
    value -= shots[1, 1, inches] * bears(-dx, -dy, distance, -him[2], -him[3], sky.rear_edge)
    return float(value)


def next_round(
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
    his_ends = [after(him, menus, his, move) for move in range(style.breadth)]
    my_ends = [after(me, menus, mine, move) for move in range(style.breadth)]
    my_ends = [end for end in my_ends if on_table(end[0], end[1], sky.width, sky.depth)]
    if not my_ends:
        return -1.0
    # A move is dropped once an answer shows it no better than another. That answer is then tried first.
    going_first = -OFF_TABLE
    for end in my_ends:
        worst = OFF_TABLE
        for at in range(len(his_ends)):
            worst = min(worst, exchange(end, his_ends[at], shots, sky, style.tail))
            if worst <= going_first:
                his_ends[0], his_ends[at] = his_ends[at], his_ends[0]
                break
        going_first = max(going_first, worst)
    going_second = OFF_TABLE
    for end in his_ends:
        best = -OFF_TABLE
        for at in range(len(my_ends)):
            best = max(best, exchange(my_ends[at], end, shots, sky, style.tail))
            if best >= going_second:
                my_ends[0], my_ends[at] = my_ends[at], my_ends[0]
                break
        going_second = min(going_second, best)
    return max(-1.0, later * going_second + (1 - later) * going_first)
