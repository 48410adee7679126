"""One burst of fire, and its exact odds (D14 to D16). Nothing here knows where anybody is."""

from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from wingroot.engine.dice import Dice
from wingroot.engine.odds import distribution
from wingroot.games.dogfight.model.events import Burst, Gun
from wingroot.games.dogfight.model.settings import Rules

JAM = 1


class Reading(Struct, frozen=True):
    """The two switches that change a burst."""

    jam_on_reroll: bool
    modifiers_per_gun: bool

    @classmethod
    def of(cls, rules: Rules) -> "Reading":
        return cls(rules.jam_on_reroll, rules.modifiers_per_gun)


def burst(guns: int, inches: int, skill: int, structure: int, reading: Reading, dice: Dice) -> Burst:
    """Linked guns fire together. Damage is not capped: `structure` only tells the odds when to stop."""
    modifier = skill - inches
    each, once = (modifier, 0) if reading.modifiers_per_gun else (0, modifier)

    def fire(dice: Dice) -> Gun:
        faces = dice.exploding("a gun", enough=structure - modifier)  # D14
        return Gun(faces, jammed=(faces[-1] if reading.jam_on_reroll else faces[0]) == JAM)  # D15

    def total(gun: Gun) -> int:
        return 0 if gun.jammed else max(0, sum(gun.faces) + each)

    fired = dice.several(guns, fire, total, enough=structure - once)
    rolled = sum(map(total, fired))
    return Burst(fired, inches, skill, damage=max(0, rolled + once) if rolled else 0)  # D16


@lru_cache(maxsize=4096)
def damage_odds(guns: int, inches: int, skill: int, structure: int, reading: Reading) -> tuple[Fraction, ...]:
    """The chance of each amount of damage from 0 to `structure`. The last is the chance of a kill."""
    chances = distribution(
        lambda dice: min(structure, burst(guns, inches, skill, structure, reading, dice).damage)
    )
    return tuple(chances.get(damage, Fraction(0)) for damage in range(structure + 1))


def mean_damage(odds: tuple[Fraction, ...]) -> float:
    return sum(damage * float(chance) for damage, chance in enumerate(odds))
