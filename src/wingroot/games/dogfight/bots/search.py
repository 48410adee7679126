"""The bots' compiled search. It knows the rules only through arrays that they made, and their geometry."""

import math
from collections.abc import Callable

import numpy as np

from wingroot.gamekit.geometry import advance, bears
from wingroot.gamekit.jit import cells, compiled
from wingroot.games.dogfight.bots.evaluation import (
    FRONT_GUNS,
    HEAD_ON,
    OFF_TABLE,
    REAR_GUNS,
    Pose,
    Rival,
    Sky,
    Style,
    after,
    exchange,
    next_round,
    tails,
)
from wingroot.games.dogfight.bots.harm import shot_worth
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.geometry import can_circle, clear_of_edges, on_table, range_of

# Columns of `fleet`. Its first row is the mover, and the rest are its enemies. The last four name rows of
# `menus` and `types`: for this round, for a round when it is free, tailed, or at its worst.
COLUMNS = 15
X, Y, COS, SIN, STRUCTURE, SKILL, FRONT, REAR, MOVED, WORTH, POST, MENU, FREE, TAILED, WORST = range(COLUMNS)
# Columns of `types`; the last four are the tightest turn's end.
MENU_SIZE, ROOM, TIGHTEST = 0, 1, 2

# In kills: having no room to circle, either as things are or at the worst.
NO_ROOM = 10.0
# Further off than this, in inches, an enemy's next move makes no difference worth searching for.
CONTACT = 22.0
# The edge of an arc that takes in every direction.
ALL_ROUND = -2.0


def _shot_values(fleet: Floats, firer: int, target: int, harm: Floats, lasting: float, into: Floats) -> None:
    """What `firer`'s guns are worth against `target` at each range."""
    front, rear, structure = int(fleet[firer, FRONT]), int(fleet[firer, REAR]), int(fleet[target, STRUCTURE])
    post, worth = fleet[target, POST] > 0, fleet[target, WORTH]
    aircraft = not post and not fleet[firer, POST]
    for inches in range(into.shape[1]):
        handicap = inches - int(fleet[firer, SKILL])
        full = worth * shot_worth(harm, front, 0, handicap, structure, post, lasting)
        into[FRONT_GUNS, inches] = into[HEAD_ON, inches] = full
        into[REAR_GUNS, inches] = worth * shot_worth(harm, rear, 0, handicap, structure, post, lasting)
        if aircraft:
            into[HEAD_ON, inches] = worth * shot_worth(harm, front, 1, handicap, structure, post, lasting)


def _rival(fleet: Floats, enemy: int, sky: Sky, style: Style) -> Rival:
    return Rival(ALL_ROUND, 0.0) if fleet[enemy, POST] else Rival(sky.front_edge, style.tail)


def _ends(pose: Pose, menus: Floats, types: Floats, row: float, most: int) -> list[Pose]:
    menu = int(row)
    return [after(pose, menus, menu, move) for move in range(min(most, int(types[menu, MENU_SIZE])))]


def _has_room(pose: Pose, types: Floats, row: float, sky: Sky, margin: float) -> bool:
    x, y, width, depth = pose[0] - margin, pose[1] - margin, sky.width - 2 * margin, sky.depth - 2 * margin
    of = int(row)
    turn = (types[of, TIGHTEST], types[of, TIGHTEST + 1], types[of, TIGHTEST + 2], types[of, TIGHTEST + 3])
    return clear_of_edges(x, y, width, depth, types[of, ROOM]) or can_circle(
        x, y, pose[2], pose[3], turn, width, depth
    )


def _edge_cost(pose: Pose, fleet: Floats, types: Floats, sky: Sky) -> float:
    if not on_table(pose[0], pose[1], sky.width, sky.depth):
        return OFF_TABLE
    if _has_room(pose, types, fleet[0, WORST], sky, sky.margin):
        return 0.0
    if _has_room(pose, types, fleet[0, WORST], sky, 0.0):
        return NO_ROOM / 2
    return NO_ROOM if _has_room(pose, types, fleet[0, FREE], sky, 0.0) else 2 * NO_ROOM


