"""Ruler and protractor. Plain functions of numbers, which the bots' search compiles as they stand.

A nose is a heading's cosine and sine. Every comparison is made to 6 places, so that an exact 3" is never 4".
"""

import math

# A value rounds to a limit, at 6 places, when it is within this of it.
SLACK = 0.5e-6


def nose(heading: float) -> tuple[float, float]:
    angle = math.radians(heading)
    return math.cos(angle), math.sin(angle)


def advance(x: float, y: float, cos: float, sin: float, ahead: float, right: float) -> tuple[float, float]:
    return x + ahead * cos - right * sin, y + ahead * sin + right * cos


def on_table(x: float, y: float, width: float, depth: float) -> bool:
    """D2."""
    return -SLACK < x < width + SLACK and -SLACK < y < depth + SLACK


def range_of(distance: float) -> int:
    """Inches, rounded up (D16)."""
    return math.ceil(distance - SLACK)


def arc_edge(degrees: float) -> float:
    """What `bears` wants to know of an arc. Its edge counts as inside (D11)."""
    return math.cos(math.radians(degrees + SLACK))


def bears(dx: float, dy: float, distance: float, cos: float, sin: float, edge: float) -> bool:
    """Whether guns that point along (cos, sin) bear on something (dx, dy) away (D11)."""
    return distance >= SLACK and dx * cos + dy * sin > distance * edge


def off_the_nose(dx: float, dy: float, heading: float) -> float:
    """Degrees, positive to the right."""
    return round((math.degrees(math.atan2(dy, dx)) - heading + 180) % 360 - 180, 6)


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
        for _ in range(8):
            at_x, at_y = advance(at_x, at_y, at_cos, at_sin, ahead, hand * right)
            at_cos, at_sin = advance(0.0, 0.0, at_cos, at_sin, turn_cos, hand * turn_sin)
            if not on_table(at_x, at_y, width, depth):
                break
        else:
            return True
    return False
