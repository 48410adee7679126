"""Numbers as people write them: 1,200 or 1.200,5 or 1 200, perhaps with a unit after."""

import re
from collections import Counter
from collections.abc import Iterable
from math import isfinite

from wingroot.aircraft.spreadsheets.workbooks import Cell
from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import quoted
from wingroot.engine.aircraft_source import RowInDoubt, Unsettled

MARKS = {"point": ".", "comma": ","}
OTHER = {".": ",", ",": "."}
FIGURE = re.compile(
    r"'?(?i:[~≈]|(?:ca?|circa|approx|approximately|about|est)\b\.?)?\s*"
    r"([-+−–]?)\s*([.,]?[0-9](?:[0-9.,'’\s]*[0-9])?(?:[eE][-+]?[0-9]+)?)\.?\s*(.*)"
)
FOOTNOTE = re.compile(r"\[(?:[0-9]{1,3}|[a-z]|(?:nb?|note) ?[0-9]+|citation needed)\]|[*†‡]+$", re.IGNORECASE)
# By decimal mark, the digits that are a well-formed number under it.
WRITTEN = {
    mark: re.compile(
        rf"(?:[0-9]*|[1-9][0-9]{{0,2}}(?:[{other}'’\s][0-9]{{3}})+)(?:[{mark}][0-9]+)?(?:[eE][-+]?[0-9]+)?"
    )
    for mark, other in OTHER.items()
}


def readings(cell: Cell) -> tuple[dict[str, float], str]:
    """The value under each decimal mark that makes sense of it, and the words that follow."""
    if not isinstance(cell, str):
        return (dict.fromkeys(".,", cell) if isfinite(cell) else {}), ""
    if cell.isdecimal():
        return dict.fromkeys(".,", float(cell)), ""
    if not (figure := FIGURE.fullmatch(" ".join(FOOTNOTE.sub(" ", cell[:200]).split()))):
        return {}, ""
    sign, digits, rest = figure.groups()
    return {
        mark: float(re.sub(rf"[^-+0-9eE{mark}]", "", digits).replace(mark, "."))
        * (1 if sign in ("", "+") else -1)
        for mark, written in WRITTEN.items()
        if written.fullmatch(digits)
    }, rest


class Numbers:
    """Settles a file's decimal mark. Each cell is read alone if it can be, so a typo spoils only its row."""

    def __init__(self, cells: Iterable[Cell], decimal: str | None, delimiter: str) -> None:
        self.delimiter = delimiter
        self.chosen = decimal
        if decimal is not None and decimal not in WRITTEN:
            self.chosen = MARKS[names.match(decimal, list(MARKS), "decimal mark")]
        self.decimals: Counter[str] = Counter()
        """How many figures can only have each as their decimal mark."""
        self.thousands: Counter[str] = Counter()
        """How many have it after one digit and before three, as in 1,200."""
        for cell in cells:
            if isinstance(cell, str) and ("." in cell or "," in cell):
                found = readings(cell)[0]
                if len(found) == 1:
                    self.decimals.update(iter(found))
                elif found and 1 <= min(found.values()) < min(10, max(found.values())):
                    self.thousands[min(found, key=found.__getitem__)] += 1

    def value(self, cell: Cell, found: dict[str, float], least: float, most: float, where: str) -> float:
        """One of the cell's `readings`. A real figure lies between `least` and `most`."""
        low, high = min(found.values()), max(found.values())
        if len(found) == 1:
            self._check_mark(str(cell), next(iter(found)))
        if low == high or low < 0:
            return low
        if self.chosen:
            return found[self.chosen]
        if high > most:
            return low
        if low < least:
            return high
        # It takes two figures to show the file's mark, for one may be a typo.
        lead = self.decimals["."] + self.thousands[","] - self.decimals[","] - self.thousands["."]
        if abs(lead) > 1:
            return found["." if lead > 0 else ","]
        # Where the comma is the decimal mark, spreadsheets do not separate cells with it.
        if self.delimiter == "," and found["."] == high:
            return high
        question = f"{where}{quoted(str(cell))} could be {low:g} or {high:g}, by which is the decimal mark."
        raise Unsettled(question, "decimal", list(MARKS))

    def _check_mark(self, text: str, mark: str) -> None:
        """Among figures such as 2,000, the figure 10,30 is a slip, and not ten and a bit."""
        places = re.match(rf"[^0-9]*[0-9]+[{mark}]([0-9]+)(?![0-9.,])", text)
        if not places or self.chosen == mark:
            return
        slip = f"{quoted(text)} looks mistyped: its {'point' if mark == '.' else 'comma'}"
        # Two or more places look more like a cut-off thousand than one does.
        against = self.thousands[mark] - self.decimals[mark] + (1 if len(places[1]) > 1 else 0)
        if self.chosen or (self.thousands[mark] and against > 0):
            raise BadInput(f"{slip} is not followed by three digits, as a mark of thousands is.")
        if self.delimiter == mark and len(places[1]) > 1 and self.decimals[mark] == 1:
            raise RowInDoubt(f"{slip} would be the only decimal comma.", "decimal", ["comma"])
