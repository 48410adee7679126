"""What the dogfight's printed pages show."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from wingroot.engine.definition import Kit
from wingroot.gamekit.ww1.types import AircraftType, Band
from wingroot.games.dogfight.model.settings import GunRules, Points, Rules, SkillRules, TableRules, TailChase
from wingroot.games.dogfight.print.scenarios import Scenario, scenario_of
from wingroot.games.dogfight.rules.handling import handling_of


class KitType(Struct, frozen=True):
    key: str
    row: AircraftType
    called: str
    bands: list[Band]
    """The turns that it may make, which A1 cuts short."""
    tailed: list[Band]
    controls_hit: list[Band]
    engine_hit: int
    """Its move then."""


class Contents(Struct, frozen=True):
    guns: GunRules
    skill: SkillRules
    rounds: int
    points: Points
    table: TableRules
    types: list[KitType]
    tailchase: TailChase
    scenarios: list[Scenario]


def _type(rules: Rules, key: str) -> KitType:
    kind = rules.aircraft[key]
    return KitType(
        key,
        kind,
        kind.called,
        bands=list(handling_of(rules, key).bands),
        tailed=list(handling_of(rules, key, tailed=True).bands),
        controls_hit=list(handling_of(rules, key, ("controls",)).bands),
        engine_hit=handling_of(rules, key, ("engine",)).move,
    )


def _contents(rules: Rules, _: Sequence[object]) -> Contents:
    return Contents(
        guns=rules.guns,
        skill=rules.skill,
        rounds=rules.rounds,
        points=rules.points,
        table=rules.table,
        types=[_type(rules, key) for key in rules.aircraft],
        tailchase=rules.tailchase,
        scenarios=[scenario_of(rules, key) for key in rules.scenarios],
    )


KIT = Kit(Path(__file__).with_name("kit.typ"), _contents)
