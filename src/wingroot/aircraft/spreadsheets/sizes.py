"""How far a workbook's sheets reach, found before the library makes room for them."""

import re

from wingroot.common.errors import BadInput

MOST_UNPACKED_MB = 200
MOST_CELLS = 8_000_000
SMALL_GRID = 1_000_000

Merge = tuple[int, int, int]
"""A cell that is merged with those below it: its column, and the first and last row, all from 0."""

# Cells that are not self-closing, and so may hold something. Most give their place, as in r="B7".
FILLED = re.compile(rb"""<(?:\w+:)?c(?=[\s>])(?:[^<>]*?\sr=["']([A-Za-z]+)([0-9]{1,10})["'])?[^<>]*(?<!/)>""")
ROW = re.compile(rb"""<(?:\w+:)?row\b(?:[^<>]*?\sr=["']([0-9]{1,10})["'])?""")
CELL = re.compile(rb"<(?:\w+:)?c[\s/>]")

ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
ODS_COUNT = re.compile(rb"""number-(?:rows|columns)-repeated\s*=\s*["']\+?([0-9]{1,20})""")
ODS_SPAN = re.compile(rb"""number-rows-spanned\s*=\s*["']([0-9]{1,10})""")
ODS_SPACES = re.compile(rb"""\stext:c\s*=\s*["']\+?([0-9]{1,20})""")


def check_unpacked(size: int) -> None:
    if size > MOST_UNPACKED_MB * 2**20:
        raise BadInput(f"The workbook unpacks to over the limit of {MOST_UNPACKED_MB} MB.")


def check_grid(width: int, height: int, filled: int) -> None:
    if width * height > min(MOST_CELLS, max(SMALL_GRID, 20 * filled)):
        letters = ""
        while width:
            width, letter = divmod(width - 1, 26)
            letters = chr(65 + letter) + letters
        raise BadInput(
            f"A sheet reaches to column {letters} and row {height}, which is too large a grid. "
            "Delete any stray cells far from the list, or copy the list to a new workbook."
        )


def check_xlsx(xml: bytes) -> None:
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
    check_grid(width, height, filled)


def check_ods_and_find_merges(xml: bytes) -> list[list[Merge]]:
    """In an ods file one tag may stand for a million cells, so repeats count towards the limits."""
    size = len(xml) + sum(map(int, ODS_SPACES.findall(xml)))
    sheets: list[list[Merge]] = []
    row = rows = column = width = height = filled = repeats = cell_start = 0
    for tag in ODS_TAG.finditer(xml):
        kind, attributes = tag.groups()
        size += repeats * (tag.start() - cell_start)
        repeats, cell_start = 0, tag.end()
        count = int(found[1]) if b"repeated" in attributes and (found := ODS_COUNT.search(attributes)) else 1
        if kind == b"table":
            check_grid(width, height, filled)
            sheets.append([])
            row = rows = width = height = filled = 0
        elif kind == b"table-row":
            row, rows, column = row + rows, count, 0
        else:
            if b"value" in attributes or b"formula" in attributes:
                width, height, filled = max(width, column + count), row + rows, filled + 1
                repeats = max(count * rows - 1, 0)
                if sheets and b"spanned" in attributes and (span := ODS_SPAN.search(attributes)):
                    sheets[-1].append((column, row, row + int(span[1]) - 1))
            column += count
    check_grid(width, height, filled)
    check_unpacked(size + repeats * (len(xml) - cell_start))
    return sheets
