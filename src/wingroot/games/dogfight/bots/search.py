"""The bots' compiled search. It knows the rules only through arrays that they made, and their geometry."""

import math
from collections.abc import Callable

import numpy as np

from wingroot.gamekit.geometry import advance, bears
from wingroot.gamekit.jit import compiled
from wingroot.games.dogfight.bots.evaluation import OFF_TABLE, Sky, Style, after, exchange, next_round
from wingroot.games.dogfight.rules.envelope import Floats
from wingroot.games.dogfight.rules.geometry import can_circle, on_table, range_of

# Columns of `fleet`. Its first row is the mover, and the rest are its enemies.
COLUMNS = 11
X, Y, COS, SIN, TYPE, STRUCTURE, SKILL, FRONT, REAR, MOVED, WORTH = range(COLUMNS)
# Columns of `types`; the last four are the tightest turn's end.
MENU_SIZE, TIGHTEST = 0, 1
# `harm[guns, range - skill + BEST_SHOT, structure]` is what a shot is worth, a kill being 1.
BEST_SHOT = 8

NO_ROOM = 10.0
# Further off than this, in inches, an enemy's next move makes no difference worth searching for.
CONTACT = 22.0


def _shot_values(fleet: Floats, firer: int, target: int, harm: Floats, weight: float, into: Floats) -> None:
    """What `firer`'s front and rear guns are worth against `target` at each range."""
    for inches in range(into.shape[1]):
        row = min(max(inches - int(fleet[firer, SKILL]) + BEST_SHOT, 0), harm.shape[1] - 1)
        column = min(int(fleet[target, STRUCTURE]), harm.shape[2] - 1)
        into[0, inches] = weight * harm[int(fleet[firer, FRONT]), row, column]
        into[1, inches] = weight * harm[int(fleet[firer, REAR]), row, column]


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
    ends = [after(start, menus, mine, move) for move in range(count)]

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
            replies = [after(him, menus, his, move) for move in range(tries)]
        likeliest = replies[0]
        for move in range(count):
            end, worst, answer = ends[move], OFF_TABLE, likeliest
            for reply in replies:
                value = exchange(end, reply, pair, sky, style.tail)
                if value < worst:
                    worst, answer = value, reply
            # My guns take one enemy, but any number may fire at me.
            rest[move] += min(0.0, min(worst, best[move])) if enemy > 1 else 0.0
            best[move] = max(best[move], worst)
            gap = math.hypot(likeliest[0] - end[0], likeliest[1] - end[1]) / fleet[enemy, WORTH]
            if gap < nearest[move]:
                nearest[move], rivals[move], rival_ends[move] = gap, enemy, answer

    turn = (
        types[mine, TIGHTEST],
        types[mine, TIGHTEST + 1],
        types[mine, TIGHTEST + 2],
        types[mine, TIGHTEST + 3],
    )
    values, measured = np.empty(count), np.full(count, leaving)
    for move in range(count):
        values[move] = best[move] + rest[move] + errand[move] - style.closing * nearest[move]

    # The next round, for the most promising moves, against the nearest enemy.
    choice, choice_value = 0, -math.inf
    for _ in range(max(1, min(style.shortlist, count))):
        move, top = 0, -math.inf
        for other in range(count):
            # Room to turn is slow to measure, so only a move that would take the lead is asked for it.
            if values[other] > top and not measured[other]:
                measured[other] = True
                x, y, cos, sin = ends[other]
                if not can_circle(x, y, cos, sin, turn, sky.width, sky.depth):
                    values[other] -= NO_ROOM if on_table(x, y, sky.width, sky.depth) else OFF_TABLE
            if values[other] > top:
                move, top = other, values[other]
        value, rival = values[move], rivals[move]
        values[move] = -math.inf
        if style.shortlist and nearest[move] < CONTACT and not leaving:
            later = min(1.0, max(0.0, 0.5 + (fleet[0, SKILL] - fleet[rival, SKILL]) / 7))
            his = int(fleet[rival, TYPE])
            value += style.future * next_round(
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
        # Using the stamp makes numba recompile when a helper's file changes. See `jit.compiled`.
        return _best_move(fleet, menus, types, harm, errand, leaving, sky, style) + 0 * stamp

    return search


best_move = compiled(
    _entry,
    advance,
    bears,
    can_circle,
    on_table,
    range_of,
    after,
    _shot_values,
    next_round,
    _best_move,
    inline=(exchange,),
)
