"""Where each game's notices go, and what has been said there."""

from typing import Literal

from msgspec import Struct
from msgspec.json import decode, encode

from wingroot.storage.database import Database

Delivery = Literal["none", "test asked", "sending", "sent", "failed"]


class Channel(Struct, frozen=True):
    address: str = ""
    service: str = ""
    """Its name, such as Discord. Unlike the address, it is no secret."""
    delivery: Delivery = "none"
    """How the latest notice fared."""
    told: dict[str, str] = {}
    """For each seat, and for the result: what its latest notice was about."""


class NoticeStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def channel(self, game_id: str) -> Channel:
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT address, service, delivery, told FROM notices WHERE game_id = ?", (game_id,)
            ).fetchone()
        return Channel(row[0], row[1], row[2], decode(row[3])) if row else Channel()

    def set_address(self, game_id: str, address: str, service: str) -> None:
        """What has been told is kept, so that saving an address again repeats nothing."""
        with self.database.writing() as sql:
            sql.execute("INSERT OR IGNORE INTO notices (game_id) VALUES (?)", (game_id,))
            sql.execute(
                "UPDATE notices SET address = ?, service = ?, delivery = 'none' WHERE game_id = ?",
                (address, service, game_id),
            )

    def set_delivery(self, game_id: str, delivery: Delivery, was: Delivery | None = None) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "UPDATE notices SET delivery = ? WHERE game_id = ? AND delivery = coalesce(?, delivery)",
                (delivery, game_id, was),
            )

    def fail_unfinished(self) -> None:
        """Those that were on their way when the server stopped."""
        with self.database.writing() as sql:
            sql.execute("UPDATE notices SET delivery = 'failed' WHERE delivery = 'sending'")

    def set_told(self, game_id: str, revision: int, told: dict[str, str]) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "UPDATE notices SET revision = ?, told = ? WHERE game_id = ?",
                (revision, encode(told), game_id),
            )

    def to_look_at(self, still_since: float, only: str | None = None) -> list[str]:
        """Games with a test to send, and those that have newly ended or have stood still since that time."""
        with self.database.reading() as sql:
            rows = sql.execute(
                "SELECT id FROM notices JOIN games ON id = game_id WHERE address != '' AND NOT deleted"
                " AND id = coalesce(?, id) AND (delivery = 'test asked'"
                " OR notices.revision != games.revision AND (outcome IS NOT NULL OR played <= ?))",
                (only, still_since),
            )
            return [game_id for (game_id,) in rows]
