"""Which game is a finished one's rematch, and where each of its links leads there."""

from typing import NamedTuple

from msgspec.json import decode, encode

from wingroot.storage.database import Database
from wingroot.storage.errors import decoding


class Rematch(NamedTuple):
    game_id: str
    links: dict[int, str]
    """By the old game's seat, the link that the new game began with."""


class Rematches:
    def __init__(self, database: Database) -> None:
        self.database = database

    def after(self, game_id: str) -> Rematch | None:
        """One that has been deleted makes way for another."""
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT rematch_id, links FROM rematches JOIN games ON games.id = rematch_id"
                " WHERE game_id = ? AND NOT deleted",
                (game_id,),
            ).fetchone()
        with decoding("game"):
            return Rematch(row[0], decode(row[1], type=dict[int, str])) if row else None

    def save(self, game_id: str, rematch: Rematch) -> None:
        with self.database.writing() as sql:
            row = (game_id, rematch.game_id, encode(rematch.links))
            sql.execute("INSERT OR REPLACE INTO rematches VALUES (?, ?, ?)", row)
