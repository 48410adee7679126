"""The sum that a shot needs, term by term (S9, S19). The ace compiles the tests that take plain numbers."""

from math import hypot
from typing import NamedTuple

from wingroot.gamekit.geometry import SLACK, arc_edge, bears, nose
from wingroot.games.sortie.model.events import Reason, Term
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Aircraft, State
from wingroot.games.sortie.rules.card import NOE
from wingroot.games.sortie.rules.flying import phase_move


class Position(NamedTuple):
    """What counts of where the firer is. At a real table the umpire says."""

    close: bool = False
    astern: bool = False
    above: bool = False
    noe: bool = False


def gun_range(rules: Rules, aircraft: Aircraft) -> float:
    return max(rules.guns.least_range, phase_move(rules, aircraft) * rules.guns.range_share / 100)


def close_range(rules: Rules, aircraft: Aircraft) -> float:
    return gun_range(rules, aircraft) * rules.guns.close_share / 100


def is_within(distance: float, inches: float) -> bool:
    return distance <= inches + SLACK


def is_astern(dx: float, dy: float, distance: float, cos: float, sin: float, edge: float) -> bool:
    """Whether a target (dx, dy) away, with its nose along (cos, sin), shows its tail."""
    return bears(dx, dy, distance, cos, sin, edge)


def is_above(firer: float, target: float) -> bool:
    return firer > target


def is_noe(level: float) -> bool:
    return level == NOE


def position_of(rules: Rules, state: State, index: int, target: int | None) -> Position:
    firer, here = state.aircraft[index], state.places[index]
    close = close_range(rules, firer)
    if target is None:
        distance = hypot(state.depots[1 - firer.side].x - here.x, here.y)
        return Position(close=is_within(distance, close), noe=is_noe(here.level))
    there = state.places[target]
    dx, dy = there.x - here.x, there.y - here.y
    distance = hypot(dx, dy)
    astern = is_astern(dx, dy, distance, *nose(there.heading), arc_edge(rules.guns.astern_arc))
    return Position(is_within(distance, close), astern, is_above(here.level, there.level))


def terms_for(rules: Rules, firer: Aircraft, target: Aircraft | None, position: Position) -> tuple[Term, ...]:
    """Against an aircraft or, for None, the depot. Those that come to nothing are left out."""
    guns = rules.guns
    table: list[tuple[Reason, int, bool]] = [("close", guns.close, position.close)]
    if target is None:
        table.append(("noe", guns.noe, position.noe))
    else:
        lead = phase_move(rules, firer) - phase_move(rules, target)
        table += [
            ("astern", guns.astern, position.astern),
            ("above", guns.above, position.above),
            ("faster", guns.speed, lead > 0),
            ("slower", -guns.speed, lead < 0),
            ("sitting", guns.sitting, target.status != "flying"),
        ]
    return (Term("start", guns.to_hit), *(Term(why, points) for why, points, met in table if met and points))


def terms(rules: Rules, state: State, index: int, target: int | None) -> tuple[Term, ...]:
    """The sum for a shot from where everybody now is."""
    position = position_of(rules, state, index, target)
    return terms_for(rules, state.aircraft[index], state.aimed_at(target), position)


def total(parts: tuple[Term, ...]) -> int:
    """The highest d100 that hits."""
    return max(0, min(100, sum(term.points for term in parts)))


def needed(rules: Rules, state: State, index: int, target: int | None) -> int:
    """The total for a shot from where everybody now is."""
    return total(terms(rules, state, index, target))
