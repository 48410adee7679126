"""Reading the files that users bring, and writing those that they ask for."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wingroot.common.errors import BadInput


def read_text(path: Path, most_mb: int) -> str:
    return text_of(read_bytes(path, most_mb), str(path))


def read_bytes(path: Path, most_mb: int) -> bytes:
    limit = most_mb * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise BadInput(f"{path} is over the limit of {most_mb} MB.")
    return data


def text_of(data: bytes, name: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"{name} is not UTF-8 text. Save it again as UTF-8.") from None


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty file to fill. It takes `path`'s place only once it is whole, so a failure loses nothing."""
    target = path.resolve()
    draft = target.with_name(f".wingroot-{secrets.token_hex(6)}.part")
    try:
        draft.touch(mode, exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from error


def write_file(path: Path, data: bytes) -> None:
    if path.exists() and not (path.is_file() or path.is_dir()):
        # A pipe or a device, such as /dev/stdout, must not be replaced.
        try:
            path.write_bytes(data)
        except OSError as error:
            raise BadInput(f"Cannot write {path}: {error.strerror}.") from error
        return
    with replacing(path) as draft:
        draft.write_bytes(data)
        if path.is_file():
            shutil.copymode(path, draft)
