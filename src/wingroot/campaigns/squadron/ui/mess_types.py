"""Every word and figure that the mess shows, so that the page works nothing out.

Sides are 0 (British) and 1 (German), and lines run from 0 to 11. Rule ids stand in the text, in brackets.
"""

from typing import Literal

from msgspec import Struct

from wingroot.campaigns.squadron.model.settings import Task
from wingroot.engine.presenter import Chance

Condition = Literal["fit", "tired", "repairs", "shaken", "wounded", "walking", "new", "killed", "captured"]
MedalKind = Literal["military-cross", "dso", "iron-cross", "pour-le-merite"]


class Award(Struct, frozen=True):
    kind: MedalKind
    name: str


class PilotCard(Struct, frozen=True):
    """A pilot as he stands today, or as he stood when he was lost."""

    id: int
    side: int
    line: int
    name: str
    rank: str
    aircraft: str
    aircraft_key: str
    kills: int
    grade: Literal["novice", "blooded", "ace"]
    record: str
    """His kills and missions, in words."""
    skill: int
    """What he would start a dogfight with today."""
    skill_why: str
    fit: bool
    condition: Condition
    status: str
    """His condition in a few words, such as "Wounded: back for mission 7"."""
    medals: tuple[Award, ...]
    rival: bool
    """He is the other squadron's rival."""


class OfferCard(Struct, frozen=True):
    """One of the day's two missions. Each pair has a sentence for the British, then for the Germans."""

    offer: int
    """What `Choose` names it by."""
    kind: Task
    name: str
    worth: int
    """With the Push's doubling."""
    places: str
    task: tuple[str, str]
    stake: tuple[str, str]
    """What doing the task, or failing to stop it, is worth on the map."""
    risk: tuple[str, str]
    odds: tuple[Chance, ...]
    """Estimates for the attacker. `odds_note` says where they come from."""
    odds_note: str
    chosen: bool


class TeamNeeded(Struct, frozen=True):
    side: int
    least: int
    most: int
    text: str


class RefitNeeded(Struct, frozen=True):
    side: int
    lines: tuple[int, ...]
    """Those that may have the new aircraft."""
    aircraft: str
    aircraft_key: str
    text: str


class ReportNeeded(Struct, frozen=True):
    """What a typed report must give (Q16)."""

    mission: int
    tasks: tuple[tuple[int, str], ...]
    """Each side that has a task, and the question to put about it: for `done`, and then for `answered`."""
    pilots: tuple[PilotCard, ...]
    """The attacker's first, in the order named."""
    most_kills: tuple[int, int]
    """The most that each side could claim, were every enemy down."""
    trenches: bool
    """Then it asks who destroyed a target, and takes no kills."""
    damaged: str
    """The label of that box, which says how much damage counts."""


class FrontStep(Struct, frozen=True):
    mission: int
    name: str
    moved: int
    front: int


class Village(Struct, frozen=True):
    name: str
    at: int
    holder: int


class Front(Struct, frozen=True):
    """In points: above 0 the British have gained."""

    at: int
    text: str
    places: tuple[Village, ...]
    course: tuple[FrontStep, ...]
    missions: int
    push_from: int
    grades: tuple[tuple[int, str, str], ...]
    """How far the front must move for each grade, with its name for the winner and for the loser."""


class DiaryEntry(Struct, frozen=True):
    mission: int
    date: str
    title: str
    story: tuple[str, ...]
    """Paragraphs."""
    gained: int
    """For the squadron whose diary it is."""
    result: str
    reckoning: tuple[str, ...]
    """The dice and the arithmetic behind the result."""
    settled: str
    marks: tuple[str, ...]
    """That dice were undone, or that the report was corrected."""
    flew: tuple[PilotCard, ...]
    """The squadron's own pilots, as the mission left them."""


class Remembered(Struct, frozen=True):
    pilot: PilotCard
    text: str


class LastPage(Struct, frozen=True):
    grade: str
    result: Literal["won", "lost", "drawn"]
    headline: str
    story: tuple[str, ...]
    figures: tuple[tuple[str, str], ...]
    """A figure, and what it counts."""
    marks: tuple[str, ...]


class SquadronPage(Struct, frozen=True):
    """The tour as one squadron sees it."""

    side: int
    name: str
    roster: tuple[PilotCard, ...]
    today: str
    """A sentence or two for the top of the mess."""
    standing: str
    """What the front would mean for it if the tour ended now."""
    rival: Remembered
    roll_of_honour: tuple[Remembered, ...]
    preface: str
    diary: tuple[DiaryEntry, ...]
    """Oldest first."""
    last_page: LastPage | None


class Mess(Struct, frozen=True):
    mission: int
    missions: int
    heading: str
    date: str
    push: bool
    attacker: int
    stage: Literal["choose", "team", "settle", "refit", "over"]
    offers: tuple[OfferCard, ...]
    """Empty during a refit, and at the end."""
    teams: tuple[tuple[int, ...], tuple[int, ...]]
    """The lines that each side has named so far."""
    team_needed: TeamNeeded | None
    refit: RefitNeeded | None
    report_needed: ReportNeeded | None
    last_report: ReportNeeded | None
    """The same for the latest report, while it can be corrected."""
    squadrons: tuple[SquadronPage, SquadronPage]
    front: Front
    aces: tuple[PilotCard, ...]
    """Both sides' pilots who have a kill, the lost among them. Most kills first."""
    house_note: str
