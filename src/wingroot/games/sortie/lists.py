"""Real aircraft from a user's list, or from typed figures. What the list does not say is asked."""

import re
from collections.abc import Sequence
from typing import get_args

from wingroot.core import names
from wingroot.core.cards import BadRow, Listing, ListOptions, Unsettled
from wingroot.core.errors import BadInput
from wingroot.core.spreadsheet import Table, read_table, text_of
from wingroot.core.spreadsheet_numbers import Numbers, readings
from wingroot.core.spreadsheet_xlsx import Cell
from wingroot.core.words import listed, quoted
from wingroot.games.sortie.kinds import Class, Kind
from wingroot.games.sortie.list_words import (
    COLUMNS,
    OTHER_FIGURES,
    RANGE,
    SCALED,
    SPEED,
    Measure,
    class_of,
    is_column,
    words,
)

CLASSES: tuple[str, ...] = get_args(Class)
EXAMPLE = "Name, Class, Top speed (mph), Range (miles)"
LONGEST_NAME = 80
YES, NO = ("yes", "y", "true", "1", "x", "✓", "vstol", "v/stol", "vtol"), ("", "no", "n", "false", "0", "-")


class Figures:
    """Reads one column's speeds or ranges, as mph or miles."""

    def __init__(self, measure: Measure, heading: str, chosen: str | None, numbers: Numbers) -> None:
        self.measure, self.numbers = measure, numbers
        if re.search(SCALED, words(heading)):
            raise BadInput(f"The column {quoted(heading)} is scaled. Give its figures in full.")
        given = measure.units_in(heading)
        self.unit = given[0] if len(given) == 1 else None
        if chosen is not None:
            unit = measure.unit(chosen) or names.match(chosen, list(measure.units), f"{measure.name} unit")
            if self.unit not in (None, unit):
                raise BadInput(
                    f"The heading {quoted(heading)} says {self.unit}, but --{measure.name}-unit says {unit}."
                )
            self.unit = unit

    def read(self, cell: Cell, where: str = "", beside: str = "") -> float:
        what, units, most = self.measure
        found, rest = readings(cell)
        # A figure may be repeated in other units: 368 mph (592 km/h).
        rest = re.sub(r"\s*\(.*\)$", "", rest) or rest if rest else beside
        unit = self.measure.unit(rest) if rest else self.unit
        if not found or (rest and unit is None):
            if not (text := text_of(cell)):
                raise BadInput(f"The {what} is missing.")
            raise BadInput(f"The {what} {quoted(text)} is not a number of {listed(list(units), 'or')}.")
        value = self.numbers.value(cell, found, most, where)
        if value < 0 or (value == 0 and self.measure is SPEED):
            raise BadInput(f"The {what} cannot be {'negative' if value else 'zero'}.")
        if unit is None:
            raise Unsettled(
                f"{where}the {what} has no unit, in its cell or its heading.", f"{what}_unit", list(units)
            )
        if (value := value * units[unit][0]) > most:
            raise BadInput(f"The {what} {quoted(text_of(cell))} is over {most:,} {next(iter(units))}.")
        return value


def _kind(name: str, said: str, mph: float, miles: float, vstol: bool) -> Kind:
    klass, marked = class_of(said)
    if not name or len(name) > LONGEST_NAME:
        raise BadInput(f"The name is over {LONGEST_NAME} characters." if name else "The name is missing.")
    if not said:
        raise BadInput("The class is missing.")
    if klass is None:
        raise BadInput(f"The class {quoted(said)} is not one of {listed(CLASSES, 'or')} (S5).")
    return Kind(name, klass, mph, miles, (vstol or marked) and klass in ("piston", "jet"))


def make_kind(name: str, speed: str, reach: str, klass: str, vstol: bool, options: ListOptions) -> Kind:
    numbers = Numbers((speed, reach), options.decimal, ",")
    mph = Figures(SPEED, "", options.speed_unit or "mph", numbers).read(speed)
    miles = Figures(RANGE, "", options.range_unit or "miles", numbers).read(reach)
    said = klass if class_of(klass)[0] else names.match(klass, CLASSES, "class")
    kind = _kind(text_of(name) or "Aircraft", said, mph, miles, vstol)
    if vstol and not kind.vstol:
        raise BadInput("Only a piston or jet type can be marked V/STOL (S5).")
    return kind


