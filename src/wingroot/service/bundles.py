"""What the files of careers and tours have in common. Each holds many records under one checksum."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Annotated, Any
from unicodedata import normalize

import msgspec
from msgspec import Meta, Struct
from msgspec.json import decode, encode

from wingroot.common.errors import BadInput
from wingroot.settings.merge import in_words

SaveId = Annotated[str, Meta(pattern=r"^[0-9a-f]{12}\Z")]


class AlreadyHere(BadInput):
    def __init__(self, kind: str) -> None:
        super().__init__(f"That {kind} is already here, so nothing was changed.")


def checksum(contents: dict[str, Any]) -> str:
    """Of the values, not the bytes, so that an editor's spacing, line endings and accents do no harm."""
    text = encode(contents | {"checksum": ""}, order="sorted").decode()
    return sha256(normalize("NFC", text).encode()).hexdigest()


def sealed(file: Struct) -> bytes:
    contents = decode(encode(file))
    return encode(contents | {"checksum": checksum(contents)})


def check_seal(text: str, stated: str) -> None:
    if checksum(decode(text)) != stated:
        raise BadInput("it has been changed since it was exported, for its checksum does not match.")


def check_format(found: int, known: int) -> None:
    if found > known:
        raise BadInput(f"its format, {found}, is from a later Wingroot. Upgrade to open it.")


@contextmanager
def refusals(kind: str) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"That file is not a whole Wingroot {kind}: {in_words(error)}.") from error
    except BadInput as error:
        raise BadInput(f"That {kind} cannot be imported: {error}") from error
