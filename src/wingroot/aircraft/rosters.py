"""`--roster`: a spreadsheet's types, added to those that a game has."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from wingroot.aircraft.spreadsheets.tables import MOST_MB
from wingroot.common.errors import BadInput
from wingroot.common.files import read_bytes
from wingroot.engine.aircraft_source import Listing, ListOptions
from wingroot.engine.definition import GameDefinition, Rules
from wingroot.settings.load import as_settings, read_set
from wingroot.settings.merge import overlay


def roster_types(
    definition: GameDefinition[Rules, Any, Any, Any, Any], rules: Rules, path: Path, options: ListOptions
) -> Listing[Any]:
    """Just the file's types: (key, type) pairs where the rules hold a roster, or else the cards' types."""
    if definition.read_roster is not None:
        read = partial(definition.read_roster, rules)
    elif definition.cards is not None:
        read = partial(definition.cards.read)
    else:
        raise BadInput(f"The {definition.name} game has only its own aircraft, so it takes no --roster.")
    data = read_bytes(path, MOST_MB)
    try:
        return read(data, options)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def with_roster(
    definition: GameDefinition[Rules, Any, Any, Any, Any],
    rules: Rules,
    types: Sequence[tuple[str, Any]],
    sets: Sequence[str] = (),
) -> Rules:
    """The types become part of the rules, so that a record carries them. `--set` has the last word."""
    settings = as_settings(rules)
    settings["aircraft"] |= {key: as_settings(kind) for key, kind in types}
    for change in ({}, *map(read_set, sets)):
        settings = overlay(definition.rules_type, settings, change)
    return msgspec.convert(settings, definition.rules_type)
