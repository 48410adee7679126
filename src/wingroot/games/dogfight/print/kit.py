"""What the dogfight's printed pages show."""

from collections.abc import Sequence
from pathlib import Path

from wingroot.engine.definition import Kit
from wingroot.games.dogfight.model.settings import Rules


def _contents(rules: Rules, _: Sequence[object]) -> object:
    return {
        "guns": rules.guns,
        "rounds": rules.rounds,
        "points": rules.points,
        "table": rules.table,
        "types": [
            {"key": key, "row": kind, "called": kind.called, "bands": kind.bands}
            for key, kind in rules.aircraft.items()
        ],
        "scenarios": list(rules.scenarios.values()),
    }


KIT = Kit(Path(__file__).with_name("kit.typ"), _contents)
