"""Reading what a page sends, with the same plain refusals as a file gets."""

from typing import Any, TypeVar

import msgspec
from litestar import Request, Response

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


def refusal_body(error: Exception) -> dict[str, Any]:
    if isinstance(error, BadInput) and error.field:
        return {"error": str(error), "field": error.field, "advice": error.advice or str(error)}
    return {"error": str(error)}


def upload_limit(most_mb: int) -> dict[str, Any]:
    """A route's settings, for one that takes a whole file."""

    def too_big(_: Request[Any, Any, Any], __: Exception) -> Response[dict[str, str]]:
        return Response(
            {"error": f"That file cannot be imported: it is over the limit of {most_mb} MB."}, status_code=413
        )

    return {"request_max_body_size": most_mb * 2**20, "exception_handlers": {413: too_big}}