def _columns(table: Table, options: ListOptions) -> list[int]:
    """Name, class, speed and range. Only its cells show whether a `Type` column is names or classes."""

    def headed(field: str) -> list[int]:
        return [at for at, heading in enumerate(table.headings) if is_column(field, heading)]

    def holds_classes(at: int) -> bool:
        said = [text for _, cells in table.rows[:200] if (text := text_of(cells[at]))]
        return 2 * sum(class_of(text)[0] is not None for text in said) > len(said)

    def figures(field: str) -> list[int]:
        return [at for at in headed(field) if not re.search(OTHER_FIGURES, words(table.headings[at]))]

    classes = [at for at in sorted({*headed("class"), *headed("type")}) if holds_classes(at)]
    wanted = (
        (
            "name_column",
            "the name",
            headed("name") or [at for at in headed("type") if at not in classes or headed("class")],
        ),
        ("class_column", "the class", classes or headed("class")),
        ("speed_column", "the top speed", figures("speed")),
        ("range_column", "the range", figures("range")),
    )
    found: list[int] = []
    for option, what, fits in wanted:
        typed = getattr(options, option)
        free = [at for at in fits if at not in found]
        found.append(table.only(free, what, option) if typed is None else table.named(typed, option))
    return found


def _lift_units(table: Table) -> None:
    """A row of nothing but units, under the headings, is part of them."""
    under = [text_of(cell) for cell in table.rows[0][1]] if table.rows else []
    if any(SPEED.unit(text) or RANGE.unit(text) for text in under) and not re.search(r"\d", "".join(under)):
        table.headings = [
            f"{top} {text}".strip() if SPEED.unit(text) or RANGE.unit(text) else top
            for top, text in zip(table.headings, under, strict=False)
        ]
        del table.rows[0]


def _unit_column(table: Table, measure: Measure, column: int) -> int | None:
    for at, heading in enumerate(map(words, table.headings)):
        if re.fullmatch(f"({measure.name} ){'?' * (at == column + 1)}units?", heading):
            return at
    return None


def _vstol(cell: Cell) -> bool:
    if (text := text_of(cell).casefold()) not in YES + NO:
        raise BadInput(f"V/STOL wants yes or no, not {quoted(text)}.")
    return text in YES


def read_kinds(data: bytes, options: ListOptions) -> Listing[Kind]:
    chosen = (options.name_column, options.class_column, options.speed_column, options.range_column)
    typed = {names.plain(each) for each in chosen if each and not each.isdigit()}

    def score(row: Sequence[str]) -> int:
        known = {next((field for field in COLUMNS if is_column(field, cell)), None) for cell in row if cell}
        return len(known - {None}) + len(typed & set(map(names.plain, row)))

    table = read_table(data, score, EXAMPLE, options.sheet)
    _lift_units(table)
    name, klass, speed, reach = _columns(table, options)
    mark = next((at for at, heading in enumerate(table.headings) if is_column("vstol", heading)), None)
    numbers = Numbers(
        (row[at] for _, row in table.rows for at in (speed, reach)), options.decimal, table.delimiter
    )
    measured = [
        (Figures(measure, table.headings[at], unit, numbers), at, _unit_column(table, measure, at))
        for measure, at, unit in ((SPEED, speed, options.speed_unit), (RANGE, reach, options.range_unit))
    ]
    kinds, bad = [], table.bad_rows
    for line, row in table.rows:
        try:
            mph, miles = (
                figures.read(row[at], f"On line {line}, ", "" if unit is None else text_of(row[unit]))
                for figures, at, unit in measured
            )
            kinds.append(
                _kind(
                    text_of(row[name]),
                    text_of(row[klass]),
                    mph,
                    miles,
                    mark is not None and _vstol(row[mark]),
                )
            )
        except Unsettled:
            raise
        except BadInput as error:
            bad.append(BadRow(line, str(error)))
    return Listing(kinds, sorted(bad, key=lambda row: row.line))
