"""Taking off and landing, which fly themselves (S7, S8, S18)."""

import math
from typing import NamedTuple

from wingroot.common.errors import Illegal
from wingroot.gamekit.geometry import SLACK, nose
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Aircraft, Place
from wingroot.games.sortie.rules.card import EXTREME, GROUND, LEVELS, LOW, PHASES, TAKE_OFF, card_of
from wingroot.games.sortie.rules.flying import inches_allowed


class Approach(NamedTuple):
    """What a landing turn asks of an aircraft."""

    radius: float
    run: float
    shortest: float
    longest: float
    """The inches that it can cover before touching down."""
    ceiling: int


def _air_phases(kind: Kind) -> int:
    return PHASES - TAKE_OFF[kind.klass].count(GROUND)


def approach_of(rules: Rules, kind: Kind) -> Approach:
    card, phases = card_of(rules.card, kind), _air_phases(kind)
    least, most = inches_allowed(rules, kind, card.per_phase)
    ceiling = EXTREME if kind.klass == "rocket" else LOW
    return Approach(rules.raid.field / 2, float(card.runway), least * phases, most * phases, ceiling)


def touchdown(dx: float, dy: float, cos: float, sin: float, approach: Approach) -> float:
    """Inches to a touchdown that keeps the whole run in a field (dx, dy) away, or -1 if there is none."""
    along, aside = dx * cos + dy * sin, dy * cos - dx * sin
    if abs(aside) > approach.radius:
        return -1.0
    half = math.sqrt(approach.radius * approach.radius - aside * aside)
    first, last = max(along - half, approach.shortest), min(along + half - approach.run, approach.longest)
    if first > last + SLACK:
        return -1.0
    return max(first, min(last, along - approach.run / 2))


def glide(rules: Rules, kind: Kind, place: Place, field_x: float) -> float | Illegal:
    """The inches for each phase in the air, or why it cannot land from here."""
    approach = approach_of(rules, kind)
    if place.level > approach.ceiling:
        return Illegal("S8", f"A landing starts at {LEVELS[approach.ceiling]} or below")
    inches = touchdown(field_x - place.x, -place.y, *nose(place.heading), approach)
    if inches < 0:
        return Illegal(
            "S18", f"Flying straight on cannot put its {approach.run:g}″ landing run inside the field"
        )
    return inches / _air_phases(kind)


def runway_move(rules: Rules, aircraft: Aircraft, place: Place, phase: int) -> Move:
    card, row = card_of(rules.card, aircraft.kind), TAKE_OFF[aircraft.kind.klass]
    landing = aircraft.status == "landing"
    level = min(place.level, row[PHASES - phase]) if landing else row[phase - 1]
    in_the_air = aircraft.glide if landing else card.per_phase
    return Move(0, card.runway / row.count(GROUND) if level == GROUND else in_the_air, level - place.level)
