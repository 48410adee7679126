"""A workbook's rows: xlsx, ods or xls."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

from wingroot.aircraft.spreadsheets.sizes import (
    MOST_CELLS,
    Merge,
    check_grid,
    check_ods_and_find_merges,
    check_unpacked,
    check_xlsx,
)
from wingroot.common.errors import BadInput

Cell = str | float
Row = tuple[int, Sequence[Cell]]
"""Its line in the file, and its cells."""

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DAMAGED = "The workbook is damaged or locked. Save it again as xlsx or CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, XLS))


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    """The visible sheets, without their empty rows."""
    return _xls_sheets(data) if data.startswith(XLS) else _zipped_sheets(data)


def _zipped_sheets(data: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        ods_merges = _check_archive(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {}
        for at, about in enumerate(book.sheets_metadata):
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name)
                merges = [(left, top, low) for (top, left), (low, _) in sheet.merged_cell_ranges or ()]
                grid = sheet.to_python(skip_empty_area=False)
                sheets[about.name] = _rows(grid, ods_merges.get(at, merges))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise BadInput(DAMAGED) from None
    return sheets


def _check_archive(data: bytes) -> dict[int, list[Merge]]:
    """Refuses what would not fit in memory. Gives an ods file's merged cells, which the library does not."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_unpacked(sum(part.file_size for part in archive.infolist()))
        parts = archive.namelist()
        if "xl/workbook.xml" not in parts and "content.xml" not in parts:
            raise BadInput(
                "The file is not an xlsx, xls or ods workbook. Save it as one of those, or as CSV."
            )
        for part in archive.infolist():
            if b"sheetData" in (xml := archive.read(part)):
                check_xlsx(xml)
        return (
            dict(enumerate(check_ods_and_find_merges(archive.read("content.xml"))))
            if "content.xml" in parts
            else {}
        )


def _xls_sheets(data: bytes) -> dict[str, list[Row]]:
    """Not by calamine, which fills an xls file's whole grid before its size can be known."""
    import xlrd  # type: ignore[import-untyped]

    def value(cell: Any) -> Cell:
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value))
        # Errors and dates are stored as numbers, but are no figures.
        return {xlrd.XL_CELL_ERROR: "", xlrd.XL_CELL_DATE: "a date"}.get(cell.ctype, cell.value)

    try:
        book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except Exception as error:  # Damage shows as whatever error it first causes.
        raise BadInput(DAMAGED) from error
    sheets = {}
    for sheet in book.sheets():
        if not sheet.visibility:
            grid = [[value(cell) for cell in sheet.row(at)] for at in range(sheet.nrows)]
            filled = [
                (line, at) for line, row in enumerate(grid, 1) for at, each in enumerate(row, 1) if each
            ]
            if filled:
                check_grid(max(at for _, at in filled), filled[-1][0], len(filled))
            merges = [(left, top, end - 1) for top, end, left, _ in sheet.merged_cells]
            sheets[sheet.name] = _rows(grid, merges)
    return sheets


def _rows(grid: Sequence[Sequence[object]], merges: Iterable[Merge]) -> list[Row]:
    """A cell that is merged downwards belongs to each row that it stands beside."""
    rows = {
        at: [cell if isinstance(cell, str | float) else str(cell) for cell in cells]
        for at, cells in enumerate(grid)
        if any(cell != "" for cell in cells)
    }
    covered = 0
    for column, top, last in merges:
        below = range(top + 1, min(last + 1, len(grid)))
        if (covered := covered + len(below)) > MOST_CELLS:
            raise BadInput(DAMAGED)
        if column < len(rows.get(top, ())):
            for cells in filter(None, map(rows.get, below)):
                cells += [""] * (column + 1 - len(cells))
                cells[column] = rows[top][column]
    return [(at + 1, cells) for at, cells in rows.items()]
