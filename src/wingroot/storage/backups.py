"""The whole club in one file, and putting such a file back."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from wingroot.common.errors import BadInput
from wingroot.common.files import replacing
from wingroot.storage.database import FILE, PRIVATE, copy_database, kept_beside
from wingroot.storage.errors import Locked, StorageError, explained
from wingroot.storage.migrations import MIGRATIONS

SQLITE_HEADER = b"SQLite format 3\0"
PARTS = ("", "-wal", "-shm", "-journal")


def back_up(folder: Path, target: Path) -> None:
    """Safe while a server is running. A damaged club never replaces a good backup."""
    source = folder / FILE
    if not source.is_file():
        raise BadInput(f"There are no saved games in {folder}, so there is nothing to back up.")
    if target.resolve() in [Path(f"{source.resolve()}{part}") for part in PARTS]:
        raise BadInput(f"{target} is where the games are kept. Give the backup another name.")
    with replacing(target, PRIVATE) as draft, explained("The backup could not be made"):
        copy_database(source, draft)
        with closing(sqlite3.connect(draft)) as copy, copy:
            if not _intact(copy):
                raise StorageError("The file of saved games is damaged, so no backup was made.")
            copy.execute("CREATE TABLE backup_checksum AS SELECT ? AS checksum", (_checksum(copy),))


def backup_bytes(folder: Path) -> bytes:
    with TemporaryDirectory() as scratch:
        back_up(folder, target := Path(scratch, FILE))
        return target.read_bytes()


def restore(folder: Path, backup: Path, name: str = "") -> Path | None:
    """Where the games that were in the folder are now kept, if any. A refusal calls the backup `name`."""
    path, kept = folder / FILE, None
    with TemporaryDirectory() as scratch:
        checked = _checked_copy(backup, name or str(backup), Path(scratch, FILE))
        if path.exists():
            _refuse_if_in_use(path)
        with suppress(OSError):  # `replacing` words the failure
            folder.mkdir(parents=True, exist_ok=True)
        with replacing(path, PRIVATE) as draft:
            shutil.copyfile(checked, draft)
            # A log left by other games would corrupt these, so it goes with its own file.
            aside = kept_beside(folder, "before-restore")
            for part in PARTS:
                if (old := Path(f"{path}{part}")).exists():
                    old.rename(f"{aside}{part}").chmod(PRIVATE)
                    kept = aside
    return kept


def _checked_copy(backup: Path, name: str, copy: Path) -> Path:
    try:
        with backup.open("rb") as file:
            if file.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
                raise BadInput(f"{name} is not a Wingroot backup, or its beginning is damaged.")
        # A folder copied by hand may have its latest games in the log.
        for part in ("", "-wal"):
            if (each := Path(f"{backup}{part}")).exists():
                shutil.copyfile(each, f"{copy}{part}")
        if not Path(f"{copy}-wal").exists():
            _mark_as_without_log(copy)
        with closing(sqlite3.connect(copy)) as database:
            _check(database, name)
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {os.strerror(error.errno or 0)}.") from error
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise BadInput(f"{name} is damaged ({error}), so nothing was changed.") from error
    return copy


def _mark_as_without_log(path: Path) -> None:
    """In a browser, SQLite cannot open a file whose header says that it uses a write-ahead log."""
    with path.open("rb+") as file:
        if file.read(20)[18:] == b"\2\2":
            file.seek(18)
            file.write(b"\1\1")


def _check(database: sqlite3.Connection, name: str) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    tables = _tables(database)
    if version < 1 or not {"games", "steps"} <= set(tables):
        raise BadInput(f"{name} is not a Wingroot backup: it holds no saved games.")
    if version > len(MIGRATIONS):
        raise BadInput(f"{name} was written by a later Wingroot. Upgrade to restore it.")
    if not _intact(database) or (
        "backup_checksum" in tables
        and database.execute("SELECT checksum FROM backup_checksum").fetchall() != [(_checksum(database),)]
    ):
        raise BadInput(f"{name} is damaged, so nothing was changed.")


def _refuse_if_in_use(path: Path) -> None:
    """Every open connection holds a shared lock, even an idle one."""
    try:
        with explained("It cannot be locked"), closing(sqlite3.connect(path, timeout=0)) as database:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            database.execute("BEGIN EXCLUSIVE")
    except Locked:
        raise BadInput(f"The games in {path.parent} are in use. Stop Wingroot, then restore.") from None
    except StorageError:
        return  # a damaged file is what a backup is for


def _tables(database: sqlite3.Connection) -> list[str]:
    rows = database.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    return [name for (name,) in rows]


def _intact(database: sqlite3.Connection) -> bool:
    return database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _checksum(database: sqlite3.Connection) -> str:
    """Of every row, as SQLite's own check does not look inside values. Released backups depend on it."""
    digest = sha256()
    tables = [table.replace('"', '""') for table in _tables(database) if table != "backup_checksum"]
    database.text_factory = bytes
    for table in tables:
        for row in database.execute(f'SELECT * FROM "{table}" ORDER BY rowid'):
            digest.update(repr(row).encode())
    return digest.hexdigest()
