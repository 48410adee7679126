"""What can be read off a raid without dice (B20 to B26)."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, permutations

from wingroot.gamekit.hexes.flight import LOWEST, Move
from wingroot.gamekit.hexes.grid import Hex, Map, distance
from wingroot.gamekit.hexes.homing import Edge, Homing, homing
from wingroot.games.bomber.model.actions import FightFire, ManGuns
from wingroot.games.bomber.model.condition import Condition, Gun
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import Approach, State
from wingroot.games.bomber.rules.damage.persisting import most_fighting
from wingroot.games.bomber.rules.handling import handling, handlings

BEARING: dict[Approach, tuple[Gun, ...]] = {
    "front": ("nose",), "port": ("rear",), "starboard": ("rear",), "rear": ("rear", "ventral"),
    "below": ("ventral",),
}  # fmt: skip
LOWEST_JUMP = 2


def area(rules: Rules) -> Map:
    return Map(rules.raid.columns, rules.raid.rows)


@lru_cache(maxsize=1024)
def covered(battery: Hex, reach: int) -> frozenset[Hex]:
    span = range(-reach, reach + 1)
    near = (Hex(battery.column + east, battery.row + north) for east in span for north in span)
    return frozenset(at for at in near if distance(at, battery) <= reach)


def firing(rules: Rules, state: State, entered: Sequence[Hex]) -> list[Hex]:
    """B21."""
    return [each for each in state.batteries if not covered(each, rules.flak.reach).isdisjoint(entered)]


def hazards(rules: Rules, state: State) -> dict[Hex, int]:
    """For each hex under fire, a bit for each battery that covers it."""
    bits: dict[Hex, int] = {}
    for number, battery in enumerate(state.batteries):
        for at in covered(battery, rules.flak.reach):
            bits[at] = bits.get(at, 0) | 1 << number
    return bits


def beyond_coast(rules: Rules, at: Hex) -> bool:
    return at.row >= rules.raid.coast


def fighter_needs(rules: Rules, state: State, level: int) -> int:
    return rules.fighter.in_cloud if level in state.cloud else rules.fighter.attacks_on


def is_run(state: State, move: Move, entered: Sequence[Hex]) -> bool:
    """B25."""
    return state.condition.laden and not move.levels and move.all_ahead and state.target in entered


def fuel(rules: Rules, state: State) -> int:
    return fuel_after(rules, state.condition, state.moves)


def fuel_after(rules: Rules, condition: Condition, moves: int) -> int:
    """The moves left (B26)."""
    return max(0, rules.aircraft.fuel - moves - condition.leaks)


def ways(rules: Rules, state: State) -> Homing:
    return homing(area(rules), handlings(rules, state.condition))


def edge_in_reach(rules: Rules, state: State) -> Edge | None:
    return ways(rules, state).way(state.position).edge_within(fuel(rules, state))


def homeward_move(rules: Rules, state: State) -> Move | None:
    return ways(rules, state).first_move(state.position, fuel(rules, state))


def grounded(rules: Rules, state: State) -> str:
    """Why the next move must be a crash-landing, if it must (B26)."""
    if not fuel(rules, state):
        return "The fuel is gone"
    if state.position.level - handling(rules, state.condition).must_dive < LOWEST:
        return "She must dive, and has no height left"
    return ""


def can_jump(state: State) -> bool:
    return state.position.level >= LOWEST_JUMP and bool(state.condition.fit)


def fire_parties(state: State) -> list[FightFire]:
    return parties_aboard(state.condition)


def parties_aboard(condition: Condition) -> list[FightFire]:
    """B6. The observer comes first, since the co-pilot may be wanted at the controls."""
    free, most = condition.free(), most_fighting(condition)
    return [FightFire(men) for count in range(1, most + 1) for men in reversed([*combinations(free, count)])]


def working_guns(condition: Condition, approach: Approach) -> list[Gun]:
    return [gun for gun in BEARING[approach] if gun not in condition.guns_out]


def gun_crews(state: State, approach: Approach) -> list[ManGuns]:
    return crews_aboard(state.condition, state.fighting, approach)


def crews_aboard(condition: Condition, fighting: tuple[int, ...], approach: Approach) -> list[ManGuns]:
    """B22. Every way to man as many guns as can be manned."""
    free, guns = condition.free(fighting), working_guns(condition, approach)
    count = min(len(free), len(guns))
    return [
        ManGuns(tuple(zip(men, manned, strict=True)))
        for men in combinations(free, count)
        for manned in permutations(guns, count)
    ]
