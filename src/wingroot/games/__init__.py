"""The games on the shelf. `campaigns/registry.py` finds them by name, along with the tours."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition, Mode
from wingroot.gamekit.umpire.definition import umpire_definition


class Blurb(NamedTuple):
    title: str
    line: str
    umpire_sheet: bool = False
    cards: bool = False
    """Whether its definition has these. The first screen offers them without loading any game."""


GAMES = {
    "dogfight": Blurb(
        "Dogfight", "Out-turn a triplane over the Western Front, an inch at a time.", umpire_sheet=True
    ),
    "patrol": Blurb("North Sea Patrol", "Take a Handley Page out after U-boats, and bring her crew home."),
    "trench": Blurb("Trench Strafing", "Dive on the line with guns and Cooper bombs.", umpire_sheet=True),
    "bomber": Blurb("Bomber", "Nurse a burning aircraft to the target and back.", umpire_sheet=True),
    "sortie": Blurb(
        "Sortie", "Raid an airfield in any aircraft that ever flew.", umpire_sheet=True, cards=True
    ),
}


@cache
def open_box(name: str, mode: Mode) -> AnyDefinition:
    definition: AnyDefinition = import_module(f"{__name__}.{name}.definition").DEFINITION
    if mode == "play":
        return definition
    if definition.umpire_procedures is None:
        raise BadInput(f"The {name} game has no sheet of its own: its umpire runs the game with real dice.")
    return umpire_definition(definition, definition.umpire_procedures, GAMES[name].title)


def all_games() -> list[AnyDefinition]:
    return [open_box(name, "play") for name in GAMES]
