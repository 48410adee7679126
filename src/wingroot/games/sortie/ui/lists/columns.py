"""Which of a table's columns hold what a card needs. What the headings and cells leave open is asked."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from wingroot.aircraft.measures import RANGE, SPEED, Measure
from wingroot.aircraft.spreadsheets.tables import Table, content_of, text_of
from wingroot.aircraft.spreadsheets.words import says, words
from wingroot.engine.aircraft_source import ListOptions, Unsettled
from wingroot.games.sortie.model.aircraft import Class
from wingroot.games.sortie.ui.lists.vocabulary import (
    MAKER,
    OTHER_FIGURES,
    ROLES,
    VARIANT,
    described,
    is_column,
)

CLASSES: tuple[str, ...] = get_args(Class)
SAMPLE = 200
"""A column is judged by this many rows."""


class Columns(NamedTuple):
    name: list[int]
    """Its parts, in order."""
    klass: int | None
    airframe: list[int]
    """Others that may say `helicopter` or `airship`, where the class column gives only the engine."""
    speed: int
    reach: int
    vstol: int | None


def gives_no_class(text: str) -> bool:
    """It is empty, a count of engines or a role. That is not the same as a class that the sheet lacks."""
    return not text or text.isdigit() or (not described(text).klass and says(ROLES, text))


def sample(table: Table, column: int) -> list[str]:
    return [text for _, cells in table.rows[:SAMPLE] if (text := content_of(cells[column]))]


def _mostly(table: Table, column: int, fits: Callable[[str], object]) -> bool:
    said = sample(table, column)
    return 2 * sum(bool(fits(text)) for text in said) > len(said)


def _holds_classes(table: Table, column: int) -> bool:
    return _mostly(table, column, lambda text: described(text).klass)


def _headed(table: Table, field: str) -> list[int]:
    return [at for at, heading in enumerate(table.headings) if is_column(field, heading)]


def _name(table: Table) -> list[int]:
    """Only its cells show whether a `Type` column holds names, classes or roles."""

    def first(pattern: str) -> list[int]:
        return [at for at, heading in enumerate(table.headings) if says(pattern, heading)][:1]

    named, types = _headed(table, "name"), _headed(table, "type")
    types = [at for at in types if not _mostly(table, at, lambda text: re.fullmatch(ROLES, words(text)))]
    unclassed = [at for at in types if not _holds_classes(table, at)]
    column = table.only(named or (types if _headed(table, "class") else unclassed), "the name", "name_column")
    parts = [column]
    if says("model$", table.headings[column]):
        parts[:0] = [at for at in unclassed if sample(table, at) and not _mostly(table, at, gives_no_class)][
            :1
        ]
    # `747` and `Mk II` mean little without their maker.
    if len(parts) > 1 or _mostly(table, column, lambda text: says(r"^(?:mk|mark) |^[0-9]+$|^\w\w?$", text)):
        parts[:0] = first(MAKER)
    return parts + first(VARIANT)


def _class(table: Table, taken: Sequence[int], options: ListOptions) -> int | None:
    free = [at for at in range(len(table.headings)) if at not in taken]
    headed = [at for at in _headed(table, "class") if at in free]
    likely = sorted({*headed, *_headed(table, "type")}.difference(taken))
    fits = [at for at in likely if _holds_classes(table, at)]
    fits = fits or [at for at in headed if not all(map(gives_no_class, sample(table, at)))]
    fits = fits or [at for at in likely if any(described(text).klass for text in sample(table, at))]
    if fits or any(_holds_classes(table, at) for at in free[:100] if not options.klass):
        return table.only(fits, "the class", "class_column")
    if options.klass is None and table.rows:
        raise Unsettled("No column gives the aircraft's class. Are they all of one?", "class", CLASSES)
    return next(
        (at for at in headed if any(described(text_of(row[at])).klass for _, row in table.rows)), None
    )


def columns_of(table: Table, options: ListOptions) -> Columns:
    def typed(option: str) -> int | None:
        return None if (heading := getattr(options, option)) is None else table.named(heading, option)

    def figures(field: str, what: str) -> int:
        if (column := typed(f"{field}_column")) is None:
            fits = [at for at in _headed(table, field) if not says(OTHER_FIGURES, table.headings[at])]
            column = table.only([at for at in fits if at not in taken], what, f"{field}_column")
        taken.append(column)
        return column

    name = _name(table) if (column := typed("name_column")) is None else [column]
    taken = list(name)
    speed, reach = figures("speed", "the top speed"), figures("range", "the range")
    airframe = []
    if (klass := typed("class_column")) is None:
        klass = _class(table, taken, options)
        roles = (at for at, heading in enumerate(table.headings) if words(heading) == "role")
        airframe = sorted({*_headed(table, "class"), *_headed(table, "type"), *roles} - {klass, *taken})
    return Columns(name, klass, airframe, speed, reach, next(iter(_headed(table, "vstol")), None))


def lift_units(table: Table) -> None:
    """A row of nothing but units, under the headings, is part of them."""
    under = [text_of(cell) for cell in table.rows[0][1]] if table.rows else []
    if any(SPEED.unit(text) or RANGE.unit(text) for text in under) and not re.search(r"\d", "".join(under)):
        table.headings = [
            f"{top} {text}".strip() if SPEED.unit(text) or RANGE.unit(text) else top
            for top, text in zip(table.headings, under, strict=False)
        ]
        del table.rows[0]


def unit_column(table: Table, measure: Measure, column: int) -> int | None:
    """One headed `Speed unit`, say, or plain `Unit` just to the right of the figures."""
    for at, heading in enumerate(map(words, table.headings)):
        plain = at == column + 1 and heading in ("unit", "units")
        if plain or heading in (f"{measure.name} unit", f"{measure.name} units"):
            return at
    return None
