"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from wingroot.campaigns.squadron.model.setup import LINES, LONGEST_NAME
from wingroot.campaigns.squadron.model.state import Fate
from wingroot.common import names
from wingroot.common.errors import Clash
from wingroot.gamekit.ww1.types import MOST_STRUCTURE, Name, Roster
from wingroot.games.dogfight.model.setup import Round, Skill
from wingroot.games.trench.model.settings import MOST_BOMBS
from wingroot.settings.types import ByD6, Least, about

MOST_MISSIONS = 48
MOST_PLACES = 4
# Of the dogfight's table (D2), on which every mission but Trenches is flown.
WIDTH, DEPTH = 36, 24

T = TypeVar("T")
ByLine = Annotated[tuple[T, ...], Meta(min_length=LINES, max_length=LINES)]
Pair = Annotated[tuple[T, ...], Meta(min_length=2, max_length=2)]
Word = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Amount = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Missions = Annotated[int, Meta(ge=0, le=MOST_MISSIONS)]
Places = Annotated[int, Meta(ge=1, le=MOST_PLACES)]
Inches = Annotated[float, Meta(ge=0, le=WIDTH)]
Distance = Annotated[int, Meta(ge=1, le=1000)]
Task = Literal["patrol", "photograph", "bomb", "balloon", "trenches"]


class TourRules(Struct, frozen=True):
    missions: Annotated[int, Meta(ge=1, le=MOST_MISSIONS), about("in a tour", rule="Q22")]
    british_first: Annotated[
        int, Meta(ge=0, le=6), about("the most on a d6 with which the British attack first", rule="Q5")
    ]
    push_from: Annotated[Positive, about("the first mission of the Push", rule="Q19")]
    push_times: Annotated[int, Meta(ge=1, le=10), about("what the Push multiplies scores by", rule="Q19")]
    yards: Annotated[Distance, about("that a point moves the front", rule="Q20")]
    refits: Annotated[
        tuple[Positive, ...],
        Meta(max_length=MOST_MISSIONS),
        about("the missions after which new aircraft arrive", rule="Q21"),
    ]


class SkillRules(Struct, frozen=True):
    ace_kills: Annotated[Positive, about("the kills that make an ace", rule="Q2")]
    novice: Annotated[Skill, about("a novice's skill as a dogfight starts")]
    blooded: Annotated[Skill, about("a blooded pilot's")]
    ace: Annotated[Skill, about("an ace's")]
    tired_for: Annotated[Missions, about("the missions for which flying one leaves a pilot tired")]
    tired_loss: Annotated[Skill, about("the skill that a tired pilot lacks")]


class OfferRules(Struct, frozen=True):
    patrols: Annotated[ByD6[Name], about("the key of the mission for a d6 from 1 to 6")]
    jobs: Annotated[ByD6[Name], about("the same, for the second d6")]


class Mission(Struct, frozen=True):
    name: Name
    task: Annotated[Task, about('"patrol", "photograph", "bomb", "balloon" or "trenches"', rule="Q12")]
    attackers: Annotated[Places, about("places, besides any two-seater")]
    defenders: Annotated[Places, about("places")]
    worth: Annotated[Amount, about("points for the attacker's task")]
    lines: Annotated[Inches, about("inches from the attacker's edge, in a dogfight", rule="Q8")] = 0
    target: Annotated[
        tuple[Inches, ...], Meta(max_length=2), about("inches from the west, and from the north", rule="Q8")
    ] = ()
    defender_worth: Annotated[Amount, about("points for the defender's own raid on the trenches")] = 0

    def __post_init__(self) -> None:
        if self.task not in ("patrol", "trenches") and len(self.target) != 2:
            raise Clash(f"{self.name} needs a target of two figures", "target")
        if len(self.target) == 2 and self.target[1] > DEPTH:
            raise Clash(f"The target of {self.name} is off a table {DEPTH}″ deep", "target")
        if self.raid and (self.attackers, self.defenders) != (1, 1):
            raise Clash("A raid on the trenches has one place a side", "attackers")

    @property
    def raid(self) -> bool:
        return self.task == "trenches"

    @property
    def two_seater(self) -> bool:
        return self.task in ("photograph", "bomb")


class DogfightRules(Struct, frozen=True):
    inset: Annotated[float, Meta(ge=0, le=16), about("inches in that aircraft set up", rule="Q8")]
    two_seater: Annotated[Name, about("the key of its type", rule="Q9")]
    two_seater_skill: Annotated[Skill, about("as the game starts", rule="Q9")]


class BalloonRules(Struct, frozen=True):
    structure: Annotated[int, Meta(ge=1, le=MOST_STRUCTURE)]
    worth: Annotated[Positive, about("in the dogfight's own points")]
    last_round: Annotated[Round, about("after whose fire it is hauled down")]


