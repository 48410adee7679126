"""A list's speeds and ranges, as mph and miles."""

import re
from typing import NamedTuple

from wingroot.aircraft.spreadsheets.numbers import Numbers, readings
from wingroot.aircraft.spreadsheets.tables import content_of, text_of
from wingroot.aircraft.spreadsheets.words import says, words
from wingroot.aircraft.spreadsheets.workbooks import Cell
from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import listed, quoted
from wingroot.engine.aircraft_source import RowInDoubt, Unsettled

KM, NAUTICAL = 1 / 1.609344, 1.852 / 1.609344


class Measure(NamedTuple):
    name: str
    units: dict[str, tuple[float, str]]
    """For each unit, its size in the first one, and a pattern for its spellings."""
    least: float
    """No real aircraft's figure is smaller."""
    most: float

    def units_in(self, text: str) -> list[str]:
        return [
            unit for unit, (_, written) in self.units.items() if re.search(rf"\b(?:{written})\b", words(text))
        ]

    def unit(self, text: str) -> str | None:
        return next(
            (unit for unit, (_, written) in self.units.items() if re.fullmatch(written, words(text))), None
        )

    def unit_of(self, heading: str) -> str | None:
        """`Speed mph (km/h)` heads figures in mph, which may be repeated in brackets."""
        given = self.units_in(heading)
        if len(given) > 1:
            given = self.units_in(re.sub(r"\([^()]*\)", " ", heading))
        return given[0] if len(given) == 1 else None


HOUR = " ?(?:per |an |p ?)?(?:h|hr|hour)"
SPEED = Measure(
    "speed",
    {
        "mph": (1, f"(?:m ?p ?h|(?:mi|miles){HOUR})"),
        "knots": (NAUTICAL, f"knots?|kts?|kn|ktas|(?:nm|nautical miles){HOUR}"),
        "kmh": (KM, f"k ?p ?h|(?:km|kilomet(?:er|re)s){HOUR}"),
    },
    20,
    20_000,
)
RANGE = Measure(
    "range",
    {
        "miles": (1, "(?<!nautical )(?<!naut )(?<!sea )(?<!\\bn )(?:statute )?(?:miles?|mi|sm)"),
        "nm": (NAUTICAL, "n ?mi?|(?:nautical|naut|sea|n) ?(?:miles?|mi)"),
        "km": (KM, "kms?|kilomet(?:er|re)s?"),
    },
    10,
    100_000,
)

SCALED = r"\b(?:x ?)?(?:100|1 ?000|000)s? (?:of )?(?:km|mi|n)|\bx ?10+\b|thousand|hundred"
# What may follow a figure: its unit, then the same in other units, or the height at which it was taken.
AFTER = re.compile(r"\+?\s*(.*?)\s*(?:\((.*?)\))?\s*(?:(?:\bat\b|@).*)?")


def chosen_unit(measure: Measure, chosen: str | None, headings: list[str]) -> str | None:
    """The unit for figures that have none. Where every heading gives one, it must agree."""
    if chosen is None:
        return None
    unit = measure.unit(chosen) or names.match(chosen, list(measure.units), f"{measure.name} unit")
    given = [measure.unit_of(heading) for heading in headings]
    if given and None not in given and unit not in given:
        raise BadInput(
            f"The heading {quoted(headings[0])} says {given[0]}, but --{measure.name}-unit says {unit}."
        )
    return unit


class MeasureReader:
    """Reads one column. With `tiny`, it takes even a figure that is too small for any aircraft."""

    def __init__(
        self, measure: Measure, heading: str, unit: str | None, numbers: Numbers, tiny: bool
    ) -> None:
        if says(SCALED, heading):
            raise BadInput(f"The column {quoted(heading)} is scaled. Give its figures in full.")
        self.measure, self.numbers, self.tiny = measure, numbers, tiny
        self.unit = measure.unit_of(heading) or unit
        self.used: dict[str, None] = {}
        """The units met, in order."""

    def read(self, cell: Cell, where: str = "", beside: str = "") -> float:
        """In mph or miles. `where` opens any question, and `beside` is the row's unit, if it has one."""
        what, units, least, most = self.measure
        found, rest = readings(cell)
        if not found:
            raise self._no_number(cell)
        unit = self._unit(cell, rest, beside) if rest or beside else self.unit
        factor = units[unit][0] if unit else 1
        value = self.numbers.value(cell, found, least / factor, most / factor, where) * factor
        if value < 0 or (value == 0 and self.measure is SPEED):
            raise BadInput(f"The {what} cannot be {'negative' if value else 'zero'}.")
        if unit is None:
            raise Unsettled(
                f"{where}the {what} has no unit, in its cell or its heading.", f"{what}_unit", list(units)
            )
        if value > most:
            raise BadInput(f"The {what} {quoted(text_of(cell))} is over {most:,} {next(iter(units))}.")
        # A user who named the decimal mark has already said that 1.200 is a little over 1.
        if 0 < value < least and not self.tiny and not (self.numbers.chosen and len(set(found.values())) > 1):
            why = f"The {what} {quoted(text_of(cell))} is under {least} {next(iter(units))}"
            raise RowInDoubt(f"{why}, which is too little for an aircraft.", "tiny_figures", ["use"])
        self.used[unit] = None
        return value

    def _unit(self, cell: Cell, rest: str, beside: str) -> str | None:
        after = AFTER.fullmatch(rest)
        written, aside = after.groups("") if after else (rest, "")
        written = written or (aside if self.measure.unit(aside) else beside)
        unit = self.measure.unit(written) if written else self.unit
        if written and unit is None:
            raise self._no_number(cell)
        if not written and aside and not (readings(aside)[0] or says(r"^(?:at|est|approx)", aside)):
            raise self._no_number(cell)
        # In `679 (422 mph)` the first figure is not in mph, whatever the heading says.
        if not written and unit in self.measure.units_in(aside):
            raise self._no_number(cell)
        return unit

    def _no_number(self, cell: Cell) -> BadInput:
        what, units = self.measure.name, listed(list(self.measure.units), "or")
        if text := content_of(cell):
            return BadInput(f"The {what} {quoted(text)} is not a number of {units}.")
        return BadInput(f"The {what} is missing.")
