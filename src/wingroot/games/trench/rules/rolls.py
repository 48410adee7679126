"""Attacks, shots, enemy fire, damage and clearing jams. They need no map, so an umpire can use them."""

from typing import NamedTuple

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.dice import Dice
from wingroot.games.trench.model.events import Faces, Hit, Unjammed
from wingroot.games.trench.model.settings import DamageRules, DieRules, Rules
from wingroot.games.trench.model.state import AREAS, Area, Condition, Face, Firer, Weapon
from wingroot.games.trench.rules.condition import can_clear, crippled, ready_guns, strength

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


def volley(die: DieRules, count: int, dice: Dice, why: str = "the attack") -> Volley:
    faces = dice.special(ATTACK_DIE, why, count)
    return Volley(faces, tuple(die.faces[face - 1] for face in faces))


def ground_fire(damage: DamageRules, extra: int, dice: Dice) -> GroundFire:
    general, faces = dice.die("the area hit"), dice.roll("the damage", damage.dice)
    return GroundFire(general, damage.areas[general - 1], faces, sum(faces) + extra)


def attack(
    rules: Rules,
    condition: Condition,
    weapon: Weapon,
    count: int,
    extra: int,
    dice: Dice,
    aircraft: int = 0,
    rear: int = 0,
) -> tuple[Condition, Volley, list[Hit]]:
    """A whole attack. `extra` is what a post adds to each hit, and `aircraft` only labels the events."""
    if weapon == "guns":
        condition, rolled = _fire_guns(rules, condition, count, rear, dice, "the attack")
    elif rear:
        raise Illegal("T5", "An attack uses guns or bombs, never both")
    elif 1 <= count <= condition.bombs:
        condition, rolled = replace(condition, bombs=condition.bombs - count), volley(rules.die, count, dice)
    else:
        raise Illegal("T4", f"It has {counted(condition.bombs, 'bomb')} to drop")
    condition, hits = take_hits(rules, condition, rolled.hits, extra, dice, aircraft)
    return condition, rolled, hits


def shoot(rules: Rules, condition: Condition, count: int, dice: Dice) -> tuple[Condition, Volley]:
    """At the scout, so a D does nothing (T16)."""
    return _fire_guns(rules, condition, count, 0, dice, "the shot at the scout")


def _fire_guns(
    rules: Rules, condition: Condition, count: int, rear: int, dice: Dice, why: str
) -> tuple[Condition, Volley]:
    """`rear` of the `count` guns are the observer's, and theirs are the last dice."""
    pilots, observers = ready_guns(condition), ready_guns(condition, rear=True)
    if rear and not rules.observer_strafes:
        raise Illegal("T3", "An observer's gun cannot strafe")
    if not 0 <= rear <= min(count, len(observers)):
        raise Illegal("T17", f"The observer can fire {min(count, len(observers))} of those guns at most")
    if count < 1 or count - rear > len(pilots):
        raise Illegal("T3", f"It has {counted(len(pilots), 'forward gun')} ready to fire")
    rolled, guns = volley(rules.die, count, dice, why), list(condition.guns)
    for at, result in zip(pilots[: count - rear] + observers[:rear], rolled.results, strict=True):
        guns[at] = replace(guns[at], bursts=guns[at].bursts - 1, jammed=result == "A/J")
    return replace(condition, guns=tuple(guns)), rolled


class Fire(NamedTuple):
    """The d6 that the posts or the scout roll at an aircraft."""

    firer: Firer
    dice: int
    hits_on: int

    @property
    def mean_hits(self) -> float:
        return self.dice * (7 - self.hits_on) / 6

    def roll(self, dice: Dice) -> tuple[Faces, int]:
        """The faces, and how many of them hit."""
        faces = dice.roll(f"fire from the {self.firer}", self.dice)
        return faces, sum(face >= self.hits_on for face in faces)


def posts_fire(rules: Rules, posts: int) -> Fire:
    return Fire("posts", posts * rules.front.post_dice, rules.front.post_hits_on)


def scout_fire(rules: Rules) -> Fire:
    return Fire("scout", rules.enemy.dice, rules.enemy.hits_on)


def take_hits(
    rules: Rules, condition: Condition, count: int, extra: int, dice: Dice, aircraft: int = 0
) -> tuple[Condition, list[Hit]]:
    hits = []
    for _ in range(count):
        condition, hit = take_hit(rules, condition, extra, dice, aircraft)
        hits.append(hit)
    return condition, hits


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
        guns[at] = replace(guns[at], jammed=False)
    return replace(condition, guns=tuple(guns)), Unjammed(aircraft, faces, len(cleared))
