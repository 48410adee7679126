"""What can be read off a raid without dice (B20 to B28)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import attrgetter

from wingroot.engine.memo import cached_by_rules
from wingroot.gamekit.hexes.flight import LOWEST, Move
from wingroot.gamekit.hexes.grid import Hex, Map, distance, hex_at
from wingroot.gamekit.hexes.homing import Edge, Homing, homing
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import crew
from wingroot.games.bomber.rules.handling import handling, handlings

ROW, WORTH = attrgetter("row"), attrgetter("worth")


@cached_by_rules
def area(rules: Rules) -> Map:
    return Map(rules.raid.columns, rules.raid.rows)


def richest(targets: Iterable[Target]) -> Target:
    return max(targets, key=WORTH)


def aimed_at(state: State) -> Target:
    return richest(each for each in state.targets if each.hex == state.target)


def targets_in(state: State, entered: Sequence[Hex]) -> list[Target]:
    """Richest first."""
    return sorted((each for each in state.targets if each.hex in entered), key=WORTH, reverse=True)


@lru_cache(maxsize=1024)
def covered(battery: Hex, reach: int) -> frozenset[Hex]:
    span = range(-reach, reach + 1)
    near = (hex_at(battery.column + east, battery.row + north) for east in span for north in span)
    return frozenset(at for at in near if distance(at, battery) <= reach)


def firing(rules: Rules, state: State, entered: Sequence[Hex]) -> list[Hex]:
    """The batteries that cover any of these hexes (B21)."""
    found: list[Hex] = []
    if entered:
        reach, rows = rules.flak.reach, sorted(map(ROW, entered))
        # Most are too far north or south to need a closer look.
        south, north = rows[0] - reach, rows[-1] + reach
        for each in state.batteries:
            if south <= each.row <= north and not covered(each, reach).isdisjoint(entered):
                found.append(each)
    return found


def hazards(rules: Rules, state: State) -> dict[Hex, int]:
    """For each hex under fire, a bit for each battery that covers it."""
    bits: dict[Hex, int] = {}
    for number, battery in enumerate(state.batteries):
        for at in covered(battery, rules.flak.reach):
            bits[at] = bits.get(at, 0) | 1 << number
    return bits


def is_low(rules: Rules, level: int) -> bool:
    """Whether the crew can breathe there without oxygen (B5)."""
    return level <= rules.oxygen.low_up_to


def beyond_coast(rules: Rules, at: Hex) -> bool:
    return at.row >= rules.raid.coast


def fighter_needs(rules: Rules, state: State, level: int) -> int:
    return rules.fighter.in_cloud if level in state.cloud else rules.fighter.attacks_on


def is_run(state: State, move: Move, entered: Sequence[Hex]) -> bool:
    """Whether a move is a bombing run: laden, level and straight through a target (B25)."""
    return state.condition.laden and not move.levels and move.all_ahead and bool(targets_in(state, entered))


def run_targets(state: State, move: Move, entered: Sequence[Hex]) -> list[Target]:
    """Those that a move makes a bombing run on."""
    return targets_in(state, entered) if is_run(state, move, entered) else []


def fuel(rules: Rules, state: State) -> int:
    return fuel_after(rules, state.condition, state.moves, state.corkscrews)


def fuel_after(rules: Rules, condition: Condition, moves: int, corkscrews: int = 0) -> int:
    """The moves left (B26)."""
    lost = rules.aircraft.fuel_per_leak * condition.leaks + rules.corkscrew.fuel * corkscrews
    left = rules.aircraft.fuel - moves - lost
    return left if left > 0 else 0


def why_no_corkscrew(rules: Rules, condition: Condition, fuel: int) -> str:
    """What stops her corkscrewing, if anything does (B22)."""
    if not rules.corkscrew.allowed:
        return "These rules have no corkscrew"
    if crew.at_controls(rules, condition) is None:
        return "Nobody is at the controls"
    return "There is no fuel for it" if fuel < rules.corkscrew.fuel else ""


def can_corkscrew(rules: Rules, state: State) -> bool:
    return not why_no_corkscrew(rules, state.condition, fuel(rules, state))


def ways(rules: Rules, state: State) -> Homing:
    return ways_for(rules, state.condition)


@cached_by_rules
def ways_for(rules: Rules, condition: Condition) -> Homing:
    return homing(area(rules), handlings(rules, condition))


def edge_in_reach(rules: Rules, state: State) -> Edge | None:
    return ways(rules, state).way(state.position).edge_within(fuel(rules, state))


def homeward_move(rules: Rules, state: State) -> Move | None:
    return ways(rules, state).first_move(state.position, fuel(rules, state))


def grounded(rules: Rules, state: State) -> str:
    return why_grounded(rules, state.condition, state.position.level, fuel(rules, state))


def why_grounded(rules: Rules, condition: Condition, level: int, fuel: int) -> str:
    """Why the next move must be a crash-landing, if it must (B26)."""
    if not fuel:
        return "The fuel is gone"
    if level - handling(rules, condition).must_dive < LOWEST:
        return "She must dive, and has no height left"
    return ""


def can_jump(rules: Rules, state: State) -> bool:
    return can_jump_from(rules, state.condition, state.position.level)


def can_jump_from(rules: Rules, condition: Condition, level: int) -> bool:
    return level >= rules.escape.lowest_jump and bool(crew.fit(rules, condition))


def must_crash_land(rules: Rules, state: State) -> bool:
    """She cannot fly on and nobody can jump, so there is nothing to choose (B26)."""
    return not can_jump(rules, state) and bool(grounded(rules, state))
