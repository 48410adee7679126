"""The raid that a flight card offers: its type on both sides, in numbers that give each a chance."""

from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.setup import Setup, Side
from wingroot.games.sortie.rules import runway
from wingroot.games.sortie.rules.card import PHASES, card_of, too_little_endurance
from wingroot.games.sortie.rules.game import fields_apart

# Phases that a raider must be able to spend at the depot, turning round included.
LEAST_PHASES_THERE = 4
# Inches a phase. No fight is offered outside the two limits.
SLOWEST, SLOW, FASTEST = 13, 16, 200
# With less endurance than this, raiders have little time to fight before they attack.
AMPLE_TURNS = 10


def _raid(kind: Kind, raiders: int, defenders: int) -> Setup:
    return Setup(kind.name, (Side("Blue", (kind,) * raiders), Side("Red", (kind,) * defenders)))


def _phases_at_depot(rules: Rules, kind: Kind) -> float:
    """What is left of its flying turns, after the way out to gun range and the way back to an approach."""
    card, approach = card_of(rules.card, kind), runway.approach_of(rules, kind)
    out = fields_apart(rules, _raid(kind, 1, 1)) - rules.guns.least_range
    flown = 2 * out - (approach.longest + approach.run) - (approach.longest + approach.radius - approach.run)
    return (card.endurance - 2) * PHASES - flown / card.attack_per_phase


def why_no_fight(rules: Rules, kind: Kind) -> str:
    card = card_of(rules.card, kind)
    if short := too_little_endurance(rules, card):
        return short
    if card.runway > rules.raid.field:
        return f"Its landing run of {card.runway}″ is longer than the field (S18)."
    if card.per_phase < SLOWEST:
        return f"At {card.per_phase}″ a phase it is too slow to get past the defenders' guns (S19)."
    if card.per_phase > FASTEST:
        return f"At {card.per_phase}″ a phase it is too fast to be sure of landing on its field (S18)."
    if _phases_at_depot(rules, kind) < LEAST_PHASES_THERE:
        return f"Its {card.endurance} turns are too few to reach the depot, attack it and get home (S4, S16)."
    return ""


def fair_fight(rules: Rules, kind: Kind) -> Setup | None:
    """The numbers were found by play between aces. Defending is easier, above all for slow types."""
    if why_no_fight(rules, kind):
        return None
    card = card_of(rules.card, kind)
    if card.per_phase < SLOW:
        return _raid(kind, 2, 1)
    least_fuel, short_of_fuel = card.endurance <= rules.raid.least_endurance, card.endurance < AMPLE_TURNS
    if card.per_phase < rules.guns.least_range and not kind.nimble:
        return _raid(kind, *((3, 1) if least_fuel else (2, 1) if short_of_fuel else (3, 2)))
    if least_fuel or (short_of_fuel and not kind.nimble):
        return _raid(kind, 3, 2)
    return _raid(kind, 2, 2 if kind.klass == "piston" and not kind.nimble else 1)
