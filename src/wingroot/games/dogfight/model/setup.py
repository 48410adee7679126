"""Who flies what, and from where. A scenario is a set-up with a name."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wingroot.common.errors import FieldPath
from wingroot.common.words import ORDINALS
from wingroot.gamekit.ww1.types import Name

MOST_AIRCRAFT = 24

Edge = Literal["west", "east", "north", "south"]
Span = Annotated[float, Meta(ge=12, le=120)]
Inches = Annotated[float, Meta(ge=0, le=120)]


class Pilot(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    aircraft: Name
    name: Annotated[str, Meta(max_length=40)] = ""
    carries: Literal["nothing", "camera", "bombs"] = "nothing"
    along: Inches | None = None
    """The place on the side's line, from its north or west end. Without one, see D3."""


class Side(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    pilots: Annotated[tuple[Pilot, ...], Meta(min_length=1, max_length=MOST_AIRCRAFT)]
    edge: Edge | None = None


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Sizes that are left out come from the rules' `table`."""

    name: Name
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=len(ORDINALS))]
    line: Annotated[str, Meta(max_length=200)] = ""
    width: Span | None = None
    depth: Span | None = None
    inset: Inches | None = None
    targets: Annotated[tuple[tuple[Inches, Inches], ...], Meta(max_length=6)] = ()

    def names(self) -> list[dict[FieldPath, str]]:
        """A pilot needs no name: without one, the aircraft goes by its type."""
        return [
            {("sides", at, "name"): side.name for at, side in enumerate(self.sides)},
            {
                ("sides", at, "pilots", number, "name"): pilot.name
                for at, side in enumerate(self.sides)
                for number, pilot in enumerate(side.pilots)
                if pilot.name.strip()
            },
        ]
