"""Where the cotton goes (B18)."""

from collections.abc import Iterator

from wingroot.common.words import counted
from wingroot.games.bomber.model.condition import SIDES, Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.ui.board_types import Smoke


def smoke(rules: Rules, condition: Condition) -> Iterator[Smoke]:
    if condition.fire != "none":
        left = counted(condition.extinguishers, "extinguisher")
        yield Smoke("cabin", "fire", f"Fire in the cabin, with {left} left", "B6")
    for side, wing in zip(SIDES, condition.wings, strict=True):
        name = side.capitalize()
        if wing.engine_fire:
            yield Smoke(f"{side}-engine", "fire", f"{name} engine on fire", "B14")
        if parts.engine_out(rules, wing):
            yield Smoke(f"{side}-engine", "stopped", f"{name} engine stopped", "B13")
        if wing.oil is not None:
            text = f"{name} engine losing oil: it stops in {counted(wing.oil, 'turn')}"
            yield Smoke(f"{side}-engine", "oil", text, "B13")
        if wing.tank_fire:
            yield Smoke(f"{side}-tank", "fire", f"{name} tank on fire", "B16")
        if wing.wing_fires:
            text = f"{name} wing on fire: {counted(parts.wing_fire_hits(rules, wing), 'hit')} a turn"
            yield Smoke(f"{side}-wing", "fire", text, "B16")
        if wing.leaks:
            yield Smoke(f"{side}-tank", "leak", f"{name} tank: {counted(wing.leaks, 'leak')}", "B15")
