"""The rules as people read them, each part with its label, worded from the numbers in force."""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct

from wingroot.common.words import listed
from wingroot.engine.definition import GameDefinition, Rules
from wingroot.engine.game import Settings
from wingroot.settings.load import as_settings, shipped_file, with_changes
from wingroot.settings.types import Label

PLACEHOLDER = re.compile(r"\{(?:\w+:)?([\w.]+)\}")
LOWEST_ROLL = {"d6": 1, "2d6": 2}


class Clause(Struct, frozen=True, omit_defaults=True):
    """One labelled part of a rule."""

    id: str
    label: Label
    text: str
    section: str
    name: str = ""


class Wording(Struct, frozen=True, forbid_unknown_fields=True):
    """A `[[rule]]` of a shipped file. `{dotted.keys}` in the text stand for settings.

    `{d6:key}` and `{2d6:key}` read a list as a dice table, and `{aircraft:key}` names a list of aircraft.
    """

    id: str
    label: Label
    text: str
    section: str = ""
    """Opens a section, which runs until the next."""
    name: str = ""
    """For code that must find this part of a rule, such as a printed kit."""
    switch: str = ""
    switched: str = ""
    """The text when `switch` is not as shipped. It is the other reading, so the label stays."""
    keys: tuple[str, ...] = ()
    """Settings that the text describes without a placeholder."""
    retold: str = ""
    """The text when any of `keys` is not as shipped."""
    results: dict[str, str] = {}
    """The words for each result in its dice tables."""
    when: str = ""
    """A setting without which the rule is not in force."""
    each: str = ""
    """Repeats the text for every entry of this table, with placeholders inside the entry."""

    def __post_init__(self) -> None:
        if bool(self.keys) != bool(self.retold):
            raise ValueError(f"{self.id} needs both `keys` and `retold`, or neither")


class Switch(Struct, frozen=True):
    """Another Reading or an optional House rule, which a player may choose when setting up."""

    key: str
    id: str
    label: Label
    usual: bool
    other: str


def _wordings(definition: GameDefinition[Rules, Any, Any, Any, Any]) -> list[Wording]:
    return msgspec.convert(shipped_file(definition)["rule"], list[Wording])


def primer(definition: GameDefinition[Rules, Any, Any, Any, Any], rules: Rules) -> list[str]:
    """How to play, in a few sentences."""
    return [_filled(step, as_settings(rules)) for step in shipped_file(definition)["primer"]["steps"]]


def switches(definition: GameDefinition[Rules, Any, Any, Any, Any]) -> list[Switch]:
    usual = as_settings(with_changes(definition))
    return [
        Switch(each.switch, each.id, each.label, usual[each.switch], _filled(each.switched, usual))
        for each in _wordings(definition)
        if each.switch
    ]


def rulebook(definition: GameDefinition[Rules, Any, Any, Any, Any], rules: Rules) -> list[Clause]:
    now, usual = as_settings(rules), as_settings(with_changes(definition))
    clauses = []
    section = ""
    for wording in _wordings(definition):
        section = wording.section or section
        if wording.when and not _setting(now, wording.when):
            continue
        flipped = wording.switch and now[wording.switch] != usual[wording.switch]
        template = wording.switched if flipped else wording.text
        scopes = [(now, usual)]
        if wording.each:
            scopes = [(entry, usual[wording.each].get(key)) for key, entry in now[wording.each].items()]
        for in_force, as_shipped in scopes:
            text = _filled(template, in_force)
            if any(_setting(now, key) != _setting(usual, key) for key in wording.keys):
                text = _filled(wording.retold, now, wording.results)
            if as_shipped is not None and text == _filled(template, as_shipped):
                if flipped:
                    text += f" (You chose this {'reading' if wording.label == 'reading' else 'rule'}.)"
                clauses.append(Clause(wording.id, wording.label, text, section, wording.name))
            else:
                # A user's number must never pass as the author's.
                clauses.append(
                    Clause(wording.id, "house", f"{text} (Set by your own rules.)", section, wording.name)
                )
    return clauses


def _dice_table(table: list[Any], lowest: int, results: Mapping[str, str]) -> str:
    rolls = defaultdict(list)
    for roll, result in enumerate(table, lowest):
        rolls[results.get(str(result), str(result).replace("-", "−"))].append(roll)
    return "; ".join(f"on {_rolls(each)}, {words}" for words, each in rolls.items())


def _rolls(rolls: list[int]) -> str:
    """Such as "1 to 3 or 6"."""
    parts: list[str] = []
    for _, pairs in groupby(enumerate(rolls), lambda pair: pair[1] - pair[0]):
        run = [str(roll) for _, roll in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return listed(parts, "or")


def _setting(settings: Settings, key: str) -> Any:
    found: Any = settings
    for part in key.split("."):
        found = found[int(part)] if isinstance(found, list) else found[part]
    return found


def _filled(template: str, settings: Settings, results: Mapping[str, str] | None = None) -> str:
    def fill(placeholder: re.Match[str]) -> str:
        manner, _, key = placeholder[0].strip("{}").rpartition(":")
        value = _setting(settings, key)
        if manner in LOWEST_ROLL:
            return _dice_table(value, LOWEST_ROLL[manner], results or {})
        return _shown([settings[manner][each]["name"] for each in value] if manner else value)

    return PLACEHOLDER.sub(fill, template)


def _shown(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key} {_shown(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(_shown, value)) or "none"
    if type(value) is int:
        return f"{value:,}".replace("-", "−")
    return f"{value:g}" if isinstance(value, float) else str(value)
