"""Real aircraft from a user's list, or from typed figures. What the list does not say is asked."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from wingroot.aircraft.measures import RANGE, SPEED, MeasureReader, chosen_unit
from wingroot.aircraft.spreadsheets.numbers import FOOTNOTE, Numbers
from wingroot.aircraft.spreadsheets.tables import BLANKS, Table, check_name, content_of, read_tables, text_of
from wingroot.aircraft.spreadsheets.words import says, words
from wingroot.aircraft.spreadsheets.workbooks import Cell
from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import listed, quoted
from wingroot.engine.aircraft_source import (
    LONGEST_NAME,
    AircraftForm,
    BadRow,
    Listing,
    ListOptions,
    RowInDoubt,
    Unsettled,
)
from wingroot.games.sortie.model.aircraft import Class, Kind
from wingroot.games.sortie.ui.lists.columns import (
    CLASSES,
    Columns,
    columns_of,
    gives_no_class,
    lift_units,
    sample,
    unit_column,
)
from wingroot.games.sortie.ui.lists.vocabulary import (
    AIRFRAMES,
    COLUMNS,
    ENGINE_HEADING,
    LAYOUTS,
    REMARKS,
    Described,
    described,
    is_column,
)

EXAMPLE = "Name, Class, Top speed (mph), Range (miles)"
COLUMN_OPTIONS = ("name_column", "class_column", "speed_column", "range_column")
YES = {"yes", "y", "true", "1", "x", "✓", "vstol", "v/stol", "vtol"}
NO = {"no", "n", "false", "0", *BLANKS}
ROTARY: dict[str, Class] = {"engine": "piston", "helicopter": "rotary"}
MOST_TABLES_TOLD = 5


def _kind(name: str, said: Described, mph: float, miles: float, vstol: bool) -> Kind:
    if not name or len(name) > LONGEST_NAME:
        raise BadInput(f"The name is over {LONGEST_NAME} characters." if name else "The name is missing.")
    assert said.klass is not None
    return Kind(name, said.klass, mph, miles, (vstol or said.vstol) and said.klass in ("piston", "jet"))


def _typed_class(text: str) -> Described:
    return described(text if described(text).klass else names.match(text, CLASSES, "class"))


class KindForm(AircraftForm, frozen=True):
    vstol: Annotated[bool, Meta(description="A jet or piston type with no turning limits.")] = False


def make_kind(form: KindForm, options: ListOptions) -> Kind:
    mph, miles = (
        MeasureReader(
            measure, "", chosen_unit(measure, unit, []), Numbers((), options.decimal, ","), True
        ).read(text)
        for measure, unit, text in (
            (SPEED, options.speed_unit or "mph", form.speed),
            (RANGE, options.range_unit or "miles", form.range),
        )
    )
    kind = _kind(text_of(form.name) or "Aircraft", _typed_class(form.klass), mph, miles, form.vstol)
    if form.vstol and not kind.vstol:
        raise BadInput("Only a piston or jet type can be marked V/STOL (S5).")
    return kind


def _vstol(cell: Cell) -> bool:
    if (text := text_of(cell).casefold()) not in YES and text not in NO:
        raise BadInput(f"V/STOL wants yes or no, not {quoted(text)}.")
    return text in YES


def _rotary_means(table: Table, column: int) -> Class | None:
    """A rotary engine is a piston engine, but the sheet's rotary class is helicopters. None if it is open."""
    heading, said = table.headings[column], sample(table, column)
    # These are the sheet's own words, whatever their heading.
    if {"airship", "piston"} <= set(map(words, said)) <= set(CLASSES):
        return "rotary"
    if says(ENGINE_HEADING, heading):
        # A column that says `airship` is not only about engines.
        kinds = {described(text).klass for text in said if not described(text).just_rotary}
        return None if "airship" in kinds and "rotary" not in kinds else "piston"
    if says(r"\bclass\b", heading) and not any(says(rf"\b(?:{LAYOUTS})\b", text) for text in said):
        return "rotary"
    return None


