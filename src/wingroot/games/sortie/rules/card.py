"""The flight card: a real aircraft's speed and range, as inches and turns (S1 to S7)."""

from functools import lru_cache
from math import floor

from msgspec import Struct

from wingroot.games.sortie.model.aircraft import Class, Kind
from wingroot.games.sortie.model.settings import CardRules, Rules

PHASES = 3
LEVELS = ("Ground", "NOE", "Low", "Medium", "High", "Very high", "Extreme")
GROUND, NOE, LOW, MEDIUM, HIGH, VERY_HIGH, EXTREME = range(7)
TAKE_OFF: dict[Class, tuple[int, int, int]] = {
    "airship": (GROUND, NOE, LOW),
    "rotary": (GROUND, NOE, LOW),
    "piston": (GROUND, GROUND, LOW),
    "jet": (GROUND, GROUND, LOW),
    "rocket": (GROUND, MEDIUM, EXTREME),
}


class Card(Struct, frozen=True):
    name: str
    per_turn: int
    per_phase: int
    attack_per_turn: int
    attack_per_phase: int
    runway: int
    endurance: int


def whole(value: float) -> int:
    """Rounded down. A change of units may leave 99.9999999, which counts as 100."""
    return floor(round(value, 6))


@lru_cache(maxsize=256)
def card_of(rules: CardRules, kind: Kind) -> Card:
    per_turn, attack = (
        whole(mph / rules.mph_per_inch) + rules.extra_inches
        for mph in (kind.max_mph, min(kind.max_mph, rules.attack_mph))
    )
    hundreds = whole(kind.range_miles / 100)
    endurance = 2 + (rules.first_hundred + rules.further_hundred * (hundreds - 1) if hundreds else 0)
    runway = min(per_turn // PHASES, rules.longest_runway)
    return Card(kind.name, per_turn, per_turn // PHASES, attack, attack // PHASES, runway, endurance)


def fuel_loaded(rules: Rules, kind: Kind, wanted: int | None = None) -> int:
    """Its full endurance, unless less is wanted (S16)."""
    endurance = card_of(rules.card, kind).endurance
    return min(endurance, wanted or endurance)


def too_little_endurance(rules: Rules, card: Card) -> str:
    """Why it cannot take part in a raid, if it cannot."""
    least = rules.raid.least_endurance
    return f"A raid needs {least} turns of endurance (S16)." if card.endurance < least else ""
