"""The club's SQLite file: opening it, bringing it up to date, and writing all or nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from wingroot.core.errors import BadInput

# Entry n takes the file from `user_version` n to n + 1. A released entry never changes.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, title TEXT NOT NULL, format INTEGER NOT NULL,
            seats BLOB NOT NULL, setup BLOB NOT NULL, rules BLOB NOT NULL,
            revision INTEGER NOT NULL, outcome TEXT, played REAL NOT NULL)""",
        "CREATE INDEX games_by_date ON games (outcome IS NOT NULL, played DESC)",
        """CREATE TABLE steps (
            game_id TEXT NOT NULL REFERENCES games, number INTEGER NOT NULL, revision INTEGER NOT NULL,
            side INTEGER, step BLOB NOT NULL, PRIMARY KEY (game_id, number))""",
        "CREATE INDEX steps_by_revision ON steps (game_id, revision)",
    ),
    (
        """CREATE TABLE careers (
            id TEXT PRIMARY KEY, game TEXT NOT NULL, rules BLOB NOT NULL, plan BLOB NOT NULL,
            begun REAL NOT NULL)""",
        """CREATE TABLE career_games (
            career_id TEXT NOT NULL REFERENCES careers, number INTEGER NOT NULL,
            game_id TEXT NOT NULL UNIQUE REFERENCES games, entry BLOB, PRIMARY KEY (career_id, number))""",
    ),
    (
        """CREATE TABLE aircraft (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, given BLOB NOT NULL,
            name TEXT NOT NULL, folded TEXT NOT NULL, UNIQUE (game, given))""",
    ),
    (
        "ALTER TABLE games ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX games_by_date",
        "CREATE INDEX games_by_date ON games (deleted, outcome IS NOT NULL, played DESC)",
        "CREATE TABLE secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL)",
        """CREATE TABLE links (
            secret TEXT PRIMARY KEY, game_id TEXT NOT NULL REFERENCES games, side INTEGER NOT NULL,
            UNIQUE (game_id, side))""",
    ),
    (
        """CREATE TABLE house_rules (
            id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, name TEXT NOT NULL,
            folded TEXT NOT NULL, changes BLOB NOT NULL, UNIQUE (game, folded))""",
    ),
)


class NotSaved(Exception):
    """The disk refused a change, so nothing changed."""


class Database:
    def __init__(self, folder: Path) -> None:
        self._lock = RLock()
        path = folder / "club.sqlite3"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = FULL")
            self._migrate(path)
        except (OSError, sqlite3.Error, NotSaved) as error:
            raise BadInput(f"Cannot keep games in {folder}: {error}. Choose another with --data.") from None

    def _migrate(self, path: Path) -> None:
        with self.writing() as sql:
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise BadInput(f"{path} was written by a later Wingroot. Upgrade to open it.")
            for number, statements in enumerate(MIGRATIONS[version:], version + 1):
                for statement in statements:
                    sql.execute(statement)
                sql.execute(f"PRAGMA user_version = {number}")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._connection.in_transaction:
                yield self._connection
                return
            with self._connection:
                self._connection.execute(begin)
                yield self._connection

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN") as sql:
            yield sql

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._transaction("BEGIN IMMEDIATE") as sql:
                yield sql
        except sqlite3.OperationalError as error:
            raise NotSaved(
                f"That could not be saved ({error}), so the game stays as it was. See that the disk has room,"
                " then try again."
            ) from None

    def close(self) -> None:
        with self._lock:
            self._connection.close()
