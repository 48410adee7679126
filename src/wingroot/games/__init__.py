"""The registry of games. Nothing outside this package imports a game by name."""

from functools import cache
from importlib import import_module
from typing import NamedTuple, get_args

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition, Mode, key_of
from wingroot.gamekit.umpire.definition import umpire_definition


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


def load_game(name: str) -> AnyDefinition:
    """By a name as somebody typed it."""
    return _definition(names.match(name, list(GAMES), "game"), "play")


def load_by_key(key: str) -> AnyDefinition:
    """By `GameDefinition.key`, which also says the mode."""
    known = _keys().get(key)
    return _definition(*known) if known else load_game(key)


def name_of_key(key: str) -> str:
    """An unknown key, as in a damaged save, stands for itself."""
    return _keys().get(key, (key,))[0]


def _keys() -> dict[str, tuple[str, Mode]]:
    return {key_of(name, mode): (name, mode) for name in GAMES for mode in get_args(Mode)}


@cache
def _definition(name: str, mode: Mode) -> AnyDefinition:
    definition: AnyDefinition = import_module(f"{__name__}.{name}.definition").DEFINITION
    if mode == "play":
        return definition
    if definition.umpire_procedures is None:
        raise BadInput(f"The {name} game has no sheet of its own: its umpire runs the game with real dice.")
    return umpire_definition(definition, definition.umpire_procedures, GAMES[name].title)


def all_games() -> list[AnyDefinition]:
    return [load_game(name) for name in GAMES]
