"""Moves: their notation, what they cost, and where they end (D7 to D10)."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from wingroot.common.errors import BadInput
from wingroot.common.words import quoted
from wingroot.gamekit.geometry import advance, nose
from wingroot.games.dogfight.model.events import Leg
from wingroot.games.dogfight.model.state import Place
from wingroot.games.dogfight.rules.handling import Handling

LONGEST_PATH = 200
NOTATION = 'Write inches straight as numbers and turns as L or R with degrees, as in "1 L45 1 R90".'
NUMBER = r"([0-9]+\.?[0-9]*|\.[0-9]+)"
# Commas may separate steps, but "1,5" could be one number or two.
STEP = re.compile(rf"""[\s,;]*(?:([LR])\s*{NUMBER}°?|{NUMBER}["″]?)(?![0-9.]|,[0-9])[\s,;]*""", re.IGNORECASE)


Verdict = Literal["legal", "stall", "illegal"]


class Move(Struct, frozen=True):
    """A judged move. Its end is measured from its start."""

    legs: tuple[Leg, ...]
    verdict: Verdict
    rule: str
    why: str
    spent: float
    ahead: float
    right: float
    turned: float

    @property
    def straight(self) -> bool:
        return all(leg.turn is None for leg in self.legs)

    def end(self, start: Place) -> Place:
        cos, sin = nose(start.heading)
        x, y = advance(start.x, start.y, cos, sin, self.ahead, self.right)
        return Place(x, y, (start.heading + self.turned) % 360)


def read_path(path: str) -> list[Leg]:
    """The legs as written. Straights that follow one another are one leg; turns are not yet costed."""
    if len(path) > LONGEST_PATH:
        raise BadInput(f"A move is at most {LONGEST_PATH} characters long.")
    legs: list[Leg] = []
    rest = path.strip()
    while rest:
        step = STEP.match(rest)
        if not step:
            raise BadInput(f"Cannot read {quoted(rest.split()[0])} in the move. {NOTATION}")
        hand, degrees, inches = step.groups()
        if hand:
            legs.append(Leg(0, float(degrees) if hand in "Rr" else -float(degrees)))
        elif legs and legs[-1].turn is None:
            legs[-1] = Leg(legs[-1].inches + float(inches))
        else:
            legs.append(Leg(float(inches)))
        rest = rest[step.end() :]
    return legs


def write_path(legs: Iterable[Leg]) -> str:
    return " ".join(
        figure(leg.inches) if leg.turn is None else f"{'L' if leg.turn < 0 else 'R'}{figure(abs(leg.turn))}"
        for leg in legs
        if leg.inches or leg.turn
    )


def figure(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")


def turn_cost(handling: Handling, degrees: float) -> int | None:
    """The inches that a turn costs (D8), or None where the table says n/a (D9)."""
    size = round(abs(degrees), 6)
    return next((band.cost for band in handling.table if band.over < size <= band.up_to), None)


def judge(handling: Handling, path: str) -> Move:
    legs = tuple(
        leg if leg.turn is None else Leg(turn_cost(handling, leg.turn) or 0, leg.turn)
        for leg in read_path(path)
    )
    spent = round(sum(leg.inches for leg in legs), 6)
    end = corners(Place(0, 0, 0), legs)[-1]
    verdict: Verdict
    if fault := _fault(handling, legs, spent):
        verdict, (rule, why) = "illegal", fault
    elif spent < handling.move:
        verdict, rule = "stall", "D10"
        share = f"{figure(spent)}″ of the {handling.called}'s {handling.move}″"
        why = f"That spends {share}, so it would stall and be lost"
    else:
        verdict, rule, why = "legal", "", ""
    return Move(legs, verdict, rule, why, spent, end.x, end.y, end.heading)


def _fault(handling: Handling, legs: tuple[Leg, ...], spent: float) -> tuple[str, str] | None:
    if not legs or legs[0].turn is not None or round(legs[0].inches, 6) < handling.least_leg:
        return "D7", f"A move opens with at least {handling.least_leg}″ straight"
    for before, leg in pairwise(legs):
        if leg.turn is None:
            continue
        if before.turn is not None or round(before.inches, 6) < handling.least_leg:
            return "D7", f"Two turns need at least {handling.least_leg}″ straight between them"
        if round(abs(leg.turn), 6) < handling.least_turn:
            return "D8", f"A turn is at least {handling.least_turn}°"
        if turn_cost(handling, leg.turn) is None:
            return "D9", f"The {handling.called} cannot turn {figure(abs(leg.turn))}° at once"
    if fault := _chase_fault(handling, [round(abs(leg.turn), 6) for leg in legs if leg.turn is not None]):
        return fault
    if spent > handling.move:
        return "D10", f"That spends {figure(spent)}″, and the {handling.called} moves only {handling.move}″"
    return None


def _chase_fault(handling: Handling, turns: list[float]) -> tuple[str, str] | None:
    hardest, whole = max(turns, default=0), round(sum(turns), 6)
    if handling.controls_turn and hardest > handling.controls_turn:
        return "A4", f"With its controls hit, it cannot turn more than {handling.controls_turn}° at once"
    if handling.tailed_turn and (len(turns) > 1 or hardest > handling.tailed_turn):
        return "A3", f"It is tailed, so it may turn only once, by up to {handling.tailed_turn}°"
    if handling.most_turning and whole > handling.most_turning:
        return "A1", f"That turns {figure(whole)}° in all, and a move may turn {handling.most_turning}°"
    return None


def corners(start: Place, legs: Iterable[Leg]) -> list[Place]:
    """The start, and the place after each leg."""
    places = [start]
    for leg in legs:
        at = places[-1]
        if leg.turn is None:
            places.append(Place(*advance(at.x, at.y, *nose(at.heading), leg.inches, 0), at.heading))
        else:
            places.append(Place(at.x, at.y, at.heading + leg.turn))
    return places
