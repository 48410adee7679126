"""Putting aircraft on the sheet, one by one or from a mission's set-up."""

from typing import Any

from msgspec import convert, json

from wingroot.engine import umpire
from wingroot.gamekit.ww1.types import type_key
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.setup import Setup
from wingroot.games.trench.rules.condition import fresh
from wingroot.games.trench.umpire.model import Sheet


def enlist(rules: Rules, kind: Any, name: str) -> Sheet:
    sound = fresh(rules, type_key(rules.aircraft, convert(kind, str)))
    return Sheet(name, sound.kind, sound.guns, sound.bombs)


def sheet_setup(rules: Rules, raid: Setup) -> umpire.Setup:
    """The sheet for a raid that has a task, and names its pilots."""
    entries = tuple(umpire.Entry(*each) for each in zip(raid.pilots, raid.aircraft, strict=True))
    terms = umpire.Terms(mission=json.decode(json.encode(raid)))
    return umpire.Setup(raid.name, entries, terms, raid.line)
