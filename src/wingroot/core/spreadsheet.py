"""A table as people keep one: CSV or xlsx, with its headings somewhere near the top."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from wingroot.core import names
from wingroot.core.cards import BadRow, Unsettled
from wingroot.core.errors import BadInput
from wingroot.core.spreadsheet_xlsx import Cell, Row, sheets_of
from wingroot.core.words import listed, quoted

MOST_MB = 20
TOP = 100
"""The headings are looked for in this many rows."""

Score = Callable[[Sequence[str]], int]
"""How many of the wanted columns a row would name, if it were the headings."""


@dataclass
class Table:
    headings: list[str]
    rows: list[Row]
    """Each is at least as wide as the headings."""
    bad_rows: list[BadRow]
    delimiter: str

    def label(self, column: int) -> str:
        """What to type to choose a column."""
        heading = self.headings[column]
        return heading if heading and self.headings.count(heading) == 1 else str(column + 1)

    def named(self, typed: str, option: str) -> int:
        fits = [at for at, heading in enumerate(self.headings) if heading == typed]
        if not fits and re.fullmatch("[0-9]{1,5}", typed) and 0 < int(typed) <= len(self.headings):
            return int(typed) - 1
        part, plain = names.plain(typed), list(enumerate(map(names.plain, self.headings)))
        fits = fits or [at for at, each in plain if part and part == each]
        fits = fits or [at for at, each in plain if part and part in each]
        return self.only(fits, f"the column {quoted(typed)}", option)

    def only(self, fits: Sequence[int], what: str, option: str) -> int:
        if len(fits) == 1:
            return fits[0]
        if fits:
            both = listed([quoted(self.headings[at]) for at in fits[:20]], "or")
            raise Unsettled(f"Either {both} could be {what}.", option, [self.label(at) for at in fits[:20]])
        labels = [self.label(at) for at, heading in enumerate(self.headings[:40]) if heading]
        raise Unsettled(f"No heading plainly gives {what}.", option, labels)


def read_bytes(path: Path) -> bytes:
    """No more than it takes for `read_table` to see that a file is too big."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_MB * 2**20 + 1)
    except OSError as error:
        raise BadInput(f"It cannot be read: {error.strerror}.") from None


def text_of(cell: Cell) -> str:
    return " ".join(normalize("NFC", cell).split()) if isinstance(cell, str) else f"{cell:.15g}"


def read_table(data: bytes, score: Score, example: str, sheet: str | None = None) -> Table:
    if len(data) > MOST_MB * 2**20:
        raise BadInput(f"The file is over the limit of {MOST_MB} MB.")
    bad: list[BadRow] = []
    if data.startswith(b"PK\x03\x04"):
        rows, delimiter = _best_sheet(sheets_of(data), score, sheet), ""
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise BadInput("The file is neither xlsx nor UTF-8 text. Save it as xlsx or CSV UTF-8.") from None
        lines = io.StringIO(text, newline="").readlines()
        delimiter = max(
            ",;\t|", key=lambda each: _headings(list(islice(_split(lines, each, []), TOP)), score)
        )
        rows = list(_split(lines, delimiter, bad))
    found, back = _headings(rows, score)
    if found < 2:
        raise BadInput(f"The file has no row of headings, such as: {example}.")
    top, headings = rows[-back]
    table = Table(
        [text_of(cell) for cell in headings], [], [each for each in bad if each.line > top], delimiter
    )
    _fill(table, [row for row in rows[1 - back :] if row[1] != headings])
    return table


def _headings(rows: Sequence[Row], score: Score) -> tuple[int, int]:
    """The best row's score, and its place negated, so that the first of equals is the greatest."""
    scores = ((score([text_of(cell) for cell in cells]), -at) for at, (_, cells) in enumerate(rows[:TOP]))
    return max(scores, default=(0, 0))


def _best_sheet(sheets: dict[str, list[Row]], score: Score, wanted: str | None) -> list[Row]:
    if wanted is not None:
        return sheets[wanted if wanted in sheets else names.match(wanted, list(sheets), "sheet")]
    scores = {name: _headings(rows, score)[0] for name, rows in sheets.items()}
    best = max(scores.values(), default=0)
    fits = [name for name, found in scores.items() if found >= max(2, min(best, 3))]
    if len(fits) > 1:
        raise Unsettled("More than one sheet holds a list.", "sheet", fits)
    return sheets[fits[0]] if fits else []


def _split(lines: list[str], delimiter: str, bad: list[BadRow]) -> Iterator[Row]:
    """A stray quotation mark spoils its own line, and does not swallow those that follow."""
    done = 0
    while done < len(lines):
        start = done
        rest = (lines[at] for at in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if "".join(cells).strip():
                    yield done + 1, cells
                done = start + reader.line_num
        except csv.Error:
            done += 1
            # Spaces after a closing mark, or a nickname in quotes, do no harm.
            if lines[done - 1].count('"') % 2 == 0 and len(lines[done - 1]) < csv.field_size_limit():
                yield done, next(csv.reader([lines[done - 1]], delimiter=delimiter, skipinitialspace=True))
            else:
                bad.append(BadRow(done, "A quotation mark is not closed, or a cell is far too long."))


def _fill(table: Table, rows: list[Row]) -> None:
    width = len(table.headings)
    usual = max([width, *(size for size, _ in Counter(len(cells) for _, cells in rows).most_common(1))])
    headed = max(at for at, heading in enumerate(table.headings, 1) if heading)
    for line, cells in rows:
        spilt = len(cells) > usual or (len(cells) > width and any(map(text_of, cells[headed:])))
        if table.delimiter and spilt and (table.delimiter == "," or any(map(text_of, cells[width:]))):
            why = f"It has {len(cells)} cells under {width} headings. Put quotes round any cell that holds"
            table.bad_rows.append(BadRow(line, f"{why} {table.delimiter!r}."))
        else:
            table.rows.append(
                (line, cells if len(cells) >= width else [*cells, *[""] * (width - len(cells))])
            )
