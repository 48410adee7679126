"""Ruler and protractor. Plain functions of numbers, which searches compile as they stand.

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


def arc_edge(degrees: float) -> float:
    """What `bears` wants to know of an arc. Its edge counts as inside."""
    return math.cos(math.radians(degrees + SLACK))


def bears(dx: float, dy: float, distance: float, cos: float, sin: float, edge: float) -> bool:
    """Whether guns that point along (cos, sin) bear on something (dx, dy) away."""
    return distance >= SLACK and dx * cos + dy * sin > distance * edge


def off_the_nose(dx: float, dy: float, heading: float) -> float:
    """Degrees, positive to the right."""
    # This is how numba rounds to places, so a search finds the same compiled or not. It is quicker, too.
    return round(((math.degrees(math.atan2(dy, dx)) - heading + 180) % 360 - 180) * 1e6) / 1e6
