"""The named entries of a game's rules: its scenarios and, in some games, its types of aircraft."""

import re
from collections.abc import Iterator
from typing import Any, get_args, get_origin, get_type_hints

from wingroot.common import names
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.game import Settings
from wingroot.settings.load import as_settings


def entry_type(definition: AnyDefinition, section: str) -> Any:
    """The struct of each entry, or None if the rules have no such entries."""
    table = get_type_hints(definition.rules_type).get(section)
    return get_args(table)[1] if get_origin(table) is dict else None


def entries(definition: AnyDefinition, rules: Any, section: str) -> Settings:
    return as_settings(getattr(rules, section)) if entry_type(definition, section) else {}


def titles(definition: AnyDefinition, rules: Any, section: str) -> dict[str, str]:
    """By key. Scenarios that a game has in its code are among them."""
    if section == "scenarios":
        return dict(definition.scenarios(rules))
    return {key: entry["name"] for key, entry in entries(definition, rules, section).items()}


def split_added(definition: AnyDefinition, rules: Any, changes: Settings) -> tuple[Settings, Settings]:
    """The entries that the changes add to the rules, and the rest of the changes."""
    added: Settings = {}
    rest = dict(changes)
    for section in changes:
        if entry_type(definition, section):
            known = titles(definition, rules, section)
            for key, entry in rest.pop(section).items():
                (rest if key in known else added).setdefault(section, {})[key] = entry
    return added, rest


def key_for(name: str, taken: dict[str, str]) -> str:
    """Such as "bristol_fighter"."""
    key = "_".join(re.findall(r"[^\W_]+", name.casefold())) or "unnamed"
    while names.exact(key, taken):
        key += "_2"
    return key


def types_named(scenario: Any, under: str = "") -> Iterator[str]:
    """In every game, a scenario names its types under keys called `aircraft`."""
    if isinstance(scenario, dict):
        for key, value in scenario.items():
            yield from types_named(value, key)
    elif isinstance(scenario, list):
        for value in scenario:
            yield from types_named(value, under)
    elif under == "aircraft":
        yield scenario


def with_types(scenario: Any, keys: dict[str, str], under: str = "") -> Any:
    """The scenario, with each type that is in `keys` named by its new key."""
    if isinstance(scenario, dict):
        return {key: with_types(value, keys, key) for key, value in scenario.items()}
    if isinstance(scenario, list):
        return [with_types(value, keys, under) for value in scenario]
    return keys.get(scenario, scenario) if under == "aircraft" else scenario


def types_needed(definition: AnyDefinition, rules: Any, scenario: Settings) -> dict[str, str]:
    """By what the scenario calls each of its types, that type's key in the rules."""
    known = titles(definition, rules, "aircraft")
    return {
        typed: typed if typed in known else names.match(typed, known, "aircraft")
        for typed in (types_named(scenario) if known else ())
    }


def in_play(definition: AnyDefinition, rules: Any, types: set[str]) -> Settings:
    """The settings that bear on a game between these types. It has its own set-up, so no scenario does."""
    settings: Settings = as_settings(rules) | {"scenarios": {}}
    if roster := entries(definition, rules, "aircraft"):
        settings["aircraft"] = {key: roster.get(key) for key in types}
    return settings
