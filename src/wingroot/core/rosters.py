"""`--roster`: a spreadsheet's types, added to those that a game has."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from wingroot.core.box import Box, Rules
from wingroot.core.cards import Listing, ListOptions, Unsettled
from wingroot.core.errors import BadInput
from wingroot.core.rules import as_settings, read_set
from wingroot.core.settings import overlay
from wingroot.core.spreadsheet import read_bytes


def roster_types(box: Box[Rules], rules: Rules, path: Path) -> Listing[Any]:
    """Just the file's types: (key, type) pairs where the rules hold a roster, or else the cards' types."""
    try:
        if box.read_roster is not None:
            return box.read_roster(rules, read_bytes(path), ListOptions())
        if box.cards is not None:
            return box.cards.read(read_bytes(path), ListOptions())
    except Unsettled as doubt:
        raise BadInput(f"{path}: {doubt.question} Edit the file so that it leaves no doubt.") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    raise BadInput(f"The {box.name} game has only its own aircraft, so it takes no --roster.")


def with_roster(
    box: Box[Rules], rules: Rules, types: Sequence[tuple[str, Any]], sets: Sequence[str] = ()
) -> Rules:
    """The types become part of the rules, so that a record carries them. `--set` has the last word."""
    settings = as_settings(rules)
    settings["aircraft"] |= {key: as_settings(kind) for key, kind in types}
    for change in ({}, *map(read_set, sets)):
        settings = overlay(box.rules_type, settings, change)
    return msgspec.convert(settings, box.rules_type)
