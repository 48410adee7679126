"""Reading the files that users bring."""

from pathlib import Path

from wingroot.core.errors import BadInput


def read_text(path: Path, most_mb: int) -> str:
    limit = most_mb * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise BadInput(f"{path} is over the limit of {most_mb} MB.")
    return text_of(data, str(path))


def text_of(data: bytes, name: str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"{name} is not UTF-8 text. Save it again as UTF-8.") from None
