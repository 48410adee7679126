"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.gamekit.ww1.types import Roster, type_key
from wingroot.games.dogfight.model.setup import Inches, Setup, Span

Arc = Annotated[int, Meta(ge=1, le=179)]
Count = Annotated[int, Meta(ge=1, le=100)]
Score = Annotated[int, Meta(ge=0, le=100)]


class TableRules(Struct, frozen=True):
    width: Span
    depth: Span
    inset: Inches
    margin: Annotated[float, Meta(ge=0, le=5)]
    target_radius: Annotated[float, Meta(gt=0, le=6)]


class GunRules(Struct, frozen=True):
    front_arc: Arc
    rear_arc: Arc
    bursts: Count
    ace_kills: Count


class Points(Struct, frozen=True):
    downed: Score
    withdrawn: Score
    photograph: Score
    bombed: Score


class Rules(Struct, frozen=True):
    jam_on_reroll: bool
    modifiers_per_gun: bool
    rounds: Annotated[int, Meta(ge=1, le=200)]
    table: TableRules
    guns: GunRules
    points: Points
    aircraft: Roster
    scenarios: Annotated[dict[str, Setup], Meta(max_length=200)]

    def type_key(self, typed: str) -> str:
        return type_key(self.aircraft, typed)
