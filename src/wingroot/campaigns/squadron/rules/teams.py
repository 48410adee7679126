"""Who may be named for a mission (Q7)."""

from itertools import combinations

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import SIDE_NAMES, SIDES
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.pilots import fit_lines, is_fit
from wingroot.common.errors import Illegal
from wingroot.common.words import counted


def places(rules: Rules, state: State, side: int, key: str | None = None) -> tuple[int, int]:
    """The fewest and the most pilots that a side may name, for this mission or else the chosen one."""
    mission = rules.missions[key or state.chosen or ""]
    wanted = mission.attackers if side == state.attacker else mission.defenders
    most = min(wanted, len(fit_lines(state, side)))
    return 0 if mission.raid else most, most


def teams_open(rules: Rules, state: State, side: int, key: str | None = None) -> list[tuple[int, ...]]:
    """Every team that a side may name, each in the order of its lines."""
    fewest, most = places(rules, state, side, key)
    fit = fit_lines(state, side)
    return [team for size in range(most, fewest - 1, -1) for team in combinations(fit, size)]


def is_unopposed(rules: Rules, state: State, key: str) -> bool:
    """Whether this is a dogfight for which a side has nobody fit."""
    return not rules.missions[key].raid and not all(fit_lines(state, side) for side in SIDES)


def check_team(rules: Rules, state: State, side: int, lines: tuple[int, ...]) -> None:
    for at, line in enumerate(lines):
        pilot = state.roster[line]
        if pilot.side != side:
            raise Illegal("Q7", f"{pilot.name} is not in the {SIDE_NAMES[side]} squadron")
        if line in lines[:at]:
            raise Illegal("Q7", f"{pilot.name} is named twice")
        if not is_fit(pilot, state.number):
            raise Illegal("Q4", f"{pilot.name} is not fit to fly until mission {pilot.fit_from}")
    fewest, most = places(rules, state, side)
    if not fewest <= len(lines) <= most:
        wanted = counted(most, "pilot") + ("" if fewest == most else " or none")
        raise Illegal("Q7", f"The {SIDE_NAMES[side]} squadron must name {wanted}, not {len(lines)}")
