"""The shelf of games. Nothing outside this package imports a game by name."""

from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.engine.definition import GameDefinition
from wingroot.gamekit.umpire.definition import SUFFIX, umpire_definition


class Blurb(NamedTuple):
    title: str
    line: str


GAMES = {
    "dogfight": Blurb("Dogfight", "Out-turn a triplane over the Western Front, an inch at a time."),
    "patrol": Blurb("North Sea Patrol", "Take a Handley Page out after U-boats, and bring her crew home."),
    "trench": Blurb("Trench Strafing", "Dive on the line with guns and Cooper bombs."),
    "bomber": Blurb("Bomber", "Nurse a burning aircraft to the target and back."),
    "sortie": Blurb("Sortie", "Raid an airfield in any aircraft that ever flew."),
}


def shelf_name(name: str) -> str:
    """The game that a box belongs to. An umpire's sheet is a box named after its game."""
    return name.removesuffix(SUFFIX)


def load_game(name: str) -> GameDefinition[Any]:
    key = names.match(shelf_name(name), list(GAMES), "game")
    return _box(key, name.endswith(SUFFIX))


@cache
def _box(key: str, umpired: bool) -> GameDefinition[Any]:
    definition: GameDefinition[Any] = import_module(f"{__name__}.{key}.definition").DEFINITION
    if not umpired:
        return definition
    if definition.umpire_procedures is None:
        raise BadInput(f"The {key} game has no sheet of its own: its umpire runs the game with real dice.")
    return umpire_definition(definition, definition.umpire_procedures, GAMES[key].title)


def all_games() -> list[GameDefinition[Any]]:
    return [load_game(name) for name in GAMES]
