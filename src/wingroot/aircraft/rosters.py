"""`--roster`: a spreadsheet's types, added to those that a game has."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from wingroot.aircraft.spreadsheets.tables import MOST_MB
from wingroot.common.errors import BadInput
from wingroot.common.files import read_bytes
from wingroot.engine.aircraft_source import Listing, ListOptions
from wingroot.engine.definition import AnyDefinition
from wingroot.settings.load import as_settings, read_set
from wingroot.settings.merge import overlay


def read_roster(definition: AnyDefinition, rules: Any, path: Path, options: ListOptions) -> Listing[Any]:
    if definition.aircraft is None:
        raise BadInput(f"The {definition.name} game has only its own aircraft, so it takes no --roster.")
    data = read_bytes(path, MOST_MB)
    try:
        return definition.aircraft.read(rules, data, options)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def with_roster(
    definition: AnyDefinition, rules: Any, types: Sequence[Any], sets: Sequence[str] = ()
) -> tuple[AnyDefinition, Any]:
    """The game with more types to choose from. `--set` has the last word, so it can change them too."""
    assert definition.aircraft is not None
    definition, rules = definition.aircraft.add(definition, rules, types)
    settings = as_settings(rules)
    for change in map(read_set, sets):
        settings = overlay(definition.rules_type, settings, change)
    return definition, msgspec.convert(settings, definition.rules_type)
