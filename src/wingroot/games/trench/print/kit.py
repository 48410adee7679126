"""What the trench game's printed kit shows."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from wingroot.engine.definition import Kit
from wingroot.gamekit.hexes.flight import LOWEST, Handling
from wingroot.gamekit.hexes.grid import Hex, Map
from wingroot.games.trench.model.settings import Rules, TargetRules
from wingroot.games.trench.model.setup import MOST_AIRCRAFT
from wingroot.games.trench.model.state import AREAS, TARGET_NAMES, Face, Gun, TargetKind
from wingroot.games.trench.rules.condition import area_faces, cripples_at, fresh, handling, strength
from wingroot.games.trench.ui.board import effect


class AreaRow(Struct, frozen=True):
    name: str
    rolls: tuple[int, ...]
    strength: int
    cripples_at: int
    effect: str


class DamageSheet(Struct, frozen=True):
    name: str
    handling: Handling
    guns: tuple[Gun, ...]
    bombs: int
    areas: list[AreaRow]


class PrintedMap(Struct, frozen=True):
    columns: int
    rows: int
    entry: Hex


class Contents(Struct, frozen=True):
    map: PrintedMap
    targets: dict[TargetKind, TargetRules]
    target_names: dict[TargetKind, str]
    sheets: list[DamageSheet]
    faces: tuple[Face, ...]
    fuel: int
    aircraft: int
    """How many aircraft need counters."""
    levels: list[int]
    scout: bool


def _sheet(rules: Rules, kind: str) -> DamageSheet:
    condition = fresh(rules, kind)
    return DamageSheet(
        name=rules.aircraft[kind].name,
        handling=handling(rules, condition),
        guns=condition.guns,
        bombs=condition.bombs,
        areas=[
            AreaRow(
                name=area.capitalize(),
                rolls=area_faces(rules, area),
                strength=strength(rules, kind, area),
                cripples_at=cripples_at(rules, kind, area),
                effect=effect(rules, area),
            )
            for area in AREAS
        ],
    )


def contents(rules: Rules, own: Sequence[object]) -> Contents:
    area = Map(rules.front.columns, rules.front.depth)
    return Contents(
        map=PrintedMap(area.columns, area.rows, area.entry),
        targets=rules.front.targets(),
        target_names=TARGET_NAMES,
        sheets=[_sheet(rules, kind) for kind in rules.aircraft],
        faces=rules.die.faces,
        scout=rules.enemy.comes,
        fuel=rules.mission.fuel,
        aircraft=MOST_AIRCRAFT,
        levels=list(range(LOWEST, rules.hexes.ceiling + 1)),
    )


KIT = Kit(Path(__file__).with_name("kit.typ"), contents)
