"""The players' own aircraft, kept for a game that makes flight cards."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.json import decode, encode
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import quoted
from wingroot.engine.definition import AnyDefinition
from wingroot.storage.database import Database

# What is left of a long name once it is numbered, so that it is still short enough to be a name.
LONGEST_STEM = 70


class Kept(Struct, frozen=True):
    ids: range
    """Of those that were new."""
    already: int
    renamed: list[str]


def _free_name(name: str, taken: set[str], numbers: dict[str, "count[int]"]) -> str:
    stem = name[:LONGEST_STEM]
    while name.casefold() in taken:
        name = f"{stem} ({next(numbers.setdefault(stem.casefold(), count(2)))})"
    return name


class AircraftStore:
    """An aircraft is known by how it was given, so one that had to be numbered is still kept only once."""

    def __init__(self, database: Database, definition: AnyDefinition) -> None:
        self.database = database
        self.definition = definition
        if definition.aircraft is None or definition.aircraft.cards is None:
            raise BadInput(f"The {definition.name} game has no flight cards.")
        self.source = definition.aircraft
        self.cards = definition.aircraft.cards

    def keep(self, types: Sequence[Any]) -> Kept:
        """Nothing is replaced: one whose name is taken is kept as "Name (2)"."""
        game = self.definition.name
        with self.database.writing() as sql:
            old = dict(sql.execute("SELECT given, folded FROM aircraft WHERE game = ?", (game,)))
            new = {given: kind for kind in types if (given := encode(kind)) not in old}
            taken = set(old.values())
            numbers: dict[str, count[int]] = {}
            rows, renamed = [], []
            for given, kind in new.items():
                name = _free_name(kind.name, taken, numbers)
                if name != kind.name:
                    renamed.append(name)
                taken.add(name.casefold())
                rows.append((game, given, name, name.casefold()))
            # The newest is shown first, so a list goes in backwards to come out in its own order.
            sql.executemany("INSERT INTO aircraft VALUES (NULL, ?, ?, ?, ?)", reversed(rows))
            end = sql.execute("SELECT coalesce(max(id), 0) + 1 FROM aircraft").fetchone()[0]
        return Kept(range(end - len(rows), end), len(types) - len(rows), renamed)

    def given(self, number: int) -> Any | None:
        """One aircraft as it was given, which is what `put` needs to bring it back."""
        with self.database.reading() as sql:
            query = "SELECT given FROM aircraft WHERE game = ? AND id = ?"
            row = sql.execute(query, (self.definition.name, number)).fetchone()
        return row and decode(row[0], type=self.cards.type_struct)

    def put(self, number: int, kind: Any) -> None:
        """In place of the aircraft that has this id, or had it."""
        game, given = self.definition.name, encode(kind)
        with self.database.writing() as sql:
            query = "SELECT given, name FROM aircraft WHERE game = ? AND id != ?"
            others = dict(sql.execute(query, (game, number)))
            if given in others:
                raise BadInput(f"That aircraft is kept already, as {quoted(others[given])}.")
            name = _free_name(kind.name, {each.casefold() for each in others.values()}, {})
            row = (number, game, given, name, name.casefold())
            sql.execute("REPLACE INTO aircraft VALUES (?, ?, ?, ?, ?)", row)

    def count(self, search: str = "") -> int:
        with self.database.reading() as sql:
            query = "SELECT count(*) FROM aircraft WHERE game = ? AND instr(folded, ?)"
            return int(sql.execute(query, (self.definition.name, search.casefold())).fetchone()[0])

    def find(self, search: str, start: int, most: int) -> dict[int, Any]:
        """By id, the newest first."""
        with self.database.reading() as sql:
            rows = sql.execute(
                "SELECT id, given, name FROM aircraft WHERE game = ? AND instr(folded, ?)"
                " ORDER BY id DESC LIMIT ? OFFSET ?",
                (self.definition.name, search.casefold(), most, start),
            ).fetchall()
        struct = self.cards.type_struct
        return {number: replace(decode(given, type=struct), name=name) for number, given, name in rows}

    def remove(self, first: int, last: int) -> int:
        """By id. Ids are never used again, so an old page cannot remove what it never showed."""
        with self.database.writing() as sql:
            query = "DELETE FROM aircraft WHERE game = ? AND id BETWEEN ? AND ?"
            return sql.execute(query, (self.definition.name, first, last)).rowcount
