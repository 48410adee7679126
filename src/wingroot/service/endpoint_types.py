"""A use case as the page can call it, and how a request's text becomes the function's arguments."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, Literal

import msgspec
from msgspec import Struct

from wingroot.common.errors import BadInput
from wingroot.service.context import Context, Site
from wingroot.service.decoding import read
from wingroot.service.refusals import MOST_REQUEST_BYTES

NOT_FROM_THE_ADDRESS = ("context", "site", "body")


@dataclass(frozen=True)
class Endpoint:
    """Its function takes `context`, and `site` and `body` if it wants them.

    Every other argument comes from the path, where that names it in braces, or else from the query string.
    """

    method: Literal["GET", "POST"]
    path: str
    function: Callable[..., object]
    access: Literal["host", "link", "code"] = "host"
    """With "link", whoever has one of the game's links may call it too, with the link as `game_id`.

    With "code", so may whoever has a game's code to join, as `code`.
    """
    metered: bool = False
    """It changes nothing, so a server may hold back a caller who takes too much of its time."""
    upload_mb: int = 0
    """Where the body is a file, the largest that it may be."""
    needs_server: bool = False
    """It is of use only with other devices or a network, so the static site refuses it."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def most_bytes(self) -> int:
        return self.upload_mb * 2**20 or MOST_REQUEST_BYTES

    @cached_property
    def _arguments(self) -> Mapping[str, Parameter]:
        return signature(self.function).parameters

    @cached_property
    def params(self) -> dict[str, Parameter]:
        return {name: each for name, each in self._arguments.items() if name not in NOT_FROM_THE_ADDRESS}

    @property
    def body_type(self) -> Any:
        """A struct; `bytes` for a file; `Raw` for JSON whose type depends on the game; or None."""
        return self._arguments["body"].annotation if "body" in self._arguments else None

    def call(self, context: Context, site: Site, params: Mapping[str, str], body: bytes = b"") -> object:
        """The caller has checked `access`."""
        arguments = {
            name: _converted(name, params[name], each.annotation)
            for name, each in self.params.items()
            if name in params
        }
        if "site" in self._arguments:
            arguments["site"] = site
        if self.body_type is not None:
            arguments["body"] = body if self.body_type is bytes else read(body, self.body_type)
        return self.function(context, **arguments)


def _converted(name: str, text: str, kind: Any) -> Any:
    if isinstance(kind, type) and issubclass(kind, Struct):
        return read(text.encode(), kind)
    try:
        return msgspec.convert(text, kind, strict=False)
    except msgspec.ValidationError:
        raise BadInput(f"That address cannot be used: {name} cannot have that value.") from None
