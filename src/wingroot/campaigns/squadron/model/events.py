"""What happened. `mission` counts from 1, so its entry is `diary[mission - 1]` in the step's state."""

from wingroot.engine.game import Tagged


class Began(Tagged, frozen=True):
    attacker: int
    face: int
    rule: str = "Q5"


class Offered(Tagged, frozen=True):
    mission: int
    attacker: int
    faces: tuple[int, int]
    offers: tuple[str, str]
    """Keys in the rules' missions: the patrol, then the job."""
    rule: str = "Q6"


class Chose(Tagged, frozen=True):
    mission: int
    side: int
    key: str
    rule: str = "Q6"


class Named(Tagged, frozen=True):
    mission: int
    side: int
    lines: tuple[int, ...]
    rule: str = "Q7"


class Settled(Tagged, frozen=True):
    mission: int
    rule: str = "Q16"


class Corrected(Tagged, frozen=True):
    mission: int
    teams_stood_down: bool = False
    """Whether a team named for the next mission must be named again."""
    rule: str = "Q16"


class Refitted(Tagged, frozen=True):
    line: int
    old: str
    new: str
    rule: str = "Q21"


class Renamed(Tagged, frozen=True):
    line: int
    old: str
    new: str
    rule: str = "Q1"


class Ended(Tagged, frozen=True):
    front: int
    rule: str = "Q22"


Event = Began | Offered | Chose | Named | Settled | Corrected | Refitted | Renamed | Ended
