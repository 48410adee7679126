"""Numbers as people write them: 1,200 or 1.200,5 or 1 200, perhaps with a unit after."""

import re
from collections.abc import Iterable
from math import isfinite

from wingroot.core import names
from wingroot.core.cards import Unsettled
from wingroot.core.spreadsheet_xlsx import Cell
from wingroot.core.words import quoted

MARKS = {"point": ".", "comma": ","}
FIGURE = re.compile(r"'?([-+−]?)\s*([.,]?[0-9](?:[0-9.,'’\s]*[0-9])?(?:[eE][-+]?[0-9]+)?)\.?\s*(.*)")
WRITTEN = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{other}'’\s][0-9]{{3}})+)(?:[{mark}][0-9]+)?(?:[eE][-+]?[0-9]+)?"
    )
    for mark, other in (".,", ",.")
}


def readings(cell: Cell) -> tuple[dict[str, float], str]:
    """The value under each decimal mark that makes sense of it, and the words that follow."""
    if not isinstance(cell, str):
        return (dict.fromkeys(".,", cell) if isfinite(cell) else {}), ""
    if cell.isdecimal():
        return dict.fromkeys(".,", float(cell)), ""
    if not (figure := FIGURE.fullmatch(" ".join(cell[:200].split()))):
        return {}, ""
    sign, digits, rest = figure.groups()
    return {
        mark: float(re.sub(rf"[^-+0-9eE{mark}]", "", digits).replace(mark, ".")) * (1 if sign in "+" else -1)
        for mark, written in WRITTEN.items()
        if written.fullmatch(digits)
    }, rest


class Numbers:
    """A file's way with numbers. What 1.200 means is learnt from its other figures, or asked."""

    def __init__(self, cells: Iterable[Cell], decimal: str | None, delimiter: str) -> None:
        if decimal is not None:
            self.marks = {
                decimal if decimal in WRITTEN else MARKS[names.match(decimal, list(MARKS), "decimal mark")]
            }
        else:
            marked = (cell for cell in cells if isinstance(cell, str) and ("." in cell or "," in cell))
            self.marks = {mark for cell in marked if len(found := readings(cell)[0]) == 1 for mark in found}
        self.delimiter = delimiter

    def value(self, cell: Cell, found: dict[str, float], most: float, where: str) -> float:
        low, high = min(found.values()), max(found.values())
        if low == high or low < 0:
            return low
        if len(self.marks) == 1:
            return found[next(iter(self.marks))]
        if high > most:
            return low
        # Where the comma is the decimal mark, spreadsheets do not separate cells with it.
        if not self.marks and self.delimiter == "," and found["."] == high:
            return high
        question = f"{where}{quoted(str(cell))} could be {low:g} or {high:g}, by which is the decimal mark."
        raise Unsettled(question, "decimal", list(MARKS))
