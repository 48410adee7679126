"""The shelf of games. Nothing outside this package imports a game by name."""

from importlib import import_module
from typing import Any, NamedTuple

from wingroot.core import names
from wingroot.core.box import Box
from wingroot.core.errors import BadInput


class Lid(NamedTuple):
    title: str
    line: str
    built: bool = True


SHELF = {
    "dogfight": Lid("Dogfight", "Out-turn a triplane over the Western Front, an inch at a time."),
    "patrol": Lid("North Sea Patrol", "Take a Handley Page out after U-boats, and bring her crew home."),
    "trench": Lid("Trench Strafing", "Dive on the line with guns and Cooper bombs."),
    "bomber": Lid("Bomber", "Nurse a burning aircraft to the target and back."),
    "sortie": Lid("Sortie", "Raid an airfield in any aircraft that ever flew."),
}


def open_box(name: str) -> Box[Any]:
    key = names.match(name, list(SHELF), "game")
    if not SHELF[key].built:
        raise BadInput(f"The {key} game is not built yet.")
    box: Box[Any] = import_module(f"{__name__}.{key}.box").BOX
    return box


def boxes() -> list[Box[Any]]:
    return [open_box(name) for name, lid in SHELF.items() if lid.built]