def _best_move(
    fleet: Floats,
    menus: Floats,
    types: Floats,
    harm: Floats,
    errand: Floats,
    lasting: float,
    sky: Sky,
    style: Style,
) -> int:
    fleet, menus, types, errand = cells(fleet), cells(menus), cells(types), cells(errand)
    start = (fleet[0, X], fleet[0, Y], fleet[0, COS], fleet[0, SIN])
    ends = _ends(start, menus, types, fleet[0, MENU], len(errand))
    count, enemies = len(ends), len(fleet)

    # This round. An enemy who has yet to move will answer each of my moves with his best.
    shots = np.empty((enemies, 2, 3, harm.shape[2]))
    best, rest, nearest = cells(np.zeros(count)), cells(np.zeros(count)), cells(np.zeros(count))
    rivals, rival_ends = [0] * count, [start] * count
    for enemy in range(1, enemies):
        pair, rival = cells(shots[enemy]), _rival(fleet, enemy, sky, style)
        _shot_values(fleet, 0, enemy, harm, lasting, shots[enemy, 0])
        _shot_values(fleet, enemy, 0, harm, lasting, shots[enemy, 1])
        him = (fleet[enemy, X], fleet[enemy, Y], fleet[enemy, COS], fleet[enemy, SIN])
        replies = [him]
        if not fleet[enemy, MOVED]:
            tries = style.replies if _gap(him, start) < CONTACT else 1
            replies = _ends(him, menus, types, fleet[enemy, MENU], tries)
        likeliest = replies[0]
        for move in range(count):
            end, worst, answer = ends[move], OFF_TABLE, likeliest
            for reply in replies:
                value = exchange(end, reply, pair, sky, rival)
                if value < worst:
                    worst, answer = value, reply
            # My guns take one enemy, but any number may fire at me.
            rest[move] += min(0.0, min(worst, best[move])) if enemy > 1 else 0.0
            best[move] = max(best[move], worst) if enemy > 1 else worst
            gap = _gap(likeliest, end) / fleet[enemy, WORTH]
            if enemy == 1 or gap < nearest[move]:
                nearest[move], rivals[move], rival_ends[move] = gap, enemy, answer

    values, measured = cells(np.empty(count)), cells(np.full(count, False))
    for move in range(count):
        values[move] = best[move] + rest[move] + errand[move] - style.closing * nearest[move]

    # The next round, for the most promising moves, against the nearest enemy for his worth.
    choice, choice_value = 0, -math.inf
    for _ in range(max(1, min(style.shortlist, count))):
        move, top = 0, -math.inf
        for other in range(count):
            # Room to turn is slow to measure, so only a move that would take the lead is asked for it.
            if values[other] > top and not measured[other]:
                measured[other] = True
                values[other] -= _edge_cost(ends[other], fleet, types, sky)
            if values[other] > top:
                move, top = other, values[other]
        value, enemy, me, him = values[move], rivals[move], ends[move], rival_ends[move]
        values[move] = -math.inf
        if style.shortlist and enemy and _gap(me, him) < CONTACT:
            later = min(1.0, max(0.0, 0.5 + (fleet[0, SKILL] - fleet[enemy, SKILL]) / 7))
            tailed = not fleet[enemy, POST] and tails(him, me, sky)
            mine, his = (
                fleet[0, TAILED if tailed else FREE],
                fleet[enemy, TAILED if tails(me, him, sky) else FREE],
            )
            my_ends, his_ends = (
                _ends(me, menus, types, mine, style.breadth),
                _ends(him, menus, types, his, style.breadth),
            )
            rival = _rival(fleet, enemy, sky, style)
            value += style.future * next_round(my_ends, his_ends, later, cells(shots[enemy]), sky, rival)
        if value > choice_value:
            choice, choice_value = move, value
    return choice


def _gap(one: Pose, other: Pose) -> float:
    dx, dy = other[0] - one[0], other[1] - one[1]
    return math.sqrt(dx * dx + dy * dy)


Search = Callable[[Floats, Floats, Floats, Floats, Floats, float, Sky, Style], int]


def _entry(stamp: int) -> Search:
    def search(
        fleet: Floats,
        menus: Floats,
        types: Floats,
        harm: Floats,
        errand: Floats,
        lasting: float,
        sky: Sky,
        style: Style,
    ) -> int:
        # Using the stamp makes numba recompile when a helper's file changes. See `jit.compiled`.
        return _best_move(fleet, menus, types, harm, errand, lasting, sky, style) + 0 * stamp

    return search


best_move = compiled(
    _entry,
    advance,
    bears,
    can_circle,
    on_table,
    range_of,
    after,
    clear_of_edges,
    tails,
    shot_worth,
    _shot_values,
    _rival,
    _ends,
    _has_room,
    _edge_cost,
    _gap,
    next_round,
    _best_move,
    inline=(exchange,),
)
