"""Loading the rules in force: a game's shipped `rules.toml`, then whatever the user changes."""

import json
import logging
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.files import read_text
from wingroot.common.words import quoted
from wingroot.engine.definition import AnyDefinition, GameDefinition, Rules
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Settings
from wingroot.engine.upgrades import upgrade_changes
from wingroot.settings.merge import overlay
from wingroot.settings.schema import Key, root_key

log = logging.getLogger(__name__)

MOST_MB = 1
NOT_SETTINGS = ("game", "rule", "primer", "presets")


@cache
def _read(*paths: Path) -> Settings:
    whole: Settings = {"rule": []}
    for path in paths:
        part = tomllib.loads(path.read_text(encoding="utf-8"))
        whole |= part | {"rule": whole["rule"] + part["rule"]}
    return whole


def shipped_file(definition: AnyDefinition) -> Settings:
    return _read(definition.rules_file, *definition.shared_rules)


def shipped(definition: AnyDefinition) -> Settings:
    return {key: value for key, value in shipped_file(definition).items() if key not in NOT_SETTINGS}


def with_changes(definition: GameDefinition[Rules, Any, Any, Any, Any], *changes: Settings) -> Rules:
    settings = shipped(definition)
    for change in changes:
        settings = overlay(definition.rules_type, settings, upgrade_changes(definition.upgrades, change)[0])
    return msgspec.convert(settings, definition.rules_type)


def stored_rules(definition: GameDefinition[Rules, Any, Any, Any, Any], settings: object) -> Rules:
    """A save's own settings. Nothing is filled in from today's, so a later rule cannot switch itself on."""
    rules = msgspec.convert(settings, definition.rules_type)
    # Decoding passes over a key that it does not know, and this refuses one.
    overlay(definition.rules_type, {}, settings)
    return rules


def as_settings(rules: object) -> Settings:
    settings: Settings = msgspec.json.decode(msgspec.json.encode(rules))
    return settings


def with_emptied(old: Settings, new: Settings) -> Settings:
    """`new`, with the keys of `old` that it lacks: a struct may leave out whatever is empty or None."""
    lacking = {key: value for key, value in old.items() if key not in new}
    return new | {
        key: None if type(value) in (int, float) else type(value)() for key, value in lacking.items()
    }


