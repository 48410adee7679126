"""Laying a user's changes over a game's settings, with errors that name the key."""

import re
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.fields import trace, within
from wingroot.common.words import listed, quoted
from wingroot.engine.game import Settings

TYPE_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`str`": "text",
    "`array`": "a list",
    "`object`": "a table of keys",
    ">=": "of at least",
    "<=": "of at most",
    "of length of": "with a length of",
    "Invalid enum value": "Cannot be",
    "Object missing required field": "Needs",
    "Object contains unknown field": "Has no key",
}


def in_words(error: Exception) -> str:
    """msgspec's complaint without its jargon."""
    text = str(error).replace(" - at `$.", " at `").replace(" - at `$", " at `")
    # Of a choice of types, the first is the usual one.
    text = re.sub(r"`(\w+)(?: \| \w+)+`", r"`\1`", text)
    for jargon, words in TYPE_WORDS.items():
        text = text.replace(jargon, words)
    text = re.sub(r", got [^`]*?(?= at `|$)", "", text)
    return text[0].lower() + text[1:300]


def overlay(kind: Any, base: Any, change: Any, path: str = "") -> Any:
    """`base` with `change` laid over it and checked against `kind`. Tables merge; all else is replaced."""
    shape = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    if isinstance(change, dict) and isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        change = _overlay_fields(shape, base or {}, change, path)
    elif isinstance(change, dict) and get_origin(shape) is dict:
        change = _overlay_entries(get_args(shape)[1], base or {}, change, path, _first_entries(kind))
    elif isinstance(change, list) and get_origin(shape) is tuple and get_args(shape)[-1] is ...:
        item = get_args(shape)[0]
        change = [_overlay_part(at, item, None, each, f"{path}[{at + 1}]") for at, each in enumerate(change)]
    try:
        msgspec.convert(change, kind)
    except msgspec.ValidationError as error:
        value = "" if isinstance(change, dict | list) else f" cannot be {_as_typed(change)}"
        why = in_words(error).rstrip(".")
        if get_origin(shape) is Literal:
            why = f"choose from {listed([str(each) for each in get_args(shape)], 'or')}"
        elif isinstance(change, str) and get_origin(shape) is Union and (words := _words_allowed(shape)):
            why = f"give a number, or {listed(words, 'or')}"
        field, advice = trace(error, kind)
        raise BadInput(f"{path or 'The rules'}{value}: {why}.").at(*field, advice=advice) from None
    return change


def _words_allowed(union: Any) -> list[str]:
    """What may stand in for a number, such as "n/a"."""
    return [str(word) for each in get_args(union) if get_origin(each) is Literal for word in get_args(each)]


def _overlay_part(step: str | int, kind: Any, base: Any, change: Any, path: str) -> Any:
    with within(step):
        return overlay(kind, base, change, path)


def _as_typed(value: object) -> str:
    return quoted(value) if isinstance(value, str) else str(value).lower()[:60]


def _overlay_fields(kind: type[msgspec.Struct], base: Settings, change: Settings, path: str) -> Settings:
    fields = {field.encode_name: field.type for field in msgspec.structs.fields(kind)}
    merged = dict(base)
    seen: dict[str, str] = {}
    for typed, value in change.items():
        key = names.exact(typed, list(fields))
        if key is None:
            unknown = quoted(_dotted(path, typed))
            raise BadInput(f"There is no key {unknown}. {names.suggestion(typed, list(fields))}")
        _once(seen, key, typed, path)
        merged[key] = _overlay_part(key, fields[key], base.get(key), value, _dotted(path, key))
    return merged


def _first_entries(table: Any) -> tuple[str, ...] | None:
    notes = (each.extra or {} for each in get_args(table) if isinstance(each, msgspec.Meta))
    return next((note["first_entries"] for note in notes if "first_entries" in note), None)


def _overlay_entries(
    kind: Any, base: Settings, change: Settings, path: str, first: tuple[str, ...] | None
) -> Settings:
    """Named entries, such as aircraft: a whole new one is added, and part of one is a change."""
    titles = {key: entry.get("name", key) for key, entry in base.items()}
    needed = [field.encode_name for field in msgspec.structs.fields(kind) if field.required]
    merged = dict(base)
    seen: dict[str, str] = {}
    for typed, value in change.items():
        key = names.exact(typed, titles)
        lacking = [
            name for name in needed if not isinstance(value, dict) or not names.exact(name, list(value))
        ]
        if key is None and lacking:
            try:
                key = names.match(typed, titles, f"{path} entry")
            except BadInput as error:
                raise BadInput(f"{error} A new one also needs {listed(lacking)}.") from None
        afresh = not lacking and first is not None and key not in first
        if afresh:
            key = names.exact(typed, list(titles))
        key = key or typed
        _once(seen, key, typed, path)
        merged[key] = _overlay_part(key, kind, None if afresh else base.get(key), value, _dotted(path, key))
    return merged


def _once(seen: dict[str, str], key: str, typed: str, path: str) -> None:
    if seen.setdefault(key, typed) != typed:
        raise BadInput(f"{_dotted(path, key)} is given twice, as {quoted(seen[key])} and {quoted(typed)}.")


def _dotted(path: str, key: str) -> str:
    return f"{path}.{key}" if path else key
