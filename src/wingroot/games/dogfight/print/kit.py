"""What the dogfight's printed pages show."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from wingroot.engine.definition import Kit
from wingroot.gamekit.ww1.types import AircraftType, Band
from wingroot.games.dogfight.model.settings import GunRules, Points, Rules, SkillRules, TableRules
from wingroot.games.dogfight.model.setup import Setup


class KitType(Struct, frozen=True):
    key: str
    row: AircraftType
    called: str
    bands: list[Band]


class Contents(Struct, frozen=True):
    guns: GunRules
    skill: SkillRules
    rounds: int
    points: Points
    table: TableRules
    types: list[KitType]
    scenarios: list[Setup]


def _contents(rules: Rules, _: Sequence[object]) -> Contents:
    return Contents(
        guns=rules.guns,
        skill=rules.skill,
        rounds=rules.rounds,
        points=rules.points,
        table=rules.table,
        types=[KitType(key, kind, kind.called, kind.bands) for key, kind in rules.aircraft.items()],
        scenarios=list(rules.scenarios.values()),
    )


KIT = Kit(Path(__file__).with_name("kit.typ"), _contents)
