"""What an aircraft's type and damage allow it to do (T3, T9, T11). None of it needs a map."""

from wingroot.engine.memo import cached_by_rules
from wingroot.gamekit.hexes.flight import Handling
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import AREAS, Area, Condition, Gun, Weapon


def fresh(rules: Rules, kind: str) -> Condition:
    guns = (Gun(rules.arms.bursts),) * rules.aircraft[kind].front
    if rules.observer_strafes:
        guns += (Gun(rules.arms.bursts, rear=True),) * rules.aircraft[kind].rear
    return Condition(kind, guns, rules.arms.bombs if kind in rules.arms.bombers else 0)


def strength(rules: Rules, kind: str, area: Area) -> int:
    setting: int = getattr(rules.damage, area)
    return setting if area == "cockpit" else rules.aircraft[kind].structure + setting


def margins(rules: Rules, condition: Condition) -> tuple[int, ...]:
    """For each area, the damage that would bring the aircraft down."""
    return tuple(
        strength(rules, condition.kind, area) - taken
        for area, taken in zip(AREAS, condition.damage, strict=True)
    )


def is_down(rules: Rules, condition: Condition) -> bool:
    return min(margins(rules, condition)) <= 0


def crippled(rules: Rules, condition: Condition, area: Area) -> bool:
    return condition.damage[AREAS.index(area)] >= cripples_at(rules, condition.kind, area)


def cripples_at(rules: Rules, kind: str, area: Area) -> int:
    """The least damage that cripples an area: a share of its strength, rounded up (T11)."""
    return max(1, (strength(rules, kind, area) * rules.damage.crippled_percent + 99) // 100)


def area_faces(rules: Rules, area: Area) -> tuple[int, ...]:
    """The faces of the General die that pick an area (T11)."""
    return tuple(face for face, picked in enumerate(rules.damage.areas, 1) if picked == area)


def handling(rules: Rules, condition: Condition) -> Handling:
    return _handling(rules, condition.kind, condition.damage)


@cached_by_rules
def _handling(rules: Rules, kind: str, taken: tuple[int, ...]) -> Handling:
    condition = Condition(kind, (), 0, taken)
    flight, damage, move = rules.flight, rules.damage, rules.aircraft[condition.kind].move
    scout = move >= flight.scout_move
    base = flight.scout if scout else flight.slow
    fastest = min(move - flight.under_move, flight.scout_fastest) if scout else flight.slow_fastest
    if crippled(rules, condition, "engine"):
        fastest = max(fastest - damage.speed_penalty, min(fastest, damage.speed_floor))
    steepest = rules.hexes.steepest
    return Handling(
        base.slowest,
        max(fastest, base.slowest),
        base.turn + damage.turn_penalty if crippled(rules, condition, "wings") else base.turn,
        None if crippled(rules, condition, "fuselage") else base.slip,
        base.climb,
        base.dive_bonus,
        min(damage.steepest, steepest) if crippled(rules, condition, "tail") else steepest,
        ceiling=rules.hexes.ceiling,
    )


def ready_guns(condition: Condition, rear: bool = False) -> list[int]:
    """The forward guns that can fire, or else the observer's. The fullest come first."""
    guns = condition.guns
    ready = [at for at, gun in enumerate(guns) if gun.bursts and not gun.jammed and gun.rear == rear]
    return sorted(ready, key=lambda at: -guns[at].bursts)


def most_dice(condition: Condition, weapon: Weapon) -> int:
    if weapon == "bombs":
        return condition.bombs
    return sum(gun.bursts > 0 and not gun.jammed for gun in condition.guns)


def is_armed(condition: Condition) -> bool:
    return bool(condition.bombs or most_dice(condition, "guns"))


def can_clear(rules: Rules, condition: Condition) -> bool:
    return any(gun.jammed for gun in condition.guns) and not crippled(rules, condition, "cockpit")
