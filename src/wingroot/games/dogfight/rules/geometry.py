"""The dogfight's own measurements. Plain functions of numbers, which its search compiles as they stand."""

import math

from wingroot.gamekit.geometry import SLACK, advance

# An aircraft that stays on the table for so many tight turns is safe.
CIRCLING_MOVES = 8


def on_table(x: float, y: float, width: float, depth: float) -> bool:
    """The very edge is still on the table (D2)."""
    return -SLACK < x < width + SLACK and -SLACK < y < depth + SLACK


def clear_of_edges(x: float, y: float, width: float, depth: float, inches: float) -> bool:
    return inches < x < width - inches and inches < y < depth - inches


def range_of(distance: float) -> int:
    """Inches, rounded up (D16)."""
    return math.ceil(distance - SLACK)


def touches(x0: float, y0: float, x1: float, y1: float, x: float, y: float, radius: float) -> bool:
    """Whether a leg touches the circle about (x, y) (D21)."""
    dx, dy = x1 - x0, y1 - y0
    length = dx * dx + dy * dy
    share = min(1.0, max(0.0, ((x - x0) * dx + (y - y0) * dy) / length)) if length else 0.0
    return math.hypot(x0 + share * dx - x, y0 + share * dy - y) < radius + SLACK


def can_circle(
    x: float,
    y: float,
    cos: float,
    sin: float,
    turn: tuple[float, float, float, float],
    width: float,
    depth: float,
) -> bool:
    """Whether an aircraft here can stay on the table by repeating a move, to the right or to the left.

    `turn` is where that move ends: ahead, right, and its nose.
    """
    ahead, right, turn_cos, turn_sin = turn
    if not on_table(x, y, width, depth):
        return False
    for hand in (1.0, -1.0):
        at_x, at_y, at_cos, at_sin = x, y, cos, sin
        for _ in range(CIRCLING_MOVES):
            at_x, at_y = advance(at_x, at_y, at_cos, at_sin, ahead, hand * right)
            at_cos, at_sin = advance(0.0, 0.0, at_cos, at_sin, turn_cos, hand * turn_sin)
            if not on_table(at_x, at_y, width, depth):
                break
        else:
            return True
    return False
