"""The shelf of games. Nothing outside this package imports a game by name."""

from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.engine.definition import Box
from wingroot.gamekit.umpire.definition import SUFFIX, umpire_box


class Lid(NamedTuple):
    title: str
    line: str


SHELF = {
    "dogfight": Lid("Dogfight", "Out-turn a triplane over the Western Front, an inch at a time."),
    "patrol": Lid("North Sea Patrol", "Take a Handley Page out after U-boats, and bring her crew home."),
    "trench": Lid("Trench Strafing", "Dive on the line with guns and Cooper bombs."),
    "bomber": Lid("Bomber", "Nurse a burning aircraft to the target and back."),
    "sortie": Lid("Sortie", "Raid an airfield in any aircraft that ever flew."),
}


def shelf_name(name: str) -> str:
    """The game that a box belongs to. An umpire's sheet is a box named after its game."""
    return name.removesuffix(SUFFIX)


def open_box(name: str) -> Box[Any]:
    key = names.match(shelf_name(name), list(SHELF), "game")
    return _box(key, name.endswith(SUFFIX))


@cache
def _box(key: str, umpired: bool) -> Box[Any]:
    box: Box[Any] = import_module(f"{__name__}.{key}.definition").BOX
    if not umpired:
        return box
    if box.desk is None:
        raise BadInput(f"The {key} game has no sheet of its own: its umpire runs the game with real dice.")
    return umpire_box(box, box.desk, SHELF[key].title)


def boxes() -> list[Box[Any]]:
    return [open_box(name) for name in SHELF]
