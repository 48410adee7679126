"""What the trench game's printed kit shows."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.engine.definition import Kit
from wingroot.gamekit.hexes.flight import HIGHEST, LOWEST
from wingroot.gamekit.hexes.grid import Map
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.setup import MOST_AIRCRAFT
from wingroot.games.trench.model.state import AREAS, TARGET_NAMES
from wingroot.games.trench.rules.condition import cripples_at, fresh, handling, strength
from wingroot.games.trench.ui.board import effect


def _sheet(rules: Rules, kind: str) -> object:
    condition = fresh(rules, kind)
    return {
        "name": rules.aircraft[kind].name,
        "handling": handling(rules, condition),
        "guns": [gun.bursts for gun in condition.guns],
        "bombs": condition.bombs,
        "areas": [
            {
                "name": area.capitalize(),
                "rolls": [face for face, picked in enumerate(rules.damage.areas, 1) if picked == area],
                "strength": strength(rules, kind, area),
                "cripples_at": cripples_at(rules, kind, area),
                "effect": effect(rules, area),
            }
            for area in AREAS
        ],
    }


def contents(rules: Rules, own: Sequence[object]) -> object:
    area = Map(rules.front.columns, rules.front.rows)
    return {
        "map": {"columns": area.columns, "rows": area.rows, "entry": area.entry},
        "targets": {kind: getattr(rules.front, kind) for kind in TARGET_NAMES},
        "target_names": TARGET_NAMES,
        "sheets": [_sheet(rules, kind) for kind in rules.aircraft],
        "faces": rules.die.faces,
        "fuel": rules.mission.fuel,
        "aircraft": MOST_AIRCRAFT,
        "levels": list(range(LOWEST, HIGHEST + 1)),
    }


KIT = Kit(Path(__file__).with_name("kit.typ"), contents)
