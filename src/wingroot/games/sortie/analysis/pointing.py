"""The move that comes nearest to where a player or a standing order points."""

from math import hypot
from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import BadInput
from wingroot.gamekit.geometry import advance, nose, off_the_nose
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying
from wingroot.games.sortie.rules.card import EXTREME, NOE
from wingroot.games.sortie.rules.menu import towards

Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Level = Annotated[int, Meta(ge=NOE, le=EXTREME)]


class Pointed(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    level: Level | None = None


def mover(view: State) -> int:
    if view.outcome or view.step != "move":
        raise BadInput("No aircraft is moving just now.")
    return view.actor


def nearest_move(rules: Rules, view: State, wish: Pointed) -> Move:
    index = mover(view)
    here, allowed = view.places[index], flying.limits(rules, view.aircraft[index], view.phase)
    levels = max(-allowed.levels, min(allowed.levels, (wish.level or here.level) - here.level))
    dx, dy = wish.x - here.x, wish.y - here.y
    pivot = towards(off_the_nose(dx, dy, here.heading), allowed.pivot) if hypot(dx, dy) else 0.0
    cos, sin = nose(here.heading + pivot)
    least, most = allowed.changing if levels else allowed.level
    return Move(pivot, max(least, min(most, round(advance(0, 0, cos, -sin, dx, dy)[0]))), levels)
