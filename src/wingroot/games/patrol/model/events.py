"""What happened, with the dice behind it. `rule` is the id that each event answers to."""

from typing import Literal

from wingroot.engine.game import Tagged
from wingroot.games.patrol.model.state import Area, Health, Kind, Post

Faces = tuple[int, ...]
Runway = Literal["safe", "repair", "wrecked", "injuries", "bad injuries", "crash"]
Cause = Literal["fuel", "engine", "oil", "birdstrike", "engines shot", "shot down", "no pilot"]


class Checked(Tagged, frozen=True):
    face: int
    passed: bool
    rule: str = "P1"


class Briefed(Tagged, frozen=True):
    mission: int
    rolled: bool
    rule: str = "P5"


class Forecast(Tagged, frozen=True):
    faces: Faces
    take_off: int
    landing: int
    delayed: bool
    rule: str = "P3"


class Scrubbed(Tagged, frozen=True):
    rule: str = "P3"


class UsedRunway(Tagged, frozen=True):
    landing: bool
    faces: Faces
    modifier: int
    result: Runway
    rule: str = "P4"


class NewTurn(Tagged, frozen=True):
    turn: int
    faces: Faces
    cards: int
    wiped: bool
    rule: str = "P7"


class Drew(Tagged, frozen=True):
    card: int
    face: int | None
    branch: str


class Gained(Tagged, frozen=True):
    dice: tuple[Kind, ...]
    rule: str


class Discarded(Tagged, frozen=True):
    """A target gone, a fault cleared, or the Rumpler breaking off."""

    card: int
    rule: str


class Identified(Tagged, frozen=True):
    branch: str
    rule: str = "C1"


class ChangedHeight(Tagged, frozen=True):
    feet: int
    by: int
    rule: str
    """P10 if it was chosen, or the fault that forced it."""


class Entered(Tagged, frozen=True):
    zone: str
    lost: Faces = ()
    rule: str = "P11"


class Visited(Tagged, frozen=True):
    zone: str
    found: int | None
    rule: str = "P5"


class Tried(Tagged, frozen=True):
    """A roll for successes. `needed` is 0 where any number helps."""

    what: Literal["spot", "aim", "rain", "restart", "improvise", "repair", "lewis"]
    card: int | None
    faces: Faces
    successes: int
    needed: int
    rule: str


class Nursed(Tagged, frozen=True):
    rule: str


class Archie(Tagged, frozen=True):
    target: int
    faces: Faces
    hits: int
    strength: int | None = None
    """The die on the Bight's table."""
    rule: str = "P15"


class Bombed(Tagged, frozen=True):
    target: int
    faces: Faces
    result: str
    rule: str = "P13"


class Struck(Tagged, frozen=True):
    area: Area
    faces: Faces
    destroyed: bool
    rule: str = "P15"


class Casualty(Tagged, frozen=True):
    """A man hit, or rolling for his life. `was` and `now` are alike if he came to no harm."""

    post: Post
    faces: Faces
    was: Health
    now: Health
    rule: str


class Approached(Tagged, frozen=True):
    face: int
    rule: str = "P20"


class Jammed(Tagged, frozen=True):
    gun: Post
    rule: str = "P21"


class RumplerDown(Tagged, frozen=True):
    gunner: Post
    rule: str = "P21"


class RumplerFired(Tagged, frozen=True):
    faces: Faces
    rule: str = "P20"


class Raked(Tagged, frozen=True):
    hits: int
    rule: str = "P20"


class Spared(Tagged, frozen=True):
    fault: int
    rule: str = "F1"


class Burned(Tagged, frozen=True):
    gallons: int
    left: int
    rule: str = "P9"


class WentIn(Tagged, frozen=True):
    cause: Cause
    zone: str
    rescue: int
    rule: str = "P18"


Event = (
    Checked | Briefed | Forecast | Scrubbed | UsedRunway | NewTurn | Drew | Gained | Discarded | Identified
    | ChangedHeight | Entered | Visited | Tried | Nursed | Archie | Bombed | Struck | Casualty | Approached
    | Jammed | RumplerDown | RumplerFired | Raked | Spared | Burned | WentIn
)  # fmt: skip
