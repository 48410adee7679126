"""Finding the field that caused a refusal, and saying what to type there."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol, runtime_checkable

from msgspec import ValidationError, inspect

from wingroot.common.errors import BadInput, Clash, FieldPath
from wingroot.common.words import listed, quoted

# msgspec gives the path and the broken limit only in its message, so `trace` alone reads them from there.
PATH = re.compile(r" - at `\$([^`]*)`$")
TOO_SHORT = "of length >= 1"
BLANK = "This cannot be left blank."
STEP = re.compile(r"\[(\d+)\]|\.(\w+)|\[\.\.\.\]")


@contextmanager
def within(*field: str | int) -> Iterator[None]:
    """Puts `field` in front of the field path of any refusal raised in the block."""
    try:
        yield
    except BadInput as error:
        error.field = (*field, *error.field)
        raise


def bare(shape: inspect.Type) -> inspect.Type:
    """A type without the title and description that `Meta` may have wrapped it in."""
    return shape.type if isinstance(shape, inspect.Metadata) else shape


def trace(error: ValidationError, kind: Any) -> tuple[FieldPath, str]:
    """The field of a `kind` that failed, and what to give instead. A whole table gets no advice."""
    found = PATH.search(str(error))
    shape: inspect.Type | None = bare(inspect.type_info(kind))
    field: FieldPath = ()
    for index, key in STEP.findall(found[1] if found else ""):
        if not index and not key:
            # msgspec does not say which entry of a dict it was.
            return field, ""
        field += (key or int(index),)
        shape = _part(shape, field[-1])
    if isinstance(cause := error.__cause__, ValueError):
        inner = cause.field if isinstance(cause, Clash) else ()
        return field + inner, f"{str(cause)[0].upper()}{str(cause)[1:].rstrip('.')}."
    if isinstance(shape, inspect.StrType) and TOO_SHORT in str(error):
        return field, BLANK
    wanted = _wanted(shape)
    return field, wanted and f"Give {wanted}."


def in_prose(field: FieldPath) -> str:
    """For where the field cannot be pointed at: "sides 1, fuel"."""
    steps = (f" {step + 1}" if isinstance(step, int) else f", {step.replace('_', ' ')}" for step in field)
    return "".join(steps).lstrip(", ")


def _part(shape: inspect.Type | None, step: str | int) -> inspect.Type | None:
    match shape:
        case inspect.StructType():
            return next((bare(each.type) for each in shape.fields if each.encode_name == step), None)
        case inspect.CollectionType():
            return bare(shape.item_type)
        case inspect.TupleType() if isinstance(step, int):
            return bare(shape.item_types[step])
        case inspect.UnionType():
            parts = [part for each in shape.types if (part := _part(each, step))]
            return parts[0] if len(parts) == 1 else None
    return None


def _wanted(shape: inspect.Type | None) -> str:
    match shape:
        case inspect.IntType():
            return "a whole number" + _bounds(shape.ge, shape.le, shape.gt)
        case inspect.FloatType():
            return "a number" + _bounds(shape.ge, shape.le, shape.gt)
        case inspect.StrType() if shape.max_length:
            return f"{'1' if shape.min_length else 'up'} to {shape.max_length} characters"
        case inspect.LiteralType():
            return listed([str(each).replace("_", " ") for each in shape.values], "or")
        case inspect.VarTupleType() if shape.max_length:
            least, most = shape.min_length, shape.max_length
            return f"{most} of these" if least == most else f"{least or 'up'} to {most} of these"
        case inspect.UnionType():
            return ", or ".join(filter(None, map(_wanted, shape.types)))
    return ""


def _bounds(least: float | None, most: float | None, over: float | None) -> str:
    if least is not None and most is not None:
        return f" from {least:,} to {most:,}"
    limits = {"over": over, "of at least": least, "up to": most}
    return " and".join(f" {words} {limit:,}" for words, limit in limits.items() if limit is not None)


@runtime_checkable
class HasNames(Protocol):
    def names(self) -> Iterable[Mapping[FieldPath, str]]:
        """The names that a player types, by field, in groups within which no two may be alike."""


def as_shown(name: str) -> str:
    """A name without its spare spaces, or any character that cannot be seen."""
    return " ".join("".join(each for each in name if each.isprintable() or each.isspace()).split())


def check_names(setup: object) -> None:
    """Refuses blank and repeated names. Only a new set-up is checked, so that any saved game still opens."""
    for group in setup.names() if isinstance(setup, HasNames) else ():
        seen = set()
        for field, name in group.items():
            shown = as_shown(name)
            if not shown:
                raise BadInput(BLANK).at(*field)
            if shown.casefold() in seen:
                raise BadInput(f"The name {quoted(shown)} is used twice. Change one of them.").at(*field)
            seen.add(shown.casefold())
