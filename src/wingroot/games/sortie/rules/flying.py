"""What an aircraft may do in one phase (S10 to S14)."""

from typing import NamedTuple

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.memo import cached_by_rules
from wingroot.gamekit.geometry import advance, nose
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Aircraft, Place
from wingroot.games.sortie.rules.card import EXTREME, NOE, card_of

ANY_ANGLE = 180


class Limits(NamedTuple):
    pivot: int
    levels: int
    """The most that it can climb or dive."""
    level: tuple[float, float]
    """The least and most inches, staying level."""
    changing: tuple[float, float]
    """The same, with a change of level."""


def phase_move(rules: Rules, aircraft: Aircraft) -> int:
    card = card_of(rules.card, aircraft.kind)
    return card.attack_per_phase if aircraft.attack else card.per_phase


def inches_allowed(rules: Rules, kind: Kind, most: float) -> tuple[float, float]:
    """The least and most inches, for an aircraft that may cover `most` (S10)."""
    least = min(rules.flying.hover, most) if kind.nimble else most * rules.flying.least_move / 100
    return float(least), float(most)


def most_levels(rules: Rules, kind: Kind) -> int:
    """How far one climb or dive can take it (S11)."""
    levels: int = getattr(rules.flying.climbs, kind.klass)
    return levels


def changes_once_a_turn(rules: Rules, aircraft: Aircraft) -> bool:
    """Whether it may change level in only one phase of a turn (S11)."""
    return aircraft.kind.klass == "jet" and not rules.jet_climb_per_phase


def limits(rules: Rules, aircraft: Aircraft, phase: int) -> Limits:
    spent = aircraft.climbed and changes_once_a_turn(rules, aircraft)
    return _limits(rules, aircraft.kind, phase_move(rules, aircraft), phase, spent)


@cached_by_rules
def _limits(rules: Rules, kind: Kind, most: int, phase: int, spent: bool) -> Limits:
    straight = phase == 1 and not rules.straight_only_on_takeoff
    pivot = ANY_ANGLE if kind.nimble else 0 if straight else rules.flying.pivot
    levels = 0 if spent else most_levels(rules, kind)
    changing = most * (100 - rules.flying.climb_cost) / 100
    return Limits(pivot, levels, inches_allowed(rules, kind, most), inches_allowed(rules, kind, changing))


def refusal(allowed: Limits, start: Place, move: Move) -> Illegal | None:
    if allowed.pivot < ANY_ANGLE and round(abs(move.pivot), 6) > allowed.pivot:
        if not allowed.pivot:
            return Illegal("S13", "The first phase of a turn is flown straight")
        return Illegal("S14", f"It can pivot {allowed.pivot}° at most")
    if abs(move.levels) > allowed.levels:
        if not allowed.levels:
            return Illegal("S11", "A jet changes level only once a turn")
        return Illegal("S11", f"It can change {counted(allowed.levels, 'level')} at most")
    if start.level + move.levels < NOE:
        return Illegal("S12", "Only a landing goes below NOE")
    if start.level + move.levels > EXTREME:
        return Illegal("S6", "There is no level above Extreme")
    least, most = allowed.changing if move.levels else allowed.level
    if round(move.inches - most, 6) > 0:
        why = "with a change of level" if move.levels else "in a phase"
        return Illegal("S11" if move.levels else "S1", f"It can cover {most:g}″ at most {why}")
    if round(move.inches - least, 6) < 0:
        return Illegal("S10", f"It must cover at least {least:g}″")
    return None


def end_of(start: Place, move: Move) -> Place:
    heading = (start.heading + move.pivot) % 360
    return Place(
        *advance(start.x, start.y, *nose(heading), move.inches, 0), heading, start.level + move.levels
    )
