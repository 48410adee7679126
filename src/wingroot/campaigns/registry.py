"""Finding anything that can be played: a game in its box, or a tour, which is a game made of other games."""

from importlib import import_module
from typing import get_args

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition, Mode, key_of
from wingroot.games import GAMES, Blurb, open_box

TOURS = {"squadron": Blurb("Squadron", "Lead six pilots through twelve missions, and move the front.")}


def playable() -> dict[str, Blurb]:
    return GAMES | TOURS


def all_playable() -> list[AnyDefinition]:
    return [load_game(name) for name in playable()]


def load_game(name: str) -> AnyDefinition:
    """By a name as somebody typed it."""
    return _definition(names.match(name, list(playable()), "game"), "play")


def load_by_key(key: str) -> AnyDefinition:
    """By `GameDefinition.key`, which also says the mode."""
    known = _keys().get(key)
    return _definition(*known) if known else load_game(key)


def name_of_key(key: str) -> str:
    """An unknown key, as in a damaged save, stands for itself."""
    return _keys().get(key, (key,))[0]


def _keys() -> dict[str, tuple[str, Mode]]:
    return {key_of(name, mode): (name, mode) for name in playable() for mode in get_args(Mode)}


def _definition(name: str, mode: Mode) -> AnyDefinition:
    if name not in TOURS:
        return open_box(name, mode)
    if mode != "play":
        raise BadInput("A tour has no umpire's sheet of its own: each mission opens one.")
    definition: AnyDefinition = import_module(f"{__package__}.{name}.definition").DEFINITION
    return definition
