"""A shot's sum in words, and its odds."""

from wingroot.engine.presenter import Chance, chance
from wingroot.games.sortie.analysis.odds import flak_chance, hit_chance
from wingroot.games.sortie.model.events import Reason, Term
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import to_hit

REASONS: dict[Reason, str] = {
    "close": "close",
    "astern": "astern",
    "above": "above",
    "noe": "at NOE",
    "faster": "faster",
    "slower": "slower",
    "sitting": "taking off or landing",
}


def sum_of(terms: tuple[Term, ...]) -> str:
    """Such as "20 + 20 close − 10 slower = 30"."""
    start, *others = terms
    if not others:
        return str(start.points)
    items = (
        f"{'+' if term.points > 0 else '−'} {abs(term.points)} {REASONS[term.reason]}" for term in others
    )
    needed = to_hit.total(terms)
    comes_to = " =" if needed == sum(term.points for term in terms) else ", which counts as"
    return f"{start.points} {' '.join(items)}{comes_to} {needed}"


def working(rules: Rules, state: State, firer: int, target: int | None) -> str:
    terms = to_hit.terms(rules, state, firer, target)
    return sum_of(terms) if len(terms) > 1 else f"{sum_of(terms)}, with nothing added"


def odds_of(rules: Rules, state: State, firer: int, target: int | None) -> tuple[Chance, ...]:
    hit = chance("to hit", hit_chance(to_hit.terms(rules, state, firer, target)))
    if target is None and (flak := flak_chance(rules)):
        return hit, chance("that flak hits you", flak)
    return (hit,)
