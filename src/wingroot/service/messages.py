"""Small types that several use cases take or return."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

# JavaScript cannot hold a larger whole number.
Natural = Annotated[int, Meta(ge=0, le=2**53)]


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
