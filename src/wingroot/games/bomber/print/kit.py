"""What the bomber's printed kit shows."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.engine.definition import Kit
from wingroot.gamekit.hexes.flight import HIGHEST, LOWEST
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.model import condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.ui.board import parts


def contents(rules: Rules, own: Sequence[object]) -> object:
    area = mission.area(rules)
    return {
        "map": {"columns": area.columns, "rows": area.rows, "entry": area.entry},
        "target": Hex(area.entry.column, rules.raid.target_row),
        "rules": rules,
        "sections": condition.SECTIONS,
        "parts": list(parts(condition.Condition())),
        "posts": condition.POSTS,
        "sides": condition.SIDES,
        "man_hits": condition.MAN_HITS,
        "engine_extinguishers": condition.ENGINE_EXTINGUISHERS,
        "levels": list(range(LOWEST, HIGHEST + 1)),
    }


KIT = Kit(Path(__file__).with_name("kit.typ"), contents)
