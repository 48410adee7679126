"""The secrets that stand in for accounts: the host's, and a link for each seat and for watching."""

import secrets
from typing import NamedTuple

from wingroot.storage.database import Database

WATCHING = -1


class Link(NamedTuple):
    game_id: str
    side: int
    """`WATCHING` moves nobody."""


def _secret() -> str:
    return secrets.token_urlsafe(16)


class LinkStore:
    """They are kept in the club's file, so that they outlast a restart."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def host(self) -> str:
        with self.database.writing() as sql:
            sql.execute("INSERT OR IGNORE INTO secrets VALUES ('host', ?)", (_secret(),))
            return str(sql.execute("SELECT secret FROM secrets WHERE name = 'host'").fetchone()[0])

    def link(self, game_id: str, side: int) -> str:
        with self.database.writing() as sql:
            sql.execute("INSERT OR IGNORE INTO links VALUES (?, ?, ?)", (_secret(), game_id, side))
            return str(
                sql.execute(
                    "SELECT secret FROM links WHERE game_id = ? AND side = ?", (game_id, side)
                ).fetchone()[0]
            )

    def opens(self, secret: str) -> Link | None:
        """A deleted game's links open nothing until it is brought back."""
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT game_id, side FROM links JOIN games ON games.id = game_id"
                " WHERE secret = ? AND NOT deleted",
                (secret,),
            ).fetchone()
        return Link(*row) if row else None