def differences(old: Any, new: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each setting that differs: its dotted key, its old value (None if it is new), and its new one."""
    if isinstance(new, dict):
        for key, value in with_emptied(old or {}, new).items():
            yield from differences((old or {}).get(key), value, f"{path}.{key}" if path else key)
    elif old != new:
        yield path, old, new


def changed_part(old: Settings, new: Settings) -> Settings:
    """The least changes that make `old` into `new`. An entry with a new name is given whole."""
    if old.get("name") != new.get("name"):
        return with_emptied(old, new)
    return {
        key: changed_part(old[key], value) if isinstance(value, dict) and key in old else value
        for key, value in with_emptied(old, new).items()
        if old.get(key) != value
    }


def check_scenarios(definition: GameDefinition[Rules, Any, Any, Any, Any], rules: Rules, name: str) -> None:
    game = definition.game(rules)
    for scenario in definition.scenarios(rules):
        try:
            game.start(definition.setup(rules, scenario, ()), RandomDice(0))
        except BadInput as error:
            raise BadInput(f"{name}: the scenario {scenario} cannot be played. {error}") from None


def as_value(value: object) -> str:
    """A setting's value, written out for people."""
    return json.dumps(value, ensure_ascii=False)


class Preset(msgspec.Struct, frozen=True):
    """House rules that change what a sheet says, and so must be asked for by name."""

    line: str
    changes: Settings


def presets(definition: AnyDefinition) -> dict[str, Preset]:
    return msgspec.convert(shipped_file(definition).get("presets", {}), dict[str, Preset])


def _preset_named(definition: AnyDefinition, typed: str) -> Preset | None:
    """A file of that name comes first. What looks like a path is never taken for a preset."""
    known = presets(definition)
    if not known or not typed.replace("-", "").isalnum() or Path(typed).is_file():
        return None
    return known[names.match(typed, list(known), "rules file or preset")]


def load_rules(
    definition: GameDefinition[Rules, Any, Any, Any, Any], file: str | None = None, sets: Sequence[str] = ()
) -> Rules:
    """What `--rules` and `--set` ask for."""
    changes = []
    if file is not None and (preset := _preset_named(definition, file)):
        changes.append(preset.changes)
    elif file is not None:
        game, change = read_rules_file(Path(file))
        if names.plain(game) != definition.name:
            raise BadInput(f"{file} holds rules for {quoted(game)}, not for {definition.name}.")
        with_file(definition, change, file)
        changes.append(change)
    changes += map(read_set, sets)
    for change in changes:
        for notice in upgrade_changes(definition.upgrades, change)[1]:
            log.warning(notice)
    return with_changes(definition, *changes)


def with_file(definition: GameDefinition[Rules, Any, Any, Any, Any], changes: Settings, name: str) -> Rules:
    """The shipped rules with a file's changes. A refusal names the file."""
    try:
        return with_changes(definition, changes)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None


def read_rules_file(path: Path) -> tuple[str, Settings]:
    """The game that a user's file names, and what it changes."""
    return parse_rules_file(read_text(path, MOST_MB), str(path))


def parse_rules_file(text: str, name: str) -> tuple[str, Settings]:
    try:
        change = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{name} is not valid TOML: {error}.") from None
    game = change.pop(names.exact("game", list(change)) or "game", None)
    if not isinstance(game, str):
        raise BadInput(f'{name} does not name its game. Begin it with a line such as: game = "dogfight"')
    return game, change


def read_set(setting: str) -> Settings:
    key, equals, text = setting.partition("=")
    if not equals or not key.strip():
        raise BadInput(f"--set wants KEY=VALUE, not {quoted(setting)}.")
    try:
        value = tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        # A shell strips the quotes from text. The key's own type refuses anything else.
        value = text.strip()
    *tables, last = key.strip().split(".")
    change: Settings = {last: value}
    for table in reversed(tables):
        change = {table: change}
    return change


def as_toml(definition: GameDefinition[Rules, Any, Any, Any, Any], rules: Rules) -> str:
    """The rules in force as a file to edit, with each key explained in a comment."""
    import tomlkit

    def revise(table: Any, old: Settings, new: Settings) -> None:
        for key, value in with_emptied(old, new).items():
            if isinstance(value, dict) and key in table:
                revise(table[key], old[key], value)
            elif value is None:
                table.pop(key, None)
            elif old.get(key) != value:
                table[key] = _without_nones(value)

    def explain(table: Any, described: Key) -> None:
        for key in described.children:
            if key.name not in table:
                continue
            item = table.item(key.name)
            if isinstance(key.shape, msgspec.inspect.DictType):
                # Named entries have no heading in common, so the first speaks for them all.
                item = next(iter(item.values()))
            if comment := _comment(key):
                item.comment(comment)
            if key.children:
                explain(item, key)

    texts = (path.read_text(encoding="utf-8") for path in (definition.rules_file, *definition.shared_rules))
    document = tomlkit.parse("\n".join(text.partition("\n[[rule]]")[0] for text in texts))
    revise(document, as_settings(with_changes(definition)), as_settings(rules))
    explain(document, root_key(definition.rules_type))
    return tomlkit.dumps(document)


def changes_as_toml(definition: AnyDefinition, changes: Settings) -> str:
    """A rules file that holds only these changes."""
    import tomlkit

    return tomlkit.dumps({"game": definition.name} | _without_nones(changes))


def _without_nones(value: Any) -> Any:
    """TOML has no None. Wherever the rules allow one, it is also the default."""
    if isinstance(value, dict):
        return {key: _without_nones(each) for key, each in value.items() if each is not None}
    return [_without_nones(each) for each in value if each is not None] if isinstance(value, list) else value


def _comment(key: Key) -> str:
    """Such as "P9, house: gallons a turn"."""
    source = ", ".join(filter(None, (*key.rules, key.label)))
    comment = ": ".join(filter(None, (source, key.description)))
    return f"{comment} (columns: {', '.join(key.columns)})" if key.columns else comment
