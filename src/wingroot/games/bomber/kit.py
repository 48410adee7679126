"""What the bomber's printed kit shows."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.core.box import Kit
from wingroot.games.bomber import condition, raid
from wingroot.games.bomber.outlook import parts
from wingroot.games.bomber.rules import Rules
from wingroot.games.hexes.flight import HIGHEST, LOWEST
from wingroot.games.hexes.grid import Hex


def contents(rules: Rules, own: Sequence[object]) -> object:
    area = raid.area(rules)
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
