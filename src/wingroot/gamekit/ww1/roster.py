"""Types from a spreadsheet, under the sheet's own headings or the keys of `rules.toml`."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec

from wingroot.aircraft.spreadsheets.numbers import FOOTNOTE, readings
from wingroot.aircraft.spreadsheets.tables import BLANKS, Table, check_name, content_of, read_tables, text_of
from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import counted, listed, quoted
from wingroot.engine.aircraft_source import AircraftSource, BadRow, Choice, Listing, ListOptions
from wingroot.gamekit.ww1.types import MOST_TYPES, AircraftType, Roster
from wingroot.settings.load import as_settings
from wingroot.settings.merge import overlay

EXAMPLE = "Type, Structure, Movement, >45°, 45°-90°, 90°-180°, 180°+, Guns"
HEADINGS = {
    "name": "(aircraft|plane)?(name|type|model)?",
    "short": "short(name)?",
    "structure": "structure(points)?|hitpoints|hp",
    "move": "(move|movement|speed)(in|inches)?",
    "to_45": "(turn)?0?(upto|to)?45",
    "to_90": "(turn)?(4[56])?(upto|to)?90",
    "to_180": "(turn)?(9[01](to)?|upto|to)180",
    "over_180": "(turn)?(over180|180plus)",
    "guns": "guns|armament",
    "front": "(guns)?(front|forward)(guns?)?",
    "rear": "(guns)?rear(guns?)?",
}
NEEDED = {
    "name": "Type",
    "structure": "Structure",
    "move": "Movement",
    "to_45": ">45°",
    "to_90": "45°-90°",
    "to_180": "90°-180°",
}
INCHES = ("", '"', "″", "”", "''", "in", "in.", "inch", "inches")
GUNS = re.compile(r"([0-9]{1,3})\s*x?\s*(front|forward|fwd|f|rear|r)\b(?:\s*guns?)?")
CANNOT = (BLANKS | {"no"}) - {""}
CHOSEN_BY = {"name": "name_column", "move": "speed_column"}
"""The columns that an option can choose."""
MOST_NAMED = 12


def _field(heading: str) -> str | None:
    plain = names.plain(re.sub(r"º|deg(rees)?", "", heading.casefold()))
    if plain in ("180", "turn180"):
        return "over_180" if "+" in heading or ">" in heading else "to_180"
    return next((field for field, words in HEADINGS.items() if plain and re.fullmatch(words, plain)), None)


def _score(headings: Sequence[str]) -> int:
    return len(set(map(_field, headings)) - {None})


def _columns(table: Table, options: ListOptions) -> dict[str, int]:
    found: dict[str, list[int]] = {}
    for at, heading in enumerate(table.headings):
        if field := _field(heading):
            found.setdefault(field, []).append(at)
    for field, option in CHOSEN_BY.items():
        if (typed := getattr(options, option)) is not None:
            found[field] = [table.named(typed, option)]
        elif field in found:
            found[field] = [table.only(found[field], f"the {field} column", option)]
    lacking = [heading for field, heading in NEEDED.items() if field not in found]
    if "guns" not in found and "front" not in found:
        lacking.append("Guns")
    if lacking:
        raise BadInput(f"The roster has no column for {listed(lacking)}.")
    if "front" in found:
        found.pop("guns", None)
    for fits in found.values():
        if len(fits) > 1:
            both = listed([quoted(table.headings[at]) for at in fits[:20]])
            raise BadInput(f"The columns {both} give the same thing. Keep one of them.")
    return {field: fits[0] for field, fits in found.items()}


def _guns(text: str) -> dict[str, int]:
    if text in CANNOT or _number(text) is not None:
        return {"front": 0 if text in CANNOT else _whole("guns", text)}
    guns = {"front": 0}
    for count, facing in GUNS.findall(text):
        side = "rear" if facing[0] == "r" else "front"
        guns[side] = guns.get(side, 0) + int(count)
    if not GUNS.search(text) or names.plain(GUNS.sub("", text)) not in ("", "and"):
        raise BadInput(f"The guns {quoted(text)} should read like '1 Front/1 Rear'.")
    return guns


def _number(text: str) -> int | None:
    found, rest = readings(text)
    values = set(found.values())
    if len(values) == 1 and rest in INCHES and (value := values.pop()).is_integer() and abs(value) < 1e6:
        return int(value)
    return None


def _whole(field: str, text: str) -> int:
    # The sheet writes what a turn costs as -1", which a spreadsheet may show as (1) or 1-.
    cost = field.startswith(("to_", "over_"))
    if (number := _number(text.strip("()-") if cost else text)) is None:
        column = NEEDED.get(field, "180°+" if cost else "Guns")
        raise BadInput(
            f"{column} wants a whole number, not {quoted(text)}." if text else f"{column} is missing."
        )
    return abs(number) if cost else number


def _kind(cells: dict[str, str]) -> AircraftType:
    if not names.plain(content_of(cells["name"])):
        raise BadInput("The name is missing.")
    check_name(cells["name"])
    fields: dict[str, Any] = {}
    for field, written in cells.items():
        text = FOOTNOTE.sub("", written).strip().casefold()
        if field in ("name", "short"):
            fields[field] = content_of(written)
        elif field == "guns":
            fields = _guns(text) | fields
        elif text in CANNOT and field not in ("structure", "move"):
            fields[field] = 0 if field in ("front", "rear") else "n/a"
        elif text or field not in ("over_180", "rear"):
            fields[field] = _whole(field, text)
    return msgspec.convert(overlay(AircraftType, None, fields), AircraftType)


def read_types(roster: Roster, data: bytes, options: ListOptions) -> Listing[tuple[str, AircraftType]]:
    """A type that `roster` already has, by its key or name, keeps that key and so takes its place."""
    if (
        options.klass
        or options.class_column
        or options.range_column
        or options.range_unit
        or options.speed_unit
    ):
        raise BadInput("This game's roster has no classes, ranges or units, so it takes no options for them.")
    tables, bad = read_tables(data, _score, EXAMPLE, options)
    known = names.spellings({key: kind.name for key, kind in roster.items()})
    types: dict[str, AircraftType] = {}
    for table in tables:
        columns = _columns(table, options)
        for line, cells in table.rows:
            written = {field: text_of(cells[at]) for field, at in columns.items()}
            try:
                if line in table.misaligned:
                    raise BadInput(table.misaligned[line])
                kind = _kind(written)
                key = known.get(names.plain(kind.name), names.plain(kind.name))
                if key in types:
                    raise BadInput("It is already listed above.")
            except BadInput as error:
                bad.append(BadRow(line, str(error), written["name"]))
                continue
            short = kind.short or (roster[key].short if key in roster else "")
            types[key] = msgspec.structs.replace(kind, short=short)
            if len(types.keys() | roster.keys()) > MOST_TYPES:
                raise BadInput(f"A roster holds at most {MOST_TYPES} types, with the game's own.")
    return Listing(list(types.items()), sorted(bad, key=lambda row: row.line), _understood(types, roster))


def _understood(types: dict[str, AircraftType], roster: Roster) -> list[str]:
    told = [
        f"{kind.name}{', in place of the one in the rules' if key in roster else ''}:"
        f" structure {kind.structure}, move {kind.move}″,"
        f" turns cost {kind.to_45}, {kind.to_90}, {kind.to_180} and {kind.over_180},"
        f" guns {kind.front} front and {kind.rear} rear."
        for key, kind in list(types.items())[:MOST_NAMED]
    ]
    if len(types) > MOST_NAMED:
        told.append(f"And {counted(len(types) - MOST_NAMED, 'more type')}.")
    return told


def _add(definition: Any, rules: Any, types: Sequence[tuple[str, AircraftType]]) -> tuple[Any, Any]:
    """The types become part of the rules, so that a record carries them."""
    settings = as_settings(rules)
    settings["aircraft"] |= {key: as_settings(kind) for key, kind in types}
    return definition, msgspec.convert(overlay(type(rules), settings, {}), type(rules))


def _choices(rules: Any, types: Sequence[tuple[str, AircraftType]]) -> list[Choice]:
    added = dict(types)
    return [Choice(key, rules.aircraft[key].name, key in added) for key in {**added, **rules.aircraft}]


ROSTER: AircraftSource[Any, tuple[str, AircraftType]] = AircraftSource(
    read=lambda rules, data, options: read_types(rules.aircraft, data, options), add=_add, choices=_choices
)
"""For a game whose rules have an `aircraft` table. Each type comes with its key in that table."""
