"""Bringing what an earlier release stored up to today's shape. All of it works on JSON, before decoding."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.engine.game import Settings

Json = dict[str, Any]


@dataclass(frozen=True)
class Upgrade:
    """Takes one game's saves from a version to the next. A released upgrade never changes.

    Keys are dotted, and `*` stands for every entry of a table or a list.
    """

    added: Mapping[str, Any] = field(default_factory=dict)
    """New settings, each with the value that plays as the old version did."""
    moved: Mapping[str, str] = field(default_factory=dict)
    """Retired keys, each with its successor. Any `*` must be in the part that they share."""
    dropped: Mapping[str, str] = field(default_factory=dict)
    """Retired keys that have no successor, each with a sentence that says why."""
    record: Callable[[Json], None] | None = None
    """Edits a whole record, whose `rules` are upgraded already."""
    umpire_record: Callable[[Json], None] | None = None
    """The same, for an umpire's sheet."""
    career: Callable[[Json], None] | None = None
    """Edits a career's `plan` and, in the database, its `entries`."""


def pending(upgrades: Sequence[Upgrade], version: object) -> Sequence[Upgrade]:
    """Those that a save of this version still needs."""
    if not isinstance(version, int) or version < 1:
        raise BadInput("its version is not a whole number from 1.")
    if version > len(upgrades) + 1:
        raise BadInput(f"its version, {version}, is from a later Wingroot. Upgrade to open it.")
    return upgrades[version - 1 :]


def upgrade_record(upgrades: Sequence[Upgrade], record: Json) -> None:
    _upgrade(upgrades, record, lambda upgrade: upgrade.record)


def upgrade_career(upgrades: Sequence[Upgrade], career: Json) -> None:
    _upgrade(upgrades, career, lambda upgrade: upgrade.career)


def _upgrade(
    upgrades: Sequence[Upgrade], save: Json, editor: Callable[[Upgrade], Callable[[Json], None] | None]
) -> None:
    for upgrade in pending(upgrades, save.get("version", 1)):
        _retire_keys(upgrade, save["rules"])
        for key, value in upgrade.added.items():
            *within, last = key.split(".")
            for table in _tables(save["rules"], within, create=True):
                table.setdefault(last, deepcopy(value))
        if edit := editor(upgrade):
            edit(save)
    save["version"] = len(upgrades) + 1


def upgrade_changes(upgrades: Sequence[Upgrade], changes: Settings) -> tuple[Settings, list[str]]:
    """A user's changes with today's keys, and a notice for each key that was dropped.

    Rules files have no version. They need none, because a key is never given a new meaning.
    """
    if not any(upgrade.moved or upgrade.dropped for upgrade in upgrades):
        return changes, []
    changes = deepcopy(changes)
    return changes, [notice for upgrade in upgrades for notice in _retire_keys(upgrade, changes)]


def _retire_keys(upgrade: Upgrade, settings: Settings) -> list[str]:
    for old, new in upgrade.moved.items():
        shared = old.split(".")[: old.split(".").index("*") + 1] if "*" in old else []
        *within, last = new.split(".")[len(shared) :]
        for scope in _tables(settings, shared):
            for value in _take(scope, old.split(".")[len(shared) :]):
                for table in _tables(scope, within, create=True):
                    if names.exact(last, list(table)):
                        raise BadInput(f"{old} is now called {new}, and both are given. Keep only {new}.")
                    table[last] = value
    return [
        f"{key} is no longer a setting, and was left out. {why}"
        for key, why in upgrade.dropped.items()
        if _take(settings, key.split("."))
    ]


def _take(settings: Any, path: Sequence[str]) -> list[Any]:
    """Removes the values at a path. A table that this empties goes too, as it may be retired itself."""
    first, *rest = path
    if first == "*":
        return [value for entry in _entries(settings) for value in _take(entry, rest)]
    if not isinstance(settings, dict) or (key := names.exact(first, list(settings))) is None:
        return []
    taken = _take(settings[key], rest) if rest else [settings[key]]
    if taken and not (rest and settings[key]):
        del settings[key]
    return taken


def _tables(settings: Any, path: Sequence[str], create: bool = False) -> Iterator[Settings]:
    if not path:
        if isinstance(settings, dict):
            yield settings
    elif path[0] == "*":
        for entry in _entries(settings):
            yield from _tables(entry, path[1:], create)
    elif isinstance(settings, dict):
        key = names.exact(path[0], list(settings)) or path[0]
        inner = settings.setdefault(key, {}) if create and "*" not in path else settings.get(key)
        yield from _tables(inner, path[1:], create)


def _entries(table: Any) -> list[Any]:
    return list(table.values()) if isinstance(table, dict) else table if isinstance(table, list) else []
