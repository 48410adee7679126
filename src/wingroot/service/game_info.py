"""What the page needs to know of a game under one set of rules."""

from typing import Any

from msgspec import Struct

from wingroot.campaigns.registry import load_game
from wingroot.engine.definition import AnyDefinition, Mode
from wingroot.engine.game import Settings
from wingroot.settings.entries import in_play, titles
from wingroot.settings.load import Preset, presets, with_changes
from wingroot.settings.rulebook import Clause, Switch, primer, rulebook, switches


class GameInfo(Struct, frozen=True, kw_only=True):
    sheet: str
    mode: Mode
    board: str
    """Its folder of browser code."""
    rules: Any
    altered: bool
    """Whether the rules differ from the shipped ones, other than in scenarios and added types."""
    preset: str
    """The name of the preset that accounts for all of that difference, if one does."""
    primer: list[str]
    clauses: list[Clause]
    switches: list[Switch]
    presets: dict[str, Preset]
    setups: list[Any]
    """One for each scenario."""
    bots: list[str]
    opponent: str
    """The bot that a person plays unless another is chosen."""
    types: dict[str, Any]
    """For an umpire's sheet, the aircraft that can be put on the table."""
    stored_aircraft_of: str
    """The game whose stored aircraft can be used as well, if there is one."""


def _altered(definition: AnyDefinition, rules: Any, *changes: Settings) -> bool:
    shipped = with_changes(definition, *changes)
    types = set(titles(definition, shipped, "aircraft"))
    return in_play(definition, rules, types) != in_play(definition, shipped, types)


def game_info(definition: AnyDefinition, rules: Any) -> GameInfo:
    procedures = definition.umpire_procedures if definition.mode == "umpire" else None
    return GameInfo(
        sheet=definition.sheet,
        mode=definition.mode,
        board=definition.board,
        rules=rules,
        altered=_altered(definition, rules),
        preset=next(
            (
                name
                for name, each in presets(definition).items()
                if not _altered(definition, rules, each.changes)
            ),
            "",
        ),
        primer=primer(definition, rules),
        clauses=rulebook(definition, rules),
        switches=switches(definition),
        presets=presets(definition),
        setups=[definition.setup(rules, key, ()) for key in definition.scenarios(rules)],
        bots=list(definition.bots),
        opponent=definition.opponent if definition.bots else "",
        types=dict(procedures.types(rules)) if procedures else {},
        stored_aircraft_of=definition.name if load_game(definition.name).cards else "",
    )
