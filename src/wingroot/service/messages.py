"""Small types that several use cases take or return."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any
from urllib.parse import quote

from msgspec import Meta, Raw, Struct, field

# JavaScript cannot hold a larger whole number.
Natural = Annotated[int, Meta(ge=0, le=2**53)]


def raw_default(json: bytes) -> Any:
    """The default of a `Raw` field. msgspec can make no schema if it is given directly."""
    return field(default_factory=partial(Raw, json))


class Identified(Struct, frozen=True):
    """The game or career that was made or changed."""

    id: str


class Done(Struct, frozen=True):
    pass


@dataclass(frozen=True)
class Download:
    """A file for the user to keep."""

    name: str
    data: bytes
    media_type: str = "application/json"
    damaged: bool = False

    @property
    def disposition(self) -> str:
        """The Content-Disposition header that names it."""
        return f"attachment; filename*=UTF-8''{quote(self.name, safe='')}"
