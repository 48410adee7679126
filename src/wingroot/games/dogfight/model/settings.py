"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import Clash
from wingroot.gamekit.ww1.types import Roster, type_key
from wingroot.games.dogfight.model.setup import Inches, Setup, Span
from wingroot.settings.types import about

Arc = Annotated[int, Meta(ge=1, le=179)]
Count = Annotated[int, Meta(ge=1, le=100)]
Skill = Annotated[int, Meta(ge=0, le=5)]
Score = Annotated[int, Meta(ge=0, le=100)]


class TableRules(Struct, frozen=True):
    width: Annotated[Span, about("inches from west to east", rule="D2")]
    depth: Annotated[Span, about("inches from north to south", rule="D2")]
    inset: Annotated[Inches, about("inches in from its edge that a side sets up", rule="D3")]
    margin: Annotated[
        float, Meta(ge=0, le=5), about("inches at each end of a line where dice place nobody", rule="D3")
    ]
    target_radius: Annotated[float, Meta(gt=0, le=6), about("inches", rule="D21")]


class MoveRules(Struct, frozen=True):
    least_leg: Annotated[int, Meta(ge=1, le=4), about("inches straight before each turn", rule="D7")]
    least_turn: Annotated[int, Meta(ge=1, le=45), about("degrees", rule="D8", label="reading")]


class GunRules(Struct, frozen=True):
    front_arc: Annotated[Arc, about("degrees either side of the nose", rule="D11")]
    rear_arc: Annotated[Arc, about("degrees either side of the tail", rule="D11")]
    bursts: Annotated[Count, about("for each gun, for the whole game", rule="D13")]
    jams_up_to: Annotated[int, Meta(ge=0, le=4), about("the highest roll that jams a gun", rule="D15")]
    ace_kills: Annotated[Count, about("the kills that make an ace", rule="D18")]


class SkillRules(Struct, frozen=True):
    starting: Annotated[Skill, about("every pilot's skill before a kill", rule="D18")]
    per_kill: Annotated[Skill, about("the skill that each kill adds", rule="D18")]


class Points(Struct, frozen=True):
    downed: Annotated[Score, about("for each enemy crashed or stalled")]
    withdrawn: Annotated[Score, about("for each enemy withdrawn")]
    photograph: Annotated[Score, about("for a photograph brought home")]
    bombed: Annotated[Score, about("for a target bombed")]


class Rules(Struct, frozen=True):
    jam_on_reroll: Annotated[bool, about("a re-rolled six can also jam the gun", rule="D15", label="reading")]
    modifiers_per_gun: Annotated[
        bool, about("range and skill count for each gun", rule="D16", label="reading")
    ]
    rounds: Annotated[int, Meta(ge=1, le=200), about("the most that a game lasts", rule="D22", label="house")]
    table: Annotated[TableRules, about(label="house")]
    moves: Annotated[MoveRules, about(label="printed")]
    guns: Annotated[GunRules, about(label="printed")]
    skill: Annotated[SkillRules, about(label="printed")]
    points: Annotated[Points, about(rule="D22", label="house")]
    aircraft: Roster
    scenarios: Annotated[
        dict[str, Setup], Meta(max_length=200), about("the first is the default", label="house")
    ]

    def __post_init__(self) -> None:
        least = self.moves.least_leg
        for kind in self.aircraft.values():
            if kind.move < least:
                why = f"The {kind.called} moves only {kind.move}″, so it could not fly a leg of {least}″"
                raise Clash(why, "moves", "least_leg")

    def type_key(self, typed: str) -> str:
        return type_key(self.aircraft, typed)
