"""What the club has made in the workshop. Each design is one named entry of a game's rules."""

from typing import Literal, NamedTuple

from msgspec.json import encode

from wingroot.engine.game import Settings
from wingroot.storage.database import Database

Section = Literal["aircraft", "scenarios"]


class DesignRow(NamedTuple):
    id: int
    section: Section
    key: str
    entry: bytes


class DesignStore:
    """Ids are never used again, so an old page cannot change a design that it never showed."""

    def __init__(self, database: Database, game: str) -> None:
        self.database = database
        self.game = game

    def all(self) -> tuple[DesignRow, ...]:
        """Types come first, because scenarios need them."""
        query = (
            "SELECT id, section, key, CAST(entry AS BLOB) FROM designs WHERE game = ? ORDER BY section, id"
        )
        with self.database.reading() as sql:
            return tuple(DesignRow(*row) for row in sql.execute(query, (self.game,)))

    def put(self, number: int, section: Section, key: str, entry: Settings) -> None:
        """A number of 0 adds a design."""
        with self.database.writing() as sql:
            row = (number or None, self.game, section, key, encode(entry))
            sql.execute("INSERT OR REPLACE INTO designs VALUES (?, ?, ?, ?, ?)", row)

    def delete(self, number: int) -> None:
        with self.database.writing() as sql:
            sql.execute("DELETE FROM designs WHERE game = ? AND id = ?", (self.game, number))
