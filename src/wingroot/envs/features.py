"""Any view or option as a row of numbers. The columns follow from its type, so no game needs its own."""

import re
from collections.abc import Callable, Sequence
from math import asinh, cos, radians, sin
from typing import Any, NamedTuple
from zlib import crc32

import msgspec.inspect as types

# How many items of a list get columns, when it is inside another list or in an option.
FEW = 8
# A move is written as signs, each of which may have a number: "1 L45 2", or "AALA".
SIGN = re.compile(r"(?=\S)([^\d\s]?)(\d+(?:\.\d+)?)?")
MOST_SIGNS = 12
LARGEST = 20.0


class Columns(NamedTuple):
    names: list[str]
    read: Callable[[Any], list[float]]


def squash(number: float) -> float:
    """Keeps small numbers apart and large ones small. `sinh` undoes it."""
    return max(-LARGEST, min(LARGEST, asinh(number)))


def columns(kind: Any, slots: int = FEW, spelt: bool = False) -> Columns:
    """Each list has columns for `slots` items. Text is told apart, and with `spelt` is also spelt out."""
    return _of(types.type_info(kind), "", slots, spelt)


def _of(kind: types.Type, name: str, slots: int, spelt: bool) -> Columns:
    match kind:
        case types.Metadata():
            return _of(kind.type, name, slots, spelt)
        case types.NoneType():
            return Columns([], lambda _: [])
        case types.BoolType():
            return Columns([name], lambda value: [float(value)])
        case types.FloatType() if name.endswith("heading"):
            # 359° is next to 0°.
            return Columns([f"{name}.sin", f"{name}.cos"], lambda to: [sin(radians(to)), cos(radians(to))])
        case types.IntType() | types.FloatType():
            return Columns([name], lambda value: [squash(value)])
        case types.LiteralType(values=values):
            return Columns(
                [f"{name}={each}" for each in values], lambda value: [float(value == each) for each in values]
            )
        case types.StrType():
            return _text(name, spelt)
        case types.StructType(fields=fields) | types.NamedTupleType(fields=fields):
            parts = [_of(each.type, f"{name}.{each.name}".lstrip("."), slots, spelt) for each in fields]
            return _joined(parts, lambda value: [getattr(value, each.name) for each in fields])
        case types.TupleType(item_types=items):
            return _joined([_of(each, f"{name}.{at}", FEW, spelt) for at, each in enumerate(items)], tuple)
        case types.VarTupleType() | types.ListType():
            return _listed([_of(kind.item_type, f"{name}.{at}", FEW, spelt) for at in range(slots)], name)
        case types.UnionType():
            return _either(kind.types, name, slots, spelt)
    raise TypeError(f"{name} is of a type that has no columns yet: {kind}.")


def _joined(parts: Sequence[Columns], split: Callable[[Any], Sequence[Any]]) -> Columns:
    return Columns(
        [name for part in parts for name in part.names],
        lambda value: [n for part, each in zip(parts, split(value), strict=True) for n in part.read(each)],
    )


def _padded(names: list[str], read: Callable[[Any], list[float]]) -> Columns:
    return Columns(names, lambda value: (row := read(value)) + [0.0] * (len(names) - len(row)))


def _listed(parts: Sequence[Columns], name: str) -> Columns:
    def read(items: Sequence[Any]) -> list[float]:
        return [
            squash(len(items)),
            *(n for part, each in zip(parts, items, strict=False) for n in part.read(each)),
        ]

    return _padded([f"{name}.count", *(each for part in parts for each in part.names)], read)


def _either(kinds: Sequence[types.Type], name: str, slots: int, spelt: bool) -> Columns:
    """A flag and columns for each kind of action, or for a value that may be missing."""
    parts: list[tuple[type, Columns]] = []
    names: list[str] = []
    for kind in kinds:
        if not isinstance(kind, types.NoneType):
            cls = kind.cls if isinstance(kind, types.StructType) else object
            label = name if cls is object else f"{name}.{cls.__name__}".lstrip(".")
            parts.append((cls, part := _of(kind, label, slots, spelt)))
            names += [f"{label}?", *part.names]

    def read(value: Any) -> list[float]:
        row: list[float] = []
        for cls, part in parts:
            fits = value is not None and isinstance(value, cls)
            row += [1.0, *part.read(value)] if fits else [0.0] * (1 + len(part.names))
        return row

    return Columns(names, read)


def _bits(number: int, count: int) -> list[float]:
    return [float(number >> bit & 1) for bit in range(count)]


def _text(name: str, spelt: bool) -> Columns:
    signs = MOST_SIGNS if spelt else 0
    names = [f"{name}.hash{bit}" for bit in range(12)]
    for at in range(signs):
        names += [*(f"{name}.{at}.letter{bit}" for bit in range(5)), f"{name}.{at}.number"]

    def read(text: str) -> list[float]:
        row = _bits(crc32(text.encode()), 12)
        for letter, number in SIGN.findall(text)[:signs]:
            row += [*_bits(ord(letter or "\0"), 5), squash(float(number or 0))]
        return row

    return _padded(names, read)
