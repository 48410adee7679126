"""A tour as it stands, with the diary of all that has happened in it."""

from typing import Literal

from msgspec import Struct

from wingroot.campaigns.squadron.model.reports import PilotReport, Report
from wingroot.campaigns.squadron.model.setup import LINES, SIDES
from wingroot.common.words import ORDINALS
from wingroot.engine.game import Outcome

Fate = Literal["killed", "captured", "wounded", "shaken", "walks back"]
Absence = Literal["repairs", "wounded", "shaken", "walks back", "new"]
Experience = Literal["novice", "blooded", "ace"]
Phase = Literal["choose", "team", "settle", "refit", "over"]

LOST: tuple[Fate, ...] = ("killed", "captured")
WINS = ORDINALS[: len(SIDES)]
OUTCOMES = (*WINS, "draw")


class Pilot(Struct, frozen=True, omit_defaults=True):
    line: int
    name: str
    aircraft: str
    """His type's key."""
    kills: int = 0
    joined: int = 0
    """The mission after which he came as a replacement. The first twelve have 0."""
    raider: bool = False
    """Whether he has destroyed a target in the trenches."""
    flown: tuple[int, ...] = ()
    """The numbers of his missions."""
    homecomings: int = 0
    senior: bool = False
    """Whether he holds the higher rank."""
    fit_from: int = 1
    """The first mission that he may fly."""
    absence: Absence | None = None
    """Why he last had to miss a mission. It says nothing once he is fit."""
    fate: Fate | None = None
    """Killed or captured, for a pilot who is lost. That was in the last mission that he flew."""

    @property
    def side(self) -> int:
        return self.line // LINES

    @property
    def id(self) -> int:
        """His alone in the tour, whatever he is called."""
        return self.joined * len(SIDES) * LINES + self.line


class Team(Struct, frozen=True):
    lines: tuple[int, ...]
    flown_by: str = ""


class Sortie(Struct, frozen=True, omit_defaults=True):
    """One pilot's part in a mission. Compare `before` and `after` for a new ace, medal or rank."""

    before: Pilot
    after: Pilot
    skill: int
    """What he started a dogfight with."""
    report: PilotReport
    die: int | None = None
    """Q17's. It is kept if a correction brings him home, so that no correction rolls it again."""
    fate: Fate | None = None
    points: int = 0
    """What the enemy scored for him, the Push included."""
    replacement: Pilot | None = None


class NewAircraft(Struct, frozen=True):
    line: int
    old: str
    new: str


class Entry(Struct, frozen=True):
    """A mission in the diary. Every pair in it but `offers` is by side."""

    number: int
    attacker: int
    offers: tuple[str, str]
    chosen: str
    report: Report
    sorties: tuple[Sortie, ...]
    """The attacker's and then the defender's, each in the order named."""
    task_points: tuple[int, int]
    scores: tuple[int, int]
    """For the task and the enemy's pilots together, the Push included."""
    front: int
    """Where it stood afterwards."""
    rivals: tuple[int, int]
    """The line of each side's rival as the mission began."""
    corrected: tuple[Report, ...] = ()
    """The reports that this one has replaced, oldest first."""
    refits: tuple[NewAircraft, ...] = ()
    """The aircraft that arrived after it."""


class State(Struct, frozen=True):
    roster: tuple[Pilot, ...]
    """By line."""
    attacker: int
    offers: tuple[str, str]
    """Keys in the rules' missions: the patrol, then the job. During a refit they are still the last ones."""
    chosen: str | None = None
    teams: tuple[Team, ...] = ()
    """The attacker's, and then the defender's."""
    refits: tuple[int, ...] = ()
    """A side for each new aircraft that waits to be given out, in order."""
    rivals: tuple[int, int] = (LINES, 0)
    """By side, the enemy line that is its rival."""
    diary: tuple[Entry, ...] = ()
    outcome: Outcome | None = None

    @property
    def number(self) -> int:
        """Of the mission to come."""
        return len(self.diary) + 1

    @property
    def defender(self) -> int:
        return 1 - self.attacker

    @property
    def front(self) -> int:
        return self.diary[-1].front if self.diary else 0

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return "over"
        if self.refits:
            return "refit"
        if self.chosen is None:
            return "choose"
        return "team" if len(self.teams) < len(SIDES) else "settle"

    @property
    def lost(self) -> list[Pilot]:
        """The killed and captured, in the order that they fell."""
        return [each.after for entry in self.diary for each in entry.sorties if each.after.fate]

    def squadron(self, side: int) -> tuple[Pilot, ...]:
        return self.roster[side * LINES : (side + 1) * LINES]

    def team(self, side: int) -> Team | None:
        """None until it is named."""
        at = int(side != self.attacker)
        return self.teams[at] if at < len(self.teams) else None