class _Reader:
    """Reads one table's rows."""

    def __init__(
        self,
        table: Table,
        columns: Columns,
        options: ListOptions,
        units: Sequence[str | None],
        numbers: Numbers,
    ) -> None:
        self.table, self.columns = table, columns
        tiny = bool(
            options.tiny_figures and names.match(options.tiny_figures, ["use"], "way with tiny figures")
        )
        self.measured = [
            (
                MeasureReader(measure, table.headings[at], unit, numbers, tiny),
                at,
                unit_column(table, measure, at),
            )
            for measure, at, unit in zip((SPEED, RANGE), (columns.speed, columns.reach), units, strict=True)
        ]
        self.usual = _typed_class(options.klass) if options.klass else None
        self.rotary = None if columns.klass is None else _rotary_means(table, columns.klass)
        if options.rotary is not None:
            self.rotary = ROTARY[names.match(options.rotary, list(ROTARY), "meaning of rotary")]
        self.met_rotary = self.met_classless = False

    def name(self, row: Sequence[Cell]) -> str:
        name = ""
        for at in self.columns.name:
            part = text_of(row[at])
            part = FOOTNOTE.sub("", part).strip() if "[" in part else part
            if part.casefold() not in BLANKS and not f" {name}".endswith(f" {part}"):
                name = part if not name or part.startswith(f"{name} ") else f"{name} {part}"
        return name

    def takes_units(self, row: Sequence[Cell]) -> bool:
        """A row that gives units in place of figures sets them for the rows below."""
        cells = [(figures, text_of(row[at])) for figures, at, _ in self.measured]
        units = [(figures, figures.measure.unit_of(text)) for figures, text in cells]
        if any(re.search(r"\d", text) for _, text in cells) or not any(unit for _, unit in units):
            return False
        for figures, unit in units:
            figures.unit = unit or figures.unit
        return True

    def kind(self, line: int, row: Sequence[Cell]) -> Kind:
        if line in self.table.misaligned:
            raise BadInput(self.table.misaligned[line])
        check_name(name := self.name(row))
        where, read = f"On line {line}, ", []
        for figures, at, unit in self.measured:
            self._check_whole(row, at)
            read.append(figures.read(row[at], where, "" if unit is None else content_of(row[unit])))
        vstol = self.columns.vstol is not None and _vstol(row[self.columns.vstol])
        return _kind(name, self._class(line, row), read[0], read[1], vstol)

    def _check_whole(self, row: Sequence[Cell], at: int) -> None:
        """12,500 without quotes is two cells, and an empty column of notes hides the spare one."""
        if self.table.delimiter == "," and at + 1 < len(self.table.headings) and len(str(row[at])) < 3:
            both = f"{row[at]},{row[at + 1]}"
            if re.fullmatch(r"\d+,\d{3}", both) and (
                ",0" in both or says(REMARKS, self.table.headings[at + 1])
            ):
                raise BadInput(f"{both} has been split in two at its comma. Put quotes round it.")

    def _class(self, line: int, row: Sequence[Cell]) -> Described:
        for at in self.columns.airframe:
            if (said := described(text_of(row[at]))).klass in AIRFRAMES and not said.just_rotary:
                return said
        text = "" if self.columns.klass is None else content_of(row[self.columns.klass])
        said = described(text)
        if said.just_rotary:
            if self.rotary is None:
                question = f"On line {line}, {quoted(self.name(row))} is {quoted(text)}. Is that its engine,"
                raise Unsettled(f"{question} or is it a helicopter?", "rotary", list(ROTARY))
            self.met_rotary = True
            return Described(self.rotary)
        if said.klass:
            return said
        if not gives_no_class(text):
            raise BadInput(f"The class {quoted(text)} is not one of {listed(CLASSES, 'or')} (S5).")
        if self.usual is None:
            why = f"{quoted(text)} gives no class." if text else "The class is missing."
            raise RowInDoubt(why, "class", CLASSES)
        self.met_classless = True
        return self.usual

    def understood(self) -> str:
        def heading(at: int) -> str:
            return quoted(self.table.headings[at]) if self.table.headings[at] else f"column {at + 1}"

        parts = [f"name from {listed([heading(at) for at in self.columns.name])}"]
        if self.columns.klass is not None:
            means = "a helicopter" if self.rotary == "rotary" else "a piston engine"
            aside = f", rotary being {means}" if self.met_rotary else ""
            parts.append(f"class from {heading(self.columns.klass)}{aside}")
        if self.usual and self.met_classless:
            parts.append(f"{self.usual.klass} where no class is given")
        for figures, at, _ in self.measured:
            units = f", in {listed(list(figures.used))}".replace("kmh", "km/h") if figures.used else ""
            parts.append(f"{figures.measure.name} from {heading(at)}{units}")
        return f"Headings on line {self.table.line}: {'; '.join(parts)}."


def _readers(tables: Sequence[Table], options: ListOptions) -> list[_Reader]:
    """Where there are several tables, a column that was named need not be in them all."""
    typed = {option: heading for option in COLUMN_OPTIONS if (heading := getattr(options, option))}
    known = [option for option, heading in typed.items() if any(table.fitting(heading) for table in tables)]
    found = [
        (
            table,
            columns_of(table, replace(options, **{o: None for o in known if not table.fitting(typed[o])})),
        )
        for table in tables
    ]
    units = (
        chosen_unit(SPEED, options.speed_unit, [table.headings[at.speed] for table, at in found]),
        chosen_unit(RANGE, options.range_unit, [table.headings[at.reach] for table, at in found]),
    )
    readers = []
    for table, columns in found:
        cells = (row[at] for _, row in table.rows for at in (columns.speed, columns.reach))
        readers.append(
            _Reader(table, columns, options, units, Numbers(cells, options.decimal, table.delimiter))
        )
    return readers


def read_kinds(data: bytes, options: ListOptions) -> Listing[Kind]:
    chosen = (getattr(options, option) for option in COLUMN_OPTIONS)
    typed = {names.plain(each) for each in chosen if each and not each.isdigit()}

    def score(row: Sequence[str]) -> int:
        known = {next((field for field in COLUMNS if is_column(field, cell)), None) for cell in row if cell}
        return len(known - {None}) + len(typed & set(map(names.plain, row)))

    tables, bad = read_tables(data, score, EXAMPLE, options)
    for table in tables:
        lift_units(table)
    kinds, readers = [], _readers(tables, options)
    for reader in readers:
        for line, row in reader.table.rows:
            try:
                kinds.append(reader.kind(line, row))
            except RowInDoubt as doubt:
                bad.append(BadRow(line, doubt.question, reader.name(row), doubt.option, doubt.candidates))
            except Unsettled:
                raise
            except BadInput as error:
                if not reader.takes_units(row):
                    bad.append(BadRow(line, str(error), reader.name(row)))
    understood = [reader.understood() for reader in readers[:MOST_TABLES_TOLD]]
    if counts := Counter(kind.klass for kind in kinds):
        told = [
            f"{count:,} {klass}{' (helicopters)' if klass == 'rotary' else ''}"
            for klass, count in counts.items()
        ]
        understood.append(f"Classes: {listed(told)}.")
    return Listing(kinds, sorted(bad, key=lambda row: row.line), understood)
