"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import Clash
from wingroot.gamekit.hexes.settings import HexTable
from wingroot.gamekit.ww1.types import Roster
from wingroot.games.trench.model.setup import Setup
from wingroot.games.trench.model.state import Area, Face, TargetKind
from wingroot.settings.types import ByD6, Least, OwnScenarios, about

MOST_BOMBS = 6
MOST_POSTS = 3

Few = Annotated[int, Meta(ge=1, le=6)]
Some = Annotated[int, Meta(ge=0, le=6)]
Amount = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Row = Annotated[int, Meta(ge=1, le=30)]


class DieRules(Struct, frozen=True):
    faces: Annotated[ByD6[Face], about('for a d6 from 1 to 6: "D", "A/J", "Blank" or "Target"')]


class ArmsRules(Struct, frozen=True):
    bursts: Annotated[Positive, about("for each gun", rule="T9")]
    clears_on: Annotated[Least, about("the least on a d6 that clears a jam", rule="T10")]
    bombs: Annotated[int, Meta(ge=0, le=MOST_BOMBS), about("for each aircraft that carries them", rule="T9")]
    bombers: Annotated[tuple[str, ...], about("the keys of the aircraft that carry bombs", rule="T9")]


class HandlingRules(Struct, frozen=True):
    slowest: Few
    turn: Few
    slip: Few
    climb: Few
    dive_bonus: Annotated[int, Meta(ge=0, le=2)]


class FlightRules(Struct, frozen=True):
    scout_move: Annotated[Positive, about("the least dogfight Move that makes a scout")]
    under_move: Annotated[Some, about("a scout's top speed is its Move less this")]
    # The upper limit keeps the planner quick for a user's type with a huge Move.
    scout_fastest: Annotated[int, Meta(ge=1, le=12), about("no scout is faster, whatever its Move")]
    slow_fastest: Annotated[Few, about("the top speed of every other type")]
    scout: HandlingRules
    slow: HandlingRules


AddedStrength = Annotated[Amount, about("strength, added to the type's structure")]


class DamageRules(Struct, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=3), about("d6 of damage for each hit", rule="T7", label="printed")]
    areas: Annotated[ByD6[Area], about("for the General die from 1 to 6")]
    wings: AddedStrength
    fuselage: AddedStrength
    tail: AddedStrength
    engine: AddedStrength
    cockpit: Annotated[Positive, about("strength, the same for every type")]
    crippled_percent: Annotated[Positive, about("of an area's strength, at which damage cripples it")]
    turn_penalty: Annotated[Some, about("added to the turn cost by crippled wings")]
    steepest: Annotated[int, Meta(ge=1, le=2), about("the most levels dived with a crippled tail")]
    speed_penalty: Annotated[Some, about("taken from the top speed by a crippled engine")]
    speed_floor: Annotated[Few, about("a crippled engine never brings the top speed under this")]


class TargetRules(Struct, frozen=True):
    # Three of each kind still leave a free column in a shared row, since two dice give 11 columns.
    count: Annotated[int, Meta(ge=0, le=MOST_POSTS)]
    points: Amount
    row: Row


class FrontRules(Struct, frozen=True):
    columns: Annotated[int, Meta(ge=13, le=30)]
    rows: Annotated[Row, about("or as many as the furthest target needs")]
    column_dice: Annotated[int, Meta(ge=2, le=4), about("d6 rolled for a target's column")]
    column_plus: Annotated[int, Meta(ge=0, le=18), about("added to that roll")]
    entry_level: Few
    post_dice: Annotated[int, Meta(ge=0, le=2), about("d6 that a post fires")]
    post_hits_on: Annotated[Least, about("the least on each that hits")]
    post_reach: Annotated[Some, about("the hexes around it that a post fires into")]
    post_ceiling: Annotated[Few, about("the highest level that a post fires at")]
    post_damage: Annotated[Amount, about("added to each hit in an attack, where a post covers the target")]
    post_range: Annotated[Some, about("the hexes around it that a post covers, for post_damage")]
    bay: TargetRules
    post: TargetRules
    battery: TargetRules

    def __post_init__(self) -> None:
        if (furthest := 6 * self.column_dice + self.column_plus) > self.columns:
            raise Clash(f"A target in column {furthest} is off a map of {self.columns} columns", "columns")

    @property
    def depth(self) -> int:
        return max(self.rows, self.bay.row, self.post.row, self.battery.row)

    def targets(self) -> dict[TargetKind, TargetRules]:
        return {"bay": self.bay, "post": self.post, "battery": self.battery}


class EnemyRules(Struct, frozen=True):
    comes: Annotated[bool, about("whether there is an enemy scout at all")]
    arrives_on: Annotated[Least, about("the least on a d6 that brings it")]
    steps: Annotated[Some, about("the most hexes that it moves")]
    range: Annotated[Some, about("the hexes from which it fires")]
    dice: Annotated[int, Meta(ge=1, le=4), about("d6 that it fires")]
    hits_on: Annotated[Least, about("the least on each that hits")]
    shot_range: Annotated[Few, about("the most hexes dead ahead at which it can be shot", rule="T16")]
    points: Annotated[Amount, about("for shooting it down", rule="T16")]


class MissionRules(Struct, frozen=True):
    fuel: Annotated[Positive, about("moves", rule="T13")]
    loss: Annotated[Amount, about("points for each aircraft lost", rule="T13")]
    goal: Annotated[Amount, about("points of targets, for one aircraft", rule="T14")]
    flight_goal: Annotated[Amount, about("points of targets, for two or more", rule="T14")]
    short_handed: Annotated[Amount, about("taken from that for each aircraft short of four", rule="T14")]
    bonus: Annotated[Amount, about("points for a success", rule="T14")]


class Rules(Struct, frozen=True):
    observer_strafes: Annotated[bool, about("rear guns may strafe too", rule="T17", label="house")]
    die: Annotated[DieRules, about(rule="T6", label="printed")]
    arms: Annotated[ArmsRules, about(label="house")]
    flight: Annotated[FlightRules, about(rule="T9", label="house")]
    damage: Annotated[DamageRules, about(rule="T11", label="house")]
    front: Annotated[FrontRules, about(rule="T12", label="house")]
    enemy: Annotated[EnemyRules, about(title="The enemy scout", rule="T15", label="house")]
    mission: Annotated[MissionRules, about(label="house")]
    hexes: HexTable
    aircraft: Roster
    scenarios: OwnScenarios[Setup] = {}

    def __post_init__(self) -> None:
        for key in self.arms.bombers:
            if key not in self.aircraft:
                known = ", ".join(self.aircraft)
                raise Clash(f"No bomber can be {key[:40]!r}. Choose from {known}", "arms", "bombers")
        if (level := self.front.entry_level) > (ceiling := self.hexes.ceiling):
            raise Clash(f"Level {level} is above the ceiling of {ceiling}", "front", "entry_level")
