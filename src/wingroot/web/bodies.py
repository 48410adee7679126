"""Reading what a page sends, with the same plain refusals as a file gets."""

from typing import Any, TypeVar

import msgspec

from wingroot.core.errors import BadInput
from wingroot.core.settings import in_words

T = TypeVar("T")


def read(data: bytes | msgspec.Raw, kind: type[T] | Any, what: str = "request") -> T:
    try:
        value: T = msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"That {what} cannot be used: {in_words(error)}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise BadInput(f"That {what} is not valid JSON.") from None
    return value
