"""What the rest of a flight is likely to bring, in points. These are estimates, tuned by simulation."""

from math import exp, sqrt
from typing import NamedTuple

from wingroot.games.patrol.analysis.estimates import likely_turns, planned_route
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import POSTS, State
from wingroot.games.patrol.model.zones import HOME, route
from wingroot.games.patrol.rules import cards, conditions, scoring

CARDS_A_TURN = 1.23
# The chance that a fault which does not ditch the aircraft at once does so later.
DITCHES_LATER = 0.1
# The chance, each turn, of finding no Pilot die for an engine that needs one.
UNNURSED = {"failing": 0.06, "cutting out": 0.03}
# How much of the engines' danger is left while there is an engine to spare (F1).
SPARED = 0.15
# The share of the quarry's worth that a sweep brings in.
FROM_A_SWEEP = 0.4
# Pressing on leaves the choice of turning back later, which these sums do not see.
TURNING_BACK_POINTS = 2.0


class Plan(NamedTuple):
    turns: float
    home_safe: float
    points: float


def worth(rules: Rules, state: State, target: int) -> int:
    """The points still to be had from a target."""
    points, mission = rules.points, MISSIONS[state.mission]
    if not state.sticks or target in state.sunk or conditions.destroyed(rules, state, "racks"):
        return 0
    if target == deck.SHIPPING:
        return points.destroyed - int(getattr(points, state.bight_result, 0))
    scored = points.damaged if target in state.damaged else 0
    return scoring.score_factor(rules, mission, target) * (points.sunk - scored)


def sweeps_left(rules: Rules, state: State) -> int:
    mission = MISSIONS[state.mission]
    return len(mission.zones) - state.visited if rules.sweep and mission.quarry else 0


def _engines_last(rules: Rules, state: State, turns: float) -> float:
    """It counts cards, as a player may: an engine card that has been seen is harmless until the shuffle."""
    draws, left = CARDS_A_TURN * turns, len(state.deck)
    lasts = 1.0
    for number in (deck.ENGINE, deck.OIL):
        if fault := state.card(number):
            lasts *= (1 - UNNURSED.get(fault.branch, 0)) ** turns
            continue
        times = max(0, draws - left) / len(deck.DECK) + (min(1, draws / left) if number in state.deck else 0)
        fatal = cards.branches(rules, number).count("dies") / 6 + DITCHES_LATER
        lasts *= max(0, 1 - times * fatal)
    spare_engine = conditions.engine_to_spare(rules, state)
    return 1 - (1 - lasts) * (SPARED if spare_engine else 1)


def _fuel_lasts(rules: Rules, state: State, turns: float) -> float:
    burn = conditions.burn(rules, conditions.faults(state))
    if rules.mercy.repairs:
        burn = (burn + 2 * rules.flight.burn) // 3
    margin = (state.fuel - 1) // burn + 0.5 - turns
    return 1 / (1 + exp(min(50, -margin / (0.55 * sqrt(turns))))) if turns else 1


def plan(rules: Rules, state: State, pressing_on: bool, delay: int = 0) -> Plan:
    """Flying the rest of the mission, or straight home, after `delay` more turns here."""
    points, quarry = rules.points, MISSIONS[state.mission].quarry
    crossings = len(planned_route(state)) - 1 if pressing_on else len(route(state.zone, HOME))
    turns = likely_turns(rules, state, crossings) + delay
    safe = _engines_last(rules, state, turns) * _fuel_lasts(rules, state, turns)
    prize, on_the_way = points.report * len(state.reports), 0.0
    if pressing_on or not conditions.next_zone(state):
        prize += points.completed if quarry else points.scouted
    if pressing_on and conditions.next_zone(state):
        on_the_way = TURNING_BACK_POINTS
        if quarry is None or rules.sweep:
            on_the_way += FROM_A_SWEEP * worth(rules, state, quarry or deck.SHIPPING) * sqrt(safe)
    ditching = points.aircraft + points.man * len(POSTS) * (rules.rescue.at_sea - 1) / 6
    return Plan(turns, safe, on_the_way + safe * prize + (1 - safe) * ditching)


def pays_to_press_on(rules: Rules, state: State) -> bool:
    return plan(rules, state, True).points >= plan(rules, state, False).points


def cost_of_a_turn(rules: Rules, state: State, pressing_on: bool) -> float:
    return plan(rules, state, pressing_on).points - plan(rules, state, pressing_on, delay=1).points
