"""How much room a bot keeps from the edges."""

from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Critical
from wingroot.games.dogfight.rules.handling import Handling, handling_of


def worst_handling(rules: Rules, type_key: str, criticals: tuple[Critical, ...]) -> Handling:
    """The least that an aircraft may be able to turn next round: tailed, with its controls hit (A3, A4)."""
    chase = rules.tailchase
    if chase.critical_hits:
        criticals = (*criticals, "controls")
    return handling_of(rules, type_key, criticals, tailed=chase.tailing)


def edge_margin(rules: Rules) -> float:
    """Inches to spare when circling, since a hit on the engine changes the circle's shape (A4)."""
    return float(rules.tailchase.engine_loss if rules.tailchase.critical_hits else 0)
