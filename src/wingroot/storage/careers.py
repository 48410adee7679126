"""Saved careers: a row for each, and a row that ties each of its games to it."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.json import encode

from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition
from wingroot.storage.database import Database


class NoSuchCareer(BadInput):
    def __init__(self) -> None:
        super().__init__("There is no such career here.")


class StoredCareer(NamedTuple):
    game: str
    version: int
    rules: bytes
    plan: bytes
    games: list[tuple[str, bytes | None]]
    """Each game's id and entry, in order. The last has no entry yet."""


class CareerStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def create(self, career_id: str, definition: AnyDefinition, rules: Any, plan: Any) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "INSERT INTO careers (id, game, version, rules, plan, begun) VALUES (?, ?, ?, ?, ?, ?)",
                (career_id, definition.name, definition.version, encode(rules), encode(plan), time.time()),
            )

    def has(self, career_id: str, deleted_too: bool = True) -> bool:
        with self.database.reading() as sql:
            query = "SELECT 1 FROM careers WHERE id = ? AND (? OR NOT deleted)"
            return bool(sql.execute(query, (career_id, deleted_too)).fetchone())

    def latest(self, most: int, deleted: bool) -> list[tuple[str, str]]:
        """Each one's id and game, the last played first."""
        with self.database.reading() as sql:
            return sql.execute(
                "SELECT careers.id, careers.game FROM careers"
                " LEFT JOIN career_games ON career_id = careers.id LEFT JOIN games ON games.id = game_id"
                " WHERE careers.deleted = ? GROUP BY careers.id"
                " ORDER BY coalesce(max(played), begun) DESC LIMIT ?",
                (deleted, most),
            ).fetchall()

    def read(self, career_id: str, deleted_too: bool) -> StoredCareer:
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT game, version, rules, plan FROM careers WHERE id = ? AND (? OR NOT deleted)",
                (career_id, deleted_too),
            ).fetchone()
            if row is None:
                raise NoSuchCareer
            games = sql.execute(
                "SELECT game_id, entry FROM career_games WHERE career_id = ? ORDER BY number", (career_id,)
            ).fetchall()
        return StoredCareer._make((*row, games))

    def set_deleted(self, career_id: str, deleted: bool) -> None:
        """Nothing is erased, so it can always be brought back. Its games go and come with it."""
        with self.database.writing() as sql:
            if not sql.execute("UPDATE careers SET deleted = ? WHERE id = ?", (deleted, career_id)).rowcount:
                raise NoSuchCareer
            sql.execute(
                "UPDATE games SET deleted = ?"
                " WHERE id IN (SELECT game_id FROM career_games WHERE career_id = ?)",
                (deleted, career_id),
            )

    def set_plan(self, career_id: str, plan: Any) -> None:
        with self.database.writing() as sql:
            sql.execute("UPDATE careers SET plan = ? WHERE id = ?", (encode(plan), career_id))

    def append(self, career_id: str, game_id: str, entries: Sequence[Any]) -> None:
        """Adds the game that follows `entries`, and closes the one before it."""
        with self.database.writing() as sql:
            if entries:
                sql.execute(
                    "UPDATE career_games SET entry = ? WHERE career_id = ? AND number = ?",
                    (encode(entries[-1]), career_id, len(entries) - 1),
                )
            sql.execute("INSERT INTO career_games VALUES (?, ?, ?, NULL)", (career_id, len(entries), game_id))
