"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.games.sortie.model.aircraft import Name
from wingroot.settings.types import Score

MOST_A_SIDE = 4

Turns = Annotated[int, Meta(ge=2, le=30)]
Inches = Annotated[int, Meta(ge=1, le=2000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Hits = Annotated[int, Meta(ge=1, le=10)]


class CardRules(Struct, frozen=True):
    extra_inches: Annotated[int, Meta(ge=3, le=100)]
    attack_mph: Annotated[int, Meta(ge=1, le=20_000)]
    longest_runway: Inches
    first_hundred: Annotated[int, Meta(ge=1, le=100)]


class FlyingRules(Struct, frozen=True):
    pivot: Annotated[int, Meta(ge=1, le=180)]


class RaidRules(Struct, frozen=True):
    field: Inches
    least_apart: Inches
    fuel: Turns
    least_endurance: Turns
    last_wait: Annotated[int, Meta(ge=0, le=10)]


class GunRules(Struct, frozen=True):
    arc: Annotated[int, Meta(ge=1, le=179)]
    least_range: Inches
    to_hit: Percent
    sitting: Percent
    aircraft_hits: Hits
    depot_hits: Hits


class Points(Struct, frozen=True):
    depot_hit: Score
    depot_first: Score
    lost: Score
    damaged: Score


class ScenarioSide(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    aircraft: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_A_SIDE)]
    fuel: Turns | None = None


class Scenario(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    sides: Annotated[tuple[ScenarioSide, ...], Meta(min_length=2, max_length=2)]
    line: Annotated[str, Meta(max_length=200)] = ""


class Rules(Struct, frozen=True):
    jet_climb_per_phase: bool
    straight_only_on_takeoff: bool
    card: CardRules
    flying: FlyingRules
    raid: RaidRules
    guns: GunRules
    points: Points
    scenarios: Annotated[dict[str, Scenario], Meta(max_length=200)]
