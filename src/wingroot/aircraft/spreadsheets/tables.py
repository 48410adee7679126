"""Tables as people keep them: in text or a workbook, one or several, each under its own headings."""

import io
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from unicodedata import normalize

from wingroot.aircraft.spreadsheets.numbers import FIGURE
from wingroot.aircraft.spreadsheets.text import decoded, split_rows
from wingroot.aircraft.spreadsheets.workbooks import Cell, Row, is_workbook, sheets_of
from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import listed, quoted
from wingroot.engine.aircraft_source import BadRow, ListOptions, Unsettled

MOST_MB = 20
MOST_TABLES = 1000
HEADING_ROWS = 100
"""The first headings are looked for in this many rows."""
BLANKS = frozenset(("", "n/a", "na", "n.a.", "n.a", "#n/a", "none", "null", "-", "--", "–", "—"))
"""What people write, in any letter case, where there is nothing to say."""

Score = Callable[[Sequence[str]], int]
"""How many of the wanted columns a row would name, if it were the headings."""


@dataclass
class Table:
    line: int
    headings: list[str]
    delimiter: str
    rows: list[Row] = field(default_factory=list)
    """Each is at least as wide as the headings."""
    misaligned: dict[int, str] = field(default_factory=dict)
    """By line, why a row's cells may not be under their own headings."""

    def label(self, column: int) -> str:
        """What to type to choose a column."""
        heading = self.headings[column]
        return heading if heading and self.headings.count(heading) == 1 else str(column + 1)

    def fitting(self, typed: str) -> list[int]:
        """The columns that a heading, a part of one, or a number from 1 may mean."""
        fits = [at for at, heading in enumerate(self.headings) if heading == typed]
        if not fits and re.fullmatch("[0-9]{1,5}", typed) and 0 < int(typed) <= len(self.headings):
            return [int(typed) - 1]
        part, plain = names.plain(typed), list(enumerate(map(names.plain, self.headings)))
        fits = fits or [at for at, each in plain if part and part == each]
        return fits or [at for at, each in plain if part and part in each]

    def named(self, typed: str, option: str) -> int:
        return self.only(self.fitting(typed), f"the column {quoted(typed)}", option)

    def only(self, fits: Sequence[int], what: str, option: str) -> int:
        """The one column that fits. With none or several, the user is asked to set `option`."""
        if len(fits) == 1:
            return fits[0]
        if fits:
            both = listed([quoted(self.headings[at]) for at in fits[:20]], "or")
            raise Unsettled(f"Either {both} could be {what}.", option, [self.label(at) for at in fits[:20]])
        labels = [self.label(at) for at, heading in enumerate(self.headings[:40]) if heading]
        raise Unsettled(f"No heading plainly gives {what}.", option, labels)


def text_of(cell: Cell) -> str:
    return (
        " ".join(normalize("NFC", cell).replace("\0", "").split())
        if isinstance(cell, str)
        else f"{cell:.15g}"
    )


def content_of(cell: Cell) -> str:
    """The cell's text, unless that is only `N/A` or the like."""
    return "" if (text := text_of(cell)).casefold() in BLANKS else text


def check_name(name: str) -> None:
    """Refuses a row of totals."""
    if name.casefold().rstrip(":") in (
        "total",
        "totals",
        "grand total",
        "subtotal",
        "sum",
        "average",
        "mean",
    ):
        raise BadInput("It sums up other rows, and is no aircraft.")


def read_tables(
    data: bytes, score: Score, example: str, options: ListOptions
) -> tuple[list[Table], list[BadRow]]:
    """At least one table, and the lines that could not be split into cells."""
    if len(data) > MOST_MB * 2**20:
        raise BadInput(f"The file is over the limit of {MOST_MB} MB.")
    bad: list[BadRow] = []
    if is_workbook(data):
        rows, delimiter = _best_sheet(sheets_of(data), score, options.sheet), ""
    else:
        lines = io.StringIO(decoded(data, options.encoding), newline="").readlines()
        delimiter = max(
            ",;\t|",
            key=lambda each: _best_headings(list(islice(split_rows(lines, each, []), HEADING_ROWS)), score),
        )
        rows = list(split_rows(lines, delimiter, bad))
    found, negated_row = _best_headings(rows, score)
    if found < 2:
        raise BadInput(f"The file has no row of headings, such as: {example}.")
    tables = _tables(rows, score, min(found, 3), max(1, _count_numbers(rows[-negated_row][1])), delimiter)
    # A title can pass for headings, but has no figures under it.
    tables = [table for table in tables if any(_count_numbers(cells) for _, cells in table.rows)] or tables[
        -1:
    ]
    for table in tables:
        _align_rows(table)
    return tables, [row for row in bad if row.line > tables[0].line]


