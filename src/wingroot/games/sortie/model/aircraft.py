"""A real aircraft, as the few figures that the sheet needs of it (S5)."""

import csv
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

Class = Literal["airship", "rotary", "piston", "jet", "rocket"]
Name = Annotated[str, Meta(min_length=1, max_length=80)]


class Kind(
    Struct,
    frozen=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
    cache_hash=True,
    rename={"klass": "class"},
):
    name: Name
    klass: Class
    max_mph: Annotated[float, Meta(gt=0, le=20_000)]
    range_miles: Annotated[float, Meta(ge=0, le=100_000)]
    vstol: bool = False

    def __post_init__(self) -> None:
        if self.vstol and self.klass not in ("piston", "jet"):
            raise ValueError("Only a piston or jet type can be marked V/STOL")

    @property
    def nimble(self) -> bool:
        """Free of turning limits, and able to all but hover (S10, S14)."""
        return self.vstol or self.klass in ("airship", "rotary")


@cache
def shipped_kinds() -> dict[str, Kind]:
    """The figures are rounded, and approximate."""
    rows = csv.DictReader(Path(__file__).with_name("aircraft.csv").read_text(encoding="utf-8").splitlines())
    return {kind.name: kind for kind in msgspec.convert(list(rows), list[Kind], strict=False)}
