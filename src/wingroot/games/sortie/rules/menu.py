"""The moves that `options` offers a bot: some pivots, those that point at something, and three speeds."""

from functools import lru_cache

from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying
from wingroot.games.sortie.rules.card import EXTREME, NOE
from wingroot.games.sortie.rules.flying import Limits

# Shares of the greatest pivot, and of the span from the least inches to the most.
PIVOTS = (0.0, 1 / 3, -1 / 3, 2 / 3, -2 / 3, 1.0, -1.0)
PACES = (1.0, 0.5, 0.0)
MOST_ENEMIES = 2


def towards(off: float, limit: float) -> float:
    """As much as can be had of a wanted pivot, to the degree."""
    return float(round(max(-limit, min(limit, off))))


def at_pace(least: float, most: float, pace: float) -> float:
    return least + (most - least) * pace


@lru_cache(maxsize=4096)
def _with_pivot(allowed: Limits, level: int, pivot: float) -> tuple[Move, ...]:
    down, up = min(allowed.levels, level - NOE), min(allowed.levels, EXTREME - level)
    changes = dict.fromkeys(change for change in (-down, -min(down, 1), min(up, 1), up) if change)
    level_moves = (Move(pivot, at_pace(*allowed.level, pace)) for pace in PACES)
    return (
        *level_moves,
        *(Move(pivot, inches, change) for change in changes for inches in allowed.changing[::-1]),
    )


@lru_cache(maxsize=16)
def _plain_pivots(limit: int) -> tuple[float, ...]:
    return tuple(dict.fromkeys(towards(share * limit, limit) for share in PIVOTS))


@lru_cache(maxsize=1024)
def plain_moves(allowed: Limits, level: int) -> tuple[Move, ...]:
    """Those that point at nothing in particular."""
    return tuple(
        move for pivot in _plain_pivots(allowed.pivot) for move in _with_pivot(allowed, level, pivot)
    )


def moves(rules: Rules, state: State) -> tuple[Move, ...]:
    index = state.actor
    here, allowed = state.places[index], flying.limits(rules, state.aircraft[index], state.phase)
    found = plain_moves(allowed, here.level)
    if not allowed.pivot:
        return found
    enemies = [(state.places[at].x, state.places[at].y) for at in state.enemies_of(index)]
    enemies.sort(key=lambda point: round((point[0] - here.x) ** 2 + (point[1] - here.y) ** 2, 6))
    offered = set(_plain_pivots(allowed.pivot))
    for x, y in [(depot.x, 0.0) for depot in state.depots] + enemies[:MOST_ENEMIES]:
        pivot = towards(off_the_nose(x - here.x, y - here.y, here.heading), allowed.pivot)
        if pivot not in offered:
            offered.add(pivot)
            found += _with_pivot(allowed, here.level, pivot)
    return found
