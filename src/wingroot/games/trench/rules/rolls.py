"""The attack, the damage roll and clearing jams (T3 to T11). They need no map, so an umpire can use them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.dice import Dice
from wingroot.games.trench.model.events import Faces, Hit, Unjammed
from wingroot.games.trench.model.settings import DamageRules, DieRules, Rules
from wingroot.games.trench.model.state import AREAS, Area, Condition, Face, Gun, Weapon
from wingroot.games.trench.rules.condition import can_clear, crippled, most_dice, ready_guns, strength

# The kind of a roll of Ground Attack dice.
ATTACK_DIE = "attack"


class Volley(NamedTuple):
    """The Ground Attack dice of one attack."""

    faces: Faces
    results: tuple[Face, ...]

    @property
    def destroyed(self) -> bool:
        return "Target" in self.results

    @property
    def hits(self) -> int:
        return self.results.count("D")

    @property
    def failures(self) -> int:
        """Jams or duds."""
        return self.results.count("A/J")


class GroundFire(NamedTuple):
    general: int
    area: Area
    faces: Faces
    points: int


def volley(die: DieRules, count: int, dice: Dice) -> Volley:
    faces = dice.special(ATTACK_DIE, "the attack", count)
    return Volley(faces, tuple(die.faces[face - 1] for face in faces))


def ground_fire(damage: DamageRules, extra: int, dice: Dice) -> GroundFire:
    general, faces = dice.die("the area hit"), dice.roll("the damage", damage.dice)
    return GroundFire(general, damage.areas[general - 1], faces, sum(faces) + extra)


def attack(
    rules: Rules, condition: Condition, weapon: Weapon, count: int, extra: int, dice: Dice, aircraft: int = 0
) -> tuple[Condition, Volley, list[Hit]]:
    """A whole attack. `extra` is what a post adds to each hit, and `aircraft` only labels the events."""
    most = most_dice(condition, weapon)
    if not 1 <= count <= most:
        if weapon == "guns":
            raise Illegal("T3", f"It has {counted(most, 'forward gun')} ready to fire")
        raise Illegal("T4", f"It has {counted(most, 'bomb')} to drop")
    rolled = volley(rules.die, count, dice)
    condition, hits = _spend(condition, weapon, rolled.results), []
    for _ in range(rolled.hits):
        condition, hit = take_hit(rules, condition, extra, dice, aircraft)
        hits.append(hit)
    return condition, rolled, hits


def _spend(condition: Condition, weapon: Weapon, results: Sequence[Face]) -> Condition:
    if weapon == "bombs":
        return replace(condition, bombs=condition.bombs - len(results))
    guns = list(condition.guns)
    for at, result in zip(ready_guns(condition), results, strict=False):
        guns[at] = Gun(guns[at].bursts - 1, result == "A/J")
    return replace(condition, guns=tuple(guns))


def take_hit(
    rules: Rules, condition: Condition, extra: int, dice: Dice, aircraft: int = 0
) -> tuple[Condition, Hit]:
    general, area, faces, points = ground_fire(rules.damage, extra, dice)
    damage, at = list(condition.damage), AREAS.index(area)
    damage[at] += points
    after = replace(condition, damage=tuple(damage))
    newly = crippled(rules, after, area) and not crippled(rules, condition, area)
    return after, Hit(
        aircraft, general, area, faces, extra, damage[at], strength(rules, condition.kind, area), newly
    )


def clear_jams(
    rules: Rules, condition: Condition, dice: Dice, aircraft: int = 0
) -> tuple[Condition, Unjammed | None]:
    """No event, and no dice, if there is nothing that can be cleared."""
    if not can_clear(rules, condition):
        return condition, None
    guns = list(condition.guns)
    jammed = [at for at, gun in enumerate(guns) if gun.jammed]
    faces = dice.roll("clearing jams", len(jammed))
    cleared = [at for at, face in zip(jammed, faces, strict=True) if face >= rules.arms.clears_on]
    for at in cleared:
        guns[at] = Gun(guns[at].bursts)
    return replace(condition, guns=tuple(guns)), Unjammed(aircraft, faces, len(cleared))
