"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.games.sortie.model.aircraft import Kind, Name
from wingroot.settings.types import Score, about

MOST_A_SIDE = 4

Turns = Annotated[int, Meta(ge=2, le=30)]
Inches = Annotated[int, Meta(ge=1, le=2000)]
Apart = Annotated[int, Meta(ge=1, le=20_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Share = Annotated[int, Meta(ge=10, le=90)]
Levels = Annotated[int, Meta(ge=1, le=6)]
Hits = Annotated[int, Meta(ge=1, le=10)]


class CardRules(Struct, frozen=True, cache_hash=True):
    mph_per_inch: Annotated[int, Meta(ge=1, le=10), about("mph for each inch of a turn's move", rule="S1")]
    extra_inches: Annotated[int, Meta(ge=3, le=100), about("inches added to a turn's move", rule="S1")]
    attack_mph: Annotated[
        int, Meta(ge=1, le=20_000), about("the most that counts in a ground attack", rule="S2")
    ]
    longest_runway: Annotated[Inches, about("inches", rule="S3")]
    first_hundred: Annotated[
        int, Meta(ge=1, le=100), about("turns for the first 100 miles of range", rule="S4")
    ]
    further_hundred: Annotated[int, Meta(ge=0, le=10), about("turns for each further 100 miles", rule="S4")]


class Climbs(Struct, frozen=True):
    airship: Annotated[Levels, about(rule="S11", label="reading")]
    rotary: Annotated[Levels, about(rule="S11", label="reading")]
    piston: Annotated[Levels, about(rule="S11")]
    jet: Annotated[Levels, about(rule="S11")]
    rocket: Annotated[Levels, about(rule="S11")]


class FlyingRules(Struct, frozen=True):
    pivot: Annotated[int, Meta(ge=1, le=180), about("degrees at the start of a phase", rule="S14")]
    least_move: Annotated[Share, about("percent of what it may cover that it must", rule="S10")]
    hover: Annotated[
        int, Meta(ge=1, le=20), about("inches that an airship, rotary or V/STOL type must cover", rule="S10")
    ]
    climb_cost: Annotated[
        Share, about("percent of a phase's move that a change of level costs", rule="S11", label="printed")
    ]
    climbs: Annotated[Climbs, about("the most levels in one change", rule="S11", label="printed")]


class RaidRules(Struct, frozen=True):
    field: Annotated[Inches, about("inches across an airfield", rule="S16")]
    turns_apart: Annotated[
        int, Meta(ge=1, le=5), about("the slowest raider's turns between the fields", rule="S16")
    ]
    least_apart: Annotated[Inches, about("inches between the fields' centres", rule="S16")]
    least_endurance: Annotated[Turns, about("turns that an aircraft needs to take part", rule="S16")]


class GunRules(Struct, frozen=True):
    arc: Annotated[int, Meta(ge=1, le=179), about("degrees either side of the nose", rule="S19")]
    least_range: Annotated[Inches, about("inches", rule="S19")]
    range_share: Annotated[
        Percent, about("percent of the firer's phase move, if that is further", rule="S19")
    ]
    levels: Annotated[int, Meta(ge=0, le=6), about("how far above or below they reach", rule="S19")]
    to_hit: Annotated[Percent, about("or less on d100, before anything is added", rule="S19")]
    close: Annotated[Percent, about("added at close range", rule="S19")]
    close_share: Annotated[Percent, about("percent of the guns' reach that is close", rule="S19")]
    astern: Annotated[Percent, about("added from astern of the target", rule="S19")]
    astern_arc: Annotated[int, Meta(ge=1, le=179), about("degrees either side of dead astern", rule="S19")]
    above: Annotated[Percent, about("added from above the target", rule="S19")]
    noe: Annotated[Percent, about("added against the depot from NOE", rule="S19")]
    speed: Annotated[
        Percent, about("added against a slower aircraft, and taken off against a faster", rule="S19")
    ]
    sitting: Annotated[
        Percent, about("added against an aircraft that is taking off or landing", rule="S9", label="printed")
    ]
    aircraft_hits: Annotated[Hits, about("to bring one down", rule="S19")]
    depot_hits: Annotated[Hits, about("to destroy the depot", rule="S20")]
    flak: Annotated[int, Meta(ge=0, le=6), about("faces of a d6 on which flak hits", rule="S20")]
    turned_back: Annotated[Hits, about("hits that stop a raider from attacking the depot", rule="S20")]


class Points(Struct, frozen=True):
    depot_hit: Annotated[Score, about("for each hit until it is destroyed", rule="S21")]
    depot_destroyed: Annotated[Score, about("more, for destroying it", rule="S21")]
    depot_spared: Annotated[Score, about("to the defenders, for each hit not made", rule="S21")]
    lost: Annotated[Score, about("for each enemy aircraft lost", rule="S21")]
    damaged: Annotated[Score, about("for each that gets down damaged", rule="S21")]


class ScenarioSide(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    aircraft: Annotated[tuple[Name | Kind, ...], Meta(min_length=1, max_length=MOST_A_SIDE)]
    """Each is named from the shipped list, or has its figures given."""
    fuel: Turns | None = None
    """To load less than their full endurance."""


class Scenario(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name
    sides: Annotated[tuple[ScenarioSide, ...], Meta(min_length=2, max_length=2)]
    line: Annotated[str, Meta(max_length=200)] = ""
    apart: Apart | None = None


class Rules(Struct, frozen=True):
    jet_climb_per_phase: Annotated[
        bool, about("a jet may change level in every phase, not once a turn", rule="S11", label="reading")
    ]
    straight_only_on_takeoff: Annotated[
        bool, about("the first phase is straight only in the take-off turn", rule="S13", label="reading")
    ]
    card: Annotated[CardRules, about(label="printed")]
    flying: Annotated[FlyingRules, about(label="house")]
    raid: Annotated[RaidRules, about(label="house")]
    guns: Annotated[GunRules, about(label="house")]
    points: Annotated[Points, about(rule="S21", label="house")]
    scenarios: Annotated[dict[str, Scenario], Meta(max_length=200), about(rule="S22", label="house")]
