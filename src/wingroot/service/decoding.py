"""Reading what a page sends, with the same plain refusals as a file gets."""

from typing import Any, TypeVar

import msgspec

from wingroot.common.errors import BadInput
from wingroot.common.fields import in_prose, trace
from wingroot.settings.merge import in_words

T = TypeVar("T")


def read(data: bytes | msgspec.Raw, kind: type[T] | Any, what: str = "request") -> T:
    try:
        value: T = msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        field, advice = trace(error, kind)
        cause = f"{in_prose(field)}. {advice}" if field and advice else f"{in_words(error)}."
        raise BadInput(f"That {what} cannot be used: {cause}").at(*field, advice=advice) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise BadInput(f"That {what} is not valid JSON.") from None
    return value


def is_cut_off(text: str, error: Exception) -> bool:
    """Whether a JSON object that failed to decode lacks its end. msgspec calls half a number malformed."""
    whole = text.strip()
    return "truncated" in str(error) or (whole.startswith("{") and whole.endswith(tuple("-+.eE")))
