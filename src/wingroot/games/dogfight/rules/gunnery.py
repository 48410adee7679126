"""One burst of fire (D14 to D16, A2). Nothing here knows where anybody is."""

from math import ceil

from msgspec import Struct

from wingroot.engine.dice import Dice
from wingroot.games.dogfight.model.events import Burst, Gun
from wingroot.games.dogfight.model.settings import Rules


class BurstRules(Struct, frozen=True):
    """The settings that change a burst. Odds are cached by them."""

    jams_up_to: int
    jam_on_reroll: bool
    modifiers_per_gun: bool
    head_on_percent: int | None
    """None unless A2 is in force."""

    @classmethod
    def of(cls, rules: Rules) -> "BurstRules":
        head_on = rules.tailchase.head_on_percent if rules.tailchase.head_on else None
        return cls(rules.guns.jams_up_to, rules.jam_on_reroll, rules.modifiers_per_gun, head_on)


def burst(
    guns: int,
    inches: int,
    skill: int,
    structure: int,
    burst_rules: BurstRules,
    dice: Dice,
    head_on: bool = False,
) -> Burst:
    """Linked guns fire together. Damage is not capped: `structure` only tells the odds when to stop.

    `head_on` is for an aircraft's front guns, fired from inside an aircraft's front arc.
    """
    percent = burst_rules.head_on_percent if head_on else None
    if percent:
        structure = ceil(structure * 100 / percent)
    modifier = skill - inches
    each, once = (modifier, 0) if burst_rules.modifiers_per_gun else (0, modifier)

    def fire(dice: Dice) -> Gun:
        faces = dice.exploding("a gun", enough=structure - modifier)  # D14
        deciding = faces[-1] if burst_rules.jam_on_reroll else faces[0]
        return Gun(faces, jammed=deciding <= burst_rules.jams_up_to)  # D15

    def total(gun: Gun) -> int:
        return 0 if gun.jammed else max(0, sum(gun.faces) + each)

    fired = dice.several(guns, fire, total, enough=structure - once)
    rolled = sum(map(total, fired))
    damage = max(0, rolled + once) if rolled else 0  # D16
    if percent:
        return Burst(fired, inches, skill, damage * percent // 100, before_head_on=damage)
    return Burst(fired, inches, skill, damage)
