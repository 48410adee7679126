"""One burst of fire (D14 to D16). Nothing here knows where anybody is."""

from msgspec import Struct

from wingroot.engine.dice import Dice
from wingroot.games.dogfight.model.events import Burst, Gun
from wingroot.games.dogfight.model.settings import Rules


class BurstRules(Struct, frozen=True):
    """The settings that change a burst. Odds are cached by them."""

    jams_up_to: int
    jam_on_reroll: bool
    modifiers_per_gun: bool

    @classmethod
    def of(cls, rules: Rules) -> "BurstRules":
        return cls(rules.guns.jams_up_to, rules.jam_on_reroll, rules.modifiers_per_gun)


def burst(guns: int, inches: int, skill: int, structure: int, burst_rules: BurstRules, dice: Dice) -> Burst:
    """Linked guns fire together. Damage is not capped: `structure` only tells the odds when to stop."""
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
    return Burst(fired, inches, skill, damage=max(0, rolled + once) if rolled else 0)  # D16