class TrenchRules(Struct, frozen=True):
    bombs: Annotated[int, Meta(ge=0, le=MOST_BOMBS), about("that every type carries")]
    own_rows: Annotated[int, Meta(ge=0, le=30), about("the last row on the pilot's own side")]
    goal: Annotated[Positive, about("points of ground targets that do the task", rule="Q12")]


class BreakingOffRules(Struct, frozen=True):
    own_side: Annotated[Least, about("the least on a d6, on the pilot's own side of the lines")]
    enemy_side: Annotated[Least, about("the least on the enemy's side")]


class FateRules(Struct, frozen=True):
    damaged_percent: Annotated[Amount, about("of structure left, at which he is damaged", rule="Q16")]
    own_side: Annotated[ByD6[Fate], about("for a d6 from 1 to 6, when down on his own side")]
    enemy_side: Annotated[ByD6[Fate], about("the same, when down on the enemy's")]


class MissRules(Struct, frozen=True):
    repairs: Annotated[Missions, about("for a pilot who comes home damaged")]
    shaken: Missions
    wounded: Missions
    walks_back: Missions
    new: Annotated[Missions, about("for a lost pilot's replacement", rule="Q18")]


class ScoreRules(Struct, frozen=True):
    down: Annotated[Amount, about("for an enemy pilot who is down but not lost")]
    lost: Annotated[Amount, about("for one who is killed or captured")]
    ace: Annotated[Amount, about("for a lost ace")]


class GradeRules(Struct, frozen=True):
    advance: Annotated[Distance, about("the least points that make an Advance, and a Retreat")]
    breakthrough: Annotated[Distance, about("the least that make a Breakthrough, and a Rout")]

    def __post_init__(self) -> None:
        if self.breakthrough < self.advance:
            raise Clash("A Breakthrough cannot need less than an Advance", "breakthrough")


class HonourRules(Struct, frozen=True):
    medals: Annotated[Pair[Positive], about("the kills for the first medal, and for the second")]
    promotion: Annotated[Positive, about("the times that a pilot comes home to reach the higher rank")]


class Nation(Struct, frozen=True):
    pilots: Annotated[ByLine[Word], about("their names, for lines 1 to 6")]
    aircraft: Annotated[ByLine[Name], about("the keys of their types")]
    kills: Annotated[ByLine[Amount], about("as the tour begins")]
    replacements: Annotated[
        tuple[Word, ...], Meta(min_length=1, max_length=200), about("their names, in turn", rule="Q18")
    ]
    new_type: Annotated[Name, about("the key of the type that arrives", rule="Q21")]
    new_aircraft: Annotated[int, Meta(ge=0, le=LINES), about("how many arrive each time", rule="Q21")]
    ranks: Annotated[Pair[Word], about("the lower, and the higher", rule="Q23")]
    medals: Annotated[Pair[Word], about("the first, and the second", rule="Q23")]


class Rules(Struct, frozen=True):
    forbid_undo: Annotated[bool, about("a mission's dice cannot be undone", rule="Q16", label="house")]
    tour: Annotated[TourRules, about(label="house")]
    skill: Annotated[SkillRules, about(rule="Q3", label="house")]
    offers: Annotated[OfferRules, about(rule="Q6", label="house")]
    missions: Annotated[dict[str, Mission], Meta(max_length=24), about(rule="Q6", label="house")]
    dogfights: Annotated[DogfightRules, about(label="house")]
    balloon: Annotated[BalloonRules, about(rule="Q10", label="house")]
    trenches: Annotated[TrenchRules, about(rule="Q11", label="house")]
    breaking_off: Annotated[BreakingOffRules, about(rule="Q13", label="house")]
    fates: Annotated[FateRules, about(rule="Q17", label="house")]
    misses: Annotated[MissRules, about(title="Missions missed", rule="Q17", label="house")]
    scores: Annotated[ScoreRules, about(rule="Q19", label="house")]
    grades: Annotated[GradeRules, about(rule="Q22", label="house")]
    honours: Annotated[HonourRules, about(rule="Q23", label="house")]
    british: Annotated[Nation, about(rule="Q1", label="house")]
    german: Annotated[Nation, about(rule="Q1", label="house")]
    aircraft: Roster

    def __post_init__(self) -> None:
        for die in ("patrols", "jobs"):
            _check_keys(getattr(self.offers, die), list(self.missions), "mission", "offers", die)
        types = list(self.aircraft)
        _check_keys((self.dogfights.two_seater,), types, "aircraft", "dogfights", "two_seater")
        for key, nation in (("british", self.british), ("german", self.german)):
            _check_keys(nation.aircraft, types, "aircraft", key, "aircraft")
            _check_keys((nation.new_type,), types, "aircraft", key, "new_type")

    def nation(self, side: int) -> Nation:
        return self.german if side else self.british


def _check_keys(given: tuple[str, ...], known: list[str], what: str, *field: str) -> None:
    for key in given:
        if key not in known:
            raise Clash(f"No {what} has the key {key[:40]!r}. {names.suggestion(key, known)}", *field)
