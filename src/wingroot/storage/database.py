"""The club's SQLite file: opening it, bringing it up to date, and writing all or nothing."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any

from wingroot.common.errors import BadInput
from wingroot.common.files import replacing
from wingroot.storage.errors import IN_BROWSER, explained
from wingroot.storage.migrations import MIGRATIONS

FILE = "club.sqlite3"
# The file holds the links' secrets. SQLite gives its log the same mode.
PRIVATE = 0o600
LOCK_WAIT_SECONDS = 2
# In a browser SQLite has no write-ahead log, and it is the site's store that guards against crashes.
JOURNAL = "MEMORY" if IN_BROWSER else "WAL"


def kept_beside(folder: Path, why: str) -> Path:
    """A new name for a copy of the club's file."""
    stem = f"club-{why}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    paths = (folder / f"{stem}{f'-{number}' if number else ''}.sqlite3" for number in count())
    return next(path for path in paths if not path.exists())


def copy_database(source: Path, target: Path) -> None:
    """All that is committed, as one file with no log."""
    with closing(sqlite3.connect(source, LOCK_WAIT_SECONDS)) as old, closing(sqlite3.connect(target)) as new:
        # Reading first gives up on a locked file, where `backup` would wait for ever.
        old.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
        old.backup(new)
        new.executescript("PRAGMA journal_mode = DELETE; DROP TABLE IF EXISTS backup_checksum")


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = RLock()
        self._backed_up = False
        self._answers: dict[object, Sequence[Any]] = {}
        path = folder / FILE
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with suppress(FileExistsError):
                path.touch(PRIVATE, exist_ok=False)
        except OSError as error:
            raise BadInput(
                f"Cannot keep games in {folder}: {error.strerror}. Choose another with --data."
            ) from error
        for each in folder.glob(f"{FILE}*"):
            # Some file systems have no modes, and the file may be another user's.
            with suppress(OSError):
                each.chmod(each.stat().st_mode & 0o700)
        with explained(f"The games in {'this browser' if IN_BROWSER else folder} cannot be opened"):
            self._connection = sqlite3.connect(
                path, LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            # One title with a bad byte must not fail a whole list.
            self._connection.text_factory = lambda text: text.decode(errors="replace")
            try:
                self._migrate(path)
            except BaseException:
                self._connection.close()
                raise

    def _migrate(self, path: Path) -> None:
        sql = self._connection
        sql.executescript(f"PRAGMA journal_mode = {JOURNAL}; PRAGMA synchronous = FULL")
        # A backup's checksum stops being true once the games go on.
        sql.execute("DROP TABLE IF EXISTS backup_checksum")
        if sql.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS),):
            return
        with self._transaction("BEGIN IMMEDIATE"):
            (version,) = sql.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                what = "This browser's file of saved games" if IN_BROWSER else path
                raise BadInput(f"{what} was written by a later Wingroot. Upgrade to open it.")
            if version:
                self.back_up_before_upgrade()
            for number, statements in enumerate(MIGRATIONS[version:], version + 1):
                for statement in statements:
                    sql.execute(statement)
                sql.execute(f"PRAGMA user_version = {number}")

    def back_up_before_upgrade(self) -> None:
        """Once for each opening, however many upgrades follow."""
        if not self._backed_up:
            with replacing(kept_beside(self.folder, "before-upgrade"), PRIVATE) as draft:
                copy_database(self.folder / FILE, draft)
            self._backed_up = True

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if self._connection.in_transaction:
                yield self._connection
                return
            self._answers.clear()
            with self._connection:
                self._connection.execute(begin)
                yield self._connection

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with explained("That could not be read"), self._transaction("BEGIN") as sql:
            yield sql

    def rows(self, query: str, *values: object) -> Sequence[Any]:
        """A small query's rows. A transaction asks SQLite only once, until it changes something.

        Each call to SQLite lets other threads run, while all that need the file wait for this one.
        """
        with self._lock, explained("That could not be read"):
            sql = self._connection
            if not sql.in_transaction:
                return sql.execute(query, values).fetchall()
            key = query, values, sql.total_changes
            if key not in self._answers:
                self._answers[key] = tuple(sql.execute(query, values))
            return self._answers[key]

    def row(self, query: str, *values: object) -> Any:
        """The first of `rows`, or None."""
        return next(iter(self.rows(query, *values)), None)

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with (
            explained("That could not be saved, so all stays as it was"),
            self._transaction("BEGIN IMMEDIATE") as sql,
        ):
            yield sql

    def close(self) -> None:
        with self._lock:
            # Closing empties the log only when no other program has the file open.
            with suppress(sqlite3.Error):
                self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
            self._connection.close()
