"""What a position between two aircraft is worth, now and a round ahead. The search compiles all this."""

import math
from typing import NamedTuple

from wingroot.gamekit.geometry import advance, bears
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.geometry import on_table, range_of

OFF_TABLE = 100.0
# `shots[firer, guns, range]` is what a burst is worth. The firer is 0 for me, and 1 for him.
FRONT_GUNS, HEAD_ON, REAR_GUNS = range(3)


class Style(NamedTuple):
    """How a bot weighs things, and how hard it thinks."""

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
    margin: float
    """See `room.edge_margin`."""
    tail_range: int
    """0 unless A3 is in force."""


class Rival(NamedTuple):
    """What differs between an enemy aircraft and a post."""

    front_edge: float
    tail: float


Pose = tuple[float, float, float, float]


def after(pose: Pose, menus: Floats, kind: int, move: int) -> Pose:
    x, y = advance(pose[0], pose[1], pose[2], pose[3], menus[kind, move, 0], menus[kind, move, 1])
    cos, sin = advance(0.0, 0.0, pose[2], pose[3], menus[kind, move, 2], menus[kind, move, 3])
    return x, y, cos, sin


def tails(me: Pose, him: Pose, sky: Sky) -> bool:
    """Whether I would tail him, if a round opened so (A3)."""
    dx, dy = him[0] - me[0], him[1] - me[1]
    distance = math.sqrt(dx * dx + dy * dy)
    return (
        range_of(distance) <= sky.tail_range
        and bears(dx, dy, distance, me[2], me[3], sky.front_edge)
        and not bears(-dx, -dy, distance, him[2], him[3], sky.front_edge)
    )


def exchange(me: Pose, him: Pose, shots: Floats, sky: Sky, rival: Rival) -> float:
    """The worth to me of a round that ends so: both bursts, and who is behind whom."""
    dx, dy = him[0] - me[0], him[1] - me[1]
    distance = math.sqrt(dx * dx + dy * dy)
    inches = min(range_of(distance), shots.shape[2] - 1)
    behind = dx * (me[2] + him[2]) + dy * (me[3] + him[3])
    value = rival.tail * behind / (1.0 + distance + 0.08 * distance * distance)
    mine = int(bears(dx, dy, distance, me[2], me[3], sky.front_edge))
    his = int(bears(-dx, -dy, distance, him[2], him[3], rival.front_edge))
    # Multiplying by each arc's truth spares the processor branches that it cannot foresee.
    # Front guns fire `HEAD_ON` when the other's bear too.
    value += shots[0, his, inches] * mine - shots[1, mine, inches] * his
    value += shots[0, REAR_GUNS, inches] * bears(dx, dy, distance, -me[2], -me[3], sky.rear_edge)
    value -= shots[1, REAR_GUNS, inches] * bears(-dx, -dy, distance, -him[2], -him[3], sky.rear_edge)
    return float(value)


def next_round(
    my_moves: list[Pose], his_ends: list[Pose], later: float, shots: Floats, sky: Sky, rival: Rival
) -> float:
    """The next round's worth. Whoever moves second sees and answers; `later` is my chance of that."""
    my_ends = [end for end in my_moves if on_table(end[0], end[1], sky.width, sky.depth)]
    if not my_ends:
        return -OFF_TABLE
    # A move is dropped once an answer shows it no better than another. That answer is then tried first.
    going_first = -OFF_TABLE
    for end in my_ends:
        worst = OFF_TABLE
        for at in range(len(his_ends)):
            worst = min(worst, exchange(end, his_ends[at], shots, sky, rival))
            if worst <= going_first:
                his_ends[0], his_ends[at] = his_ends[at], his_ends[0]
                break
        going_first = max(going_first, worst)
    going_second = OFF_TABLE
    for end in his_ends:
        best = -OFF_TABLE
        for at in range(len(my_ends)):
            best = max(best, exchange(my_ends[at], end, shots, sky, rival))
            if best >= going_second:
                my_ends[0], my_ends[at] = my_ends[at], my_ends[0]
                break
        going_second = min(going_second, best)
    return later * going_second + (1 - later) * going_first
