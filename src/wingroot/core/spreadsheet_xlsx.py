"""A workbook's rows, once it is known to fit in memory."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence

from wingroot.core.errors import BadInput

Cell = str | float
Row = tuple[int, Sequence[Cell]]
"""Its line in the file, and its cells."""

MOST_UNPACKED_MB = 200
MOST_CELLS = 8_000_000
SMALL_GRID = 1_000_000

# Cells that are not self-closing, and so may hold something. Most give their place, as in r="B7".
FILLED = re.compile(rb"""<(?:\w+:)?c(?=[\s>])(?:[^<>]*?\sr=["']([A-Za-z]+)([0-9]{1,10})["'])?[^<>]*(?<!/)>""")
ROW = re.compile(rb"""<(?:\w+:)?row\b(?:[^<>]*?\sr=["']([0-9]{1,10})["'])?""")
CELL = re.compile(rb"<(?:\w+:)?c[\s/>]")


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets, without their empty rows."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            sheet.name: _rows(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False))
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise BadInput("The workbook is damaged or locked. Save it again as xlsx or CSV.") from None


def _rows(grid: Sequence[Sequence[object]]) -> list[Row]:
    return [
        (line, [cell if isinstance(cell, str | float) else str(cell) for cell in cells])
        for line, cells in enumerate(grid, 1)
        if any(cell != "" for cell in cells)
    ]


def _check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MB * 2**20:
            raise BadInput(f"The workbook unpacks to over the limit of {MOST_UNPACKED_MB} MB.")
        if "xl/workbook.xml" not in archive.namelist():
            raise BadInput("The file is not an xlsx workbook. Save it as xlsx or CSV.")
        for part in archive.infolist():
            xml = archive.read(part)
            if b"sheetData" in xml:
                _check_grid(xml)


def _check_grid(xml: bytes) -> None:
    """The library makes room for every cell from A1 to the furthest, however few are filled."""
    columns, height, filled = set(), 0, 0
    for cell in FILLED.finditer(xml):
        columns.add(cell[1])
        height = max(height, int(cell[2] or 0))
        filled += 1
    letters = max(filter(None, columns), key=lambda each: (len(each), each), default=b"A")[:8].upper()
    width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
    if None in columns:
        parts = ROW.split(xml)
        height = max(height, len(parts) // 2, *(int(number or 0) for number in parts[1::2]))
        width += max(len(CELL.findall(row)) for row in parts[::2])
    if width * height > min(MOST_CELLS, max(SMALL_GRID, 20 * filled)):
        raise BadInput(
            f"A sheet reaches to column {letters.decode()} and row {height}, which is too large a grid. "
            "Delete any stray cells far from the list, or copy the list to a new workbook."
        )
