"""SQLite's failures, each in words that name its cause."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from wingroot.common.errors import BadInput
from wingroot.settings.merge import in_words

IN_BROWSER = sys.platform == "emscripten"
WITH_RESTORE = (
    'with "Restore a backup", on the first screen.' if IN_BROWSER else "with: wingroot restore FILE"
)
LOCKED = "Another program has the saved games locked. Close it, or wait a moment, then try again."
NO_ROOM = "See that the disk has room, then try again."
CORRUPT = f"The file of saved games is damaged. Put a backup in its place {WITH_RESTORE}"
NO_RIGHT = "See that you may write to the folder of saved games and to the files in it."
ADVICE = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_LOCKED: LOCKED,
    sqlite3.SQLITE_FULL: NO_ROOM,
    sqlite3.SQLITE_IOERR: NO_ROOM,
    sqlite3.SQLITE_CORRUPT: CORRUPT,
    sqlite3.SQLITE_NOTADB: CORRUPT,
    sqlite3.SQLITE_READONLY: NO_RIGHT,
    sqlite3.SQLITE_CANTOPEN: NO_RIGHT,
    sqlite3.SQLITE_PERM: NO_RIGHT,
}


class StorageError(BadInput):
    """The file could not be read or written, so nothing changed."""


class Locked(StorageError):
    pass


class Damaged(BadInput):
    """One save cannot be read. The others are not affected."""

    def __init__(
        self, what: str, cause: str, remedy: str = "You can export or delete it on the first screen."
    ) -> None:
        super().__init__(f"This {what} is damaged and cannot be opened: {cause.rstrip('.')}. {remedy}")
        self.cause = cause


@contextmanager
def decoding(what: str) -> Iterator[None]:
    """Around the decoding of stored rows, and nothing else: a fault in Wingroot is not damage."""
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Damaged(what, in_words(error)) from error
    except Damaged as error:
        raise Damaged(what, error.cause) from error
    except BadInput as error:
        raise Damaged(what, str(error)) from error


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Any other SQLite error is a fault in Wingroot, and goes on as it is."""
    try:
        yield
    except sqlite3.Error as error:
        advice = ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if advice is None:
            raise
        raise (Locked if advice == LOCKED else StorageError)(f"{failure} ({error}). {advice}") from error
