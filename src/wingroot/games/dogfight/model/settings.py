"""The shape of `rules.toml`, and the limits on each of its values."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import Clash
from wingroot.gamekit.ww1.types import Roster, type_key
from wingroot.games.dogfight.model.setup import Inches, Setup, Skill, Span
from wingroot.games.dogfight.model.state import Critical
from wingroot.settings.types import ByD6, about, first_entries

Arc = Annotated[int, Meta(ge=1, le=179)]
Count = Annotated[int, Meta(ge=1, le=100)]
Turn = Annotated[int, Meta(ge=45, le=360)]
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


class TailChase(Struct, frozen=True):
    no_about_turns: Annotated[bool, about("limits the turning in one move", rule="A1")]
    most_turning: Annotated[Turn, about("degrees in all the turns of one move", rule="A1")]
    head_on: Annotated[bool, about("weakens head-on shots", rule="A2")]
    head_on_percent: Annotated[int, Meta(ge=10, le=100), about("of the damage that they do", rule="A2")]
    tailing: Annotated[bool, about("an enemy on your tail limits your turn", rule="A3")]
    tail_range: Annotated[int, Meta(ge=1, le=24), about("inches", rule="A3")]
    tailed_turn: Annotated[Turn, about("degrees in a tailed aircraft's one turn", rule="A3")]
    nimble_turn: Annotated[Turn, about("degrees, for a type that turns so far cheaply", rule="A3")]
    nimble_cost: Annotated[int, Meta(ge=0, le=24), about("the most inches that count as cheap", rule="A3")]
    critical_hits: Annotated[bool, about("heavy bursts do lasting harm", rule="A4")]
    critical_damage: Annotated[Count, about("the least damage that makes one", rule="A4")]
    criticals: Annotated[ByD6[Critical], about("what is hit, by d6", rule="A4")]
    engine_loss: Annotated[int, Meta(ge=0, le=6), about("inches of movement lost", rule="A4")]
    engine_least: Annotated[int, Meta(ge=1, le=24), about("inches that it always keeps", rule="A4")]
    controls_turn: Annotated[Turn, about("degrees in any one turn", rule="A4")]
    wound_skill: Annotated[Skill, about("the skill that a wound costs", rule="A4")]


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
    tailchase: Annotated[TailChase, about(title="Tail chase", label="house")]
    aircraft: Roster
    scenarios: Annotated[
        dict[str, Setup],
        Meta(max_length=200),
        about("the first is the default", label="house"),
        first_entries("duel", "melee", "recon", "bombing"),
    ]

    def __post_init__(self) -> None:
        least = self.moves.least_leg
        for kind in self.aircraft.values():
            if kind.move < least:
                why = f"The {kind.called} moves only {kind.move}″, so it could not fly a leg of {least}″"
                raise Clash(why, "moves", "least_leg")

    def type_key(self, typed: str) -> str:
        return type_key(self.aircraft, typed)
