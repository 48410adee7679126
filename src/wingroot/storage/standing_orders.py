"""The standing orders that pilots are under. They are secret, so no record or export holds them."""

from collections.abc import Iterable
from typing import NamedTuple

from wingroot.storage.database import Database


class StoredOrder(NamedTuple):
    pilot: int
    kind: str
    terms: bytes
    """JSON, of the type that the game gives its kind."""
    stop: str = ""
    """Why it is over. It is kept until the player has been told."""


class OrderStore:
    """One game's orders: at most one of each kind for a pilot."""

    def __init__(self, database: Database, game_id: str) -> None:
        self._database = database
        self._id = game_id

    def all(self) -> list[StoredOrder]:
        rows = self._database.rows(
            "SELECT pilot, kind, terms, stop FROM standing_orders WHERE game_id = ? ORDER BY pilot, kind",
            self._id,
        )
        return [StoredOrder(*row) for row in rows]

    def put(self, order: StoredOrder) -> None:
        with self._database.writing() as sql:
            sql.execute("INSERT OR REPLACE INTO standing_orders VALUES (?, ?, ?, ?, ?)", (self._id, *order))

    def remove(self, orders: Iterable[StoredOrder]) -> None:
        with self._database.writing() as sql:
            sql.executemany(
                "DELETE FROM standing_orders WHERE game_id = ? AND pilot = ? AND kind = ?",
                [(self._id, order.pilot, order.kind) for order in orders],
            )
