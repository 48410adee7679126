"""Who flies what, and from where. A scenario is a set-up with a name."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wingroot.common.errors import FieldPath
from wingroot.common.words import ORDINALS
from wingroot.gamekit.ww1.lines import Lines
from wingroot.gamekit.ww1.types import MOST_GUNS, MOST_STRUCTURE, Name

MOST_AIRCRAFT = 24
MOST_POSTS = 12

Edge = Literal["west", "east", "north", "south"]
Span = Annotated[float, Meta(ge=12, le=120)]
Inches = Annotated[float, Meta(ge=0, le=120)]
Heading = Annotated[float, Meta(ge=0, le=360)]
Skill = Annotated[int, Meta(ge=0, le=5)]
Worth = Annotated[int, Meta(ge=0, le=100)]
Round = Annotated[int, Meta(ge=1, le=200)]
Marking = Literal["roundel", "cross"]
TaskKind = Literal["patrol", "photograph", "bomb", "balloon"]
PostKind = Literal["balloon", "archie"]


class Pilot(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    aircraft: Name
    name: Annotated[str, Meta(max_length=40)] = ""
    carries: Literal["nothing", "camera", "bombs"] = "nothing"
    along: Inches | None = None
    """The place on the side's line, from its north or west end. Without one, see D3."""
    place: tuple[Inches, Inches, Heading] | None = None
    """x, y and heading, in place of `along` (D23)."""
    skill: Skill | None = None
    arrives: Round | None = None
    worth: Worth | None = None


class Post(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """D26. Its kind says only how it looks."""

    kind: PostKind
    place: tuple[Inches, Inches]
    structure: Annotated[int, Meta(ge=1, le=MOST_STRUCTURE)]
    name: Annotated[str, Meta(max_length=40)] = ""
    guns: Annotated[int, Meta(ge=0, le=MOST_GUNS)] = 0
    skill: Skill = 0
    worth: Worth = 0
    last_round: Round | None = None
    """After its fire, the post is hauled down (D35)."""


class GroundTarget(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, omit_defaults=True):
    """Written as [x, y], or as [x, y, worth]."""

    x: Inches
    y: Inches
    worth: Worth | None = None


class Side(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    pilots: Annotated[tuple[Pilot, ...], Meta(max_length=MOST_AIRCRAFT)] = ()
    edge: Edge | None = None
    posts: Annotated[tuple[Post, ...], Meta(max_length=MOST_POSTS)] = ()
    marking: Marking | None = None
    """Without one, the first side wears roundels and the second crosses."""


class Task(Struct, frozen=True, forbid_unknown_fields=True):
    """What one side has come to do, and the rest to prevent (D36)."""

    kind: TaskKind
    side: Annotated[int, Meta(ge=0, lt=len(ORDINALS))]


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Sizes and a round limit that are left out come from the rules."""

    name: Name
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=len(ORDINALS))]
    line: Annotated[str, Meta(max_length=200)] = ""
    width: Span | None = None
    depth: Span | None = None
    inset: Inches | None = None
    targets: Annotated[tuple[GroundTarget, ...], Meta(max_length=6)] = ()
    rounds: Round | None = None
    lessons: bool = False
    """Whether the prompts teach the first side to move and fire, and suggest its moves."""
    lines: Lines | None = None
    """The front lines, which let pilots break off (D32)."""
    task: Task | None = None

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