def _count_numbers(cells: Sequence[Cell]) -> int:
    return len([cell for cell in cells if not isinstance(cell, str) or cell.isdigit() or FIGURE.match(cell)])


def _tables(rows: Sequence[Row], score: Score, enough: int, figures: int, delimiter: str) -> list[Table]:
    """A new table starts at each row that scores `enough` and has at most `figures` numbers in it."""
    tables: list[Table] = []
    for line, cells in rows:
        table = tables[-1] if tables else None
        if table and not table.rows and line <= table.line + 2 and _continues(table.headings, cells, score):
            table.headings = _joined(table.headings, [text_of(cell) for cell in cells], score)
            continue
        if _count_numbers(cells) <= figures:
            texts = [text_of(cell) for cell in cells]
            if table and texts == table.headings:
                continue
            # After an empty row, a lower score will do, so that rows are not read under the wrong headings.
            apart = table and table.rows and line > table.rows[-1][0] + 1 and _all_words(texts)
            if score(texts) >= (2 if apart else enough):
                if len(tables) == MOST_TABLES:
                    raise BadInput(f"The file has over {MOST_TABLES:,} rows of headings. Make it one table.")
                tables.append(Table(line, texts, delimiter))
                continue
        if table:
            table.rows.append((line, cells))
    return tables


def _all_words(texts: Sequence[str]) -> bool:
    return not any(text.casefold() in BLANKS or re.search(r"\d", text) for text in texts if text)


def _continues(headings: Sequence[str], cells: Sequence[Cell], score: Score) -> bool:
    """Whether a row is the lower half of the headings, the first of which spans both rows."""
    under = [text_of(cell) for cell in cells]
    top, low = next(((top, low) for top, low in zip(headings, under, strict=False) if top), ("", ""))
    if low not in ("", top) or sum(map(bool, under)) < 2:
        return False
    return _all_words(under) or score(_joined(headings, under, score)) > score(headings) + 1


def _joined(headings: Sequence[str], under: Sequence[str], score: Score) -> list[str]:
    """`Speed` over `Max` and `Cruise` gives `Speed Max` and `Speed Cruise`."""
    joined, group = [], ""
    for top, low in zip_longest(headings, under, fillvalue=""):
        if low in ("", top):
            group = ""
            joined.append(top)
        else:
            group = top or group
            both = f"{group} {low}".strip()
            joined.append(both if score([both]) else low if score([low]) or not top else top)
    return joined


def _best_headings(rows: Sequence[Row], score: Score) -> tuple[int, int]:
    """The best row's score, and its place negated, so that the first of equals is the greatest."""
    scores = (
        (score([text_of(cell) for cell in cells]), -at) for at, (_, cells) in enumerate(rows[:HEADING_ROWS])
    )
    return max(scores, default=(0, 0))


def _best_sheet(sheets: dict[str, list[Row]], score: Score, wanted: str | None) -> list[Row]:
    if wanted is not None:
        return sheets[wanted if wanted in sheets else names.match(wanted, list(sheets), "sheet")]
    scores = {name: _best_headings(rows, score)[0] for name, rows in sheets.items()}
    best = max(scores.values(), default=0)
    fits = [name for name, found in scores.items() if found >= max(2, min(best, 3))]
    if len(fits) > 1:
        raise Unsettled("More than one sheet holds a list.", "sheet", fits)
    return sheets[fits[0]] if fits else []


def _align_rows(table: Table) -> None:
    """Pads short rows, and notes those with more cells than the headings account for."""
    width = len(table.headings)
    usual = max([width, *(size for size, _ in Counter(len(cells) for _, cells in table.rows).most_common(1))])
    headed = max(at for at, heading in enumerate(table.headings, 1) if heading)
    for at, (line, cells) in enumerate(table.rows):
        if len(cells) < width:
            table.rows[at] = line, [*cells, *[""] * (width - len(cells))]
        misaligned = len(cells) > usual or (len(cells) > width and any(map(text_of, cells[headed:])))
        if table.delimiter and misaligned and (table.delimiter == "," or any(map(text_of, cells[width:]))):
            why = f"It has {len(cells)} cells under {width} headings. Put quotes round any cell that holds"
            table.misaligned[line] = f"{why} {table.delimiter!r}."
