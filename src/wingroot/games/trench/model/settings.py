"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import Clash
from wingroot.gamekit.ww1.types import Roster
from wingroot.games.trench.model.state import Area, Face
from wingroot.settings.types import ByD6

Few = Annotated[int, Meta(ge=1, le=6)]
Some = Annotated[int, Meta(ge=0, le=6)]
Amount = Annotated[int, Meta(ge=0, le=100)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Row = Annotated[int, Meta(ge=1, le=30)]


class DieRules(Struct, frozen=True):
    faces: ByD6[Face]


class ArmsRules(Struct, frozen=True):
    bursts: Positive
    clears_on: Annotated[int, Meta(ge=1, le=7)]
    bombs: Some
    bombers: tuple[str, ...]


class HandlingRules(Struct, frozen=True):
    slowest: Few
    turn: Few
    slip: Few
    climb: Few
    dive_bonus: Annotated[int, Meta(ge=0, le=2)]


class FlightRules(Struct, frozen=True):
    scout_move: Positive
    under_move: Some
    slow_fastest: Few
    scout: HandlingRules
    slow: HandlingRules


class DamageRules(Struct, frozen=True):
    areas: ByD6[Area]
    wings: Amount
    fuselage: Amount
    tail: Amount
    engine: Amount
    cockpit: Positive
    turn_penalty: Some
    steepest: Annotated[int, Meta(ge=1, le=2)]
    speed_penalty: Some
    speed_floor: Few


class TargetRules(Struct, frozen=True):
    # Three of each kind still leave a free column in a shared row.
    count: Annotated[int, Meta(ge=0, le=3)]
    points: Amount
    row: Row


class FrontRules(Struct, frozen=True):
    columns: Annotated[int, Meta(ge=13, le=30)]
    rows: Row
    entry_level: Few
    post_damage: Amount
    post_range: Some
    bay: TargetRules
    post: TargetRules
    battery: TargetRules

    def __post_init__(self) -> None:
        if (furthest := max(self.bay.row, self.post.row, self.battery.row)) > self.rows:
            raise Clash(f"A target in row {furthest} is off a map of {self.rows} rows", "rows")


class MissionRules(Struct, frozen=True):
    fuel: Positive
    loss: Amount
    goal: Amount
    flight_goal: Amount
    bonus: Amount


class Rules(Struct, frozen=True):
    die: DieRules
    arms: ArmsRules
    flight: FlightRules
    damage: DamageRules
    front: FrontRules
    mission: MissionRules
    aircraft: Roster

    def __post_init__(self) -> None:
        for key in self.arms.bombers:
            if key not in self.aircraft:
                known = ", ".join(self.aircraft)
                raise Clash(f"No bomber can be {key[:40]!r}. Choose from {known}", "arms", "bombers")
