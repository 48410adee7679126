"""Who flies. A scenario is a set-up with a name."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from wingroot.common.errors import BadInput
from wingroot.common.words import listed
from wingroot.gamekit.ww1.lines import Lines
from wingroot.gamekit.ww1.types import Name, type_key

if TYPE_CHECKING:
    from wingroot.games.trench.model.settings import Rules

MOST_AIRCRAFT = 4


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=200)]
    aircraft: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_AIRCRAFT)]
    """Keys in the roster, in the order that they move."""
    line: Annotated[str, Meta(max_length=200)] = ""
    pilots: Annotated[tuple[Name, ...], Meta(max_length=MOST_AIRCRAFT)] = ()
    """Names for the aircraft, in order. One that has none goes by its type."""
    lines: Lines | None = None
    """The front lines, which make leaving by the wrong edge a risk (T18)."""
    task: Annotated[int, Meta(ge=0, le=100)] | None = None
    """The points of ground targets to destroy, when nothing else counts (T19)."""
    marking: Literal["roundel", "cross"] = "roundel"


SCENARIOS = {
    "lone": Setup("A lone Camel", ("camel",), "Two guns and four bombs against the line."),
    "pair": Setup("A pair", ("camel", "se5a"), "A Camel and an SE 5a, and one scout to draw off."),
    "harry-tate": Setup("Harry Tate", ("re8",), "A slow RE8, with one gun, four bombs and no fuel to waste."),
    "flight": Setup(
        "The whole flight", ("camel", "camel", "se5a", "pup"), "Four go out, and all four must come back."
    ),
}


def choose(rules: "Rules", scenario: str, aircraft: Sequence[str]) -> Setup:
    if not aircraft:
        return (SCENARIOS | rules.scenarios)[scenario]
    keys = tuple(type_key(rules.aircraft, name.strip()) for each in aircraft for name in each.split("+"))
    if len(keys) > MOST_AIRCRAFT:
        raise BadInput(f"At most {MOST_AIRCRAFT} aircraft can attack the trenches, not {len(keys)}.")
    return Setup(f"{listed([rules.aircraft[key].called for key in keys])} over the trenches", keys)
