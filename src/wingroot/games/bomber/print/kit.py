"""What the bomber's printed kit shows."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from wingroot.engine.definition import Kit
from wingroot.gamekit.hexes.flight import HIGHEST, LOWEST
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model import condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.damage.parts import undamaged
from wingroot.games.bomber.ui.board import damage_boxes
from wingroot.games.bomber.ui.board_types import Part


class MapLayout(Struct, frozen=True):
    columns: int
    rows: int
    entry: Hex


class Contents(Struct, frozen=True):
    map: MapLayout
    rules: Rules
    sections: tuple[str, ...]
    parts: tuple[Part, ...]
    posts: tuple[str, ...]
    sides: tuple[str, ...]
    levels: tuple[int, ...]


def contents(rules: Rules, own: Sequence[object]) -> Contents:
    area = mission.area(rules)
    return Contents(
        map=MapLayout(area.columns, area.rows, area.entry),
        rules=rules,
        sections=condition.SECTIONS,
        parts=damage_boxes(rules, undamaged(rules)),
        posts=condition.POSTS,
        sides=condition.SIDES,
        levels=tuple(range(LOWEST, HIGHEST + 1)),
    )


KIT = Kit(Path(__file__).with_name("kit.typ"), contents)
