"""The legal orders that bots choose from. It holds no rule: `legality` is asked once for each sort."""

from collections.abc import Iterable
from functools import lru_cache

from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import AIM, KINDS, NAVIGATION, PILOT, SHOOT, SPOT, Card, State
from wingroot.games.patrol.model.zones import ZONES
from wingroot.games.patrol.rules import conditions, legality
from wingroot.games.patrol.rules.legality import Kinds

# Bots are offered rolls of up to this many dice. A player may roll more.
MOST_OFFERED = 8
MOST_AT_A_TARGET = 6
MOST_REPAIRS = 4
# Rolling these gains nothing, unless one success pays for a crossing.
LAST_RESORTS = (do.Improvise(("navigation",)), do.Improvise(("wild",)))
END_TURN, CLIMB, DIVE, SWEEP, LAND = do.EndTurn(), do.Climb(), do.Dive(), do.Sweep(), do.Land()


def options(rules: Rules, state: State) -> list[do.Action]:
    if state.phase == "orders":
        return _orders(rules, state)
    if state.phase == "defence":
        return [do.Brace(), *map(do.Lewis, _counts(rules, state, SHOOT))]
    return _legal(rules, state, (do.TakeOff(), do.Scrub()))


def _legal(rules: Rules, state: State, orders: Iterable[do.Action]) -> list[do.Action]:
    return [order for order in orders if not legality.refusal(rules, state, order)]


def _counts(rules: Rules, state: State, kind: int, most: int = MOST_OFFERED) -> range:
    return range(1, min(most, legality.usable(rules, state, kind)) + 1)


def _orders(rules: Rules, state: State) -> list[do.Action]:
    orders: list[do.Action] = [END_TURN]
    if not legality.against_height(rules, state, True):
        orders.append(CLIMB)
    if not legality.against_height(rules, state, False):
        orders.append(DIVE)
    if not legality.against_sweeping(rules, state):
        orders.append(SWEEP)
    if not legality.against_landing(rules, state):
        orders.append(LAND)
    if not legality.against_leaving(rules, state):
        orders += map(do.Cross, ZONES[state.zone].borders)
    for target in state.targets:
        orders += _attacks(rules, state, target)
    if conditions.rain_to_clear(rules, state):
        orders += map(do.FindWay, _counts(rules, state, NAVIGATION))
    faults = conditions.faults(state)
    for fault in faults:
        if fault.number != deck.OIL:
            orders += _legal(rules, state, [do.Nurse(fault.number)])
        elif not legality.refusal(rules, state, do.Restart(1)):
            orders += map(do.Restart, _counts(rules, state, PILOT))
    if rules.mercy.dead_reckoning:
        paid = legality.spare(rules, state)[: rules.mercy.reckoning_dice]
        orders += _legal(rules, state, [do.Reckon(paid)] if paid else [])
    if not legality.against_emergency_rolls(rules, state):
        orders += _emergency_rolls(state.held[:NAVIGATION], conditions.clouded(rules, state))
        if rules.emergency_roll_crosses:
            orders += _legal(rules, state, LAST_RESORTS)
    if faults and rules.mercy.repairs:
        picks = _picks(state.held[:NAVIGATION], conditions.clouded(rules, state))[:MOST_REPAIRS]
        orders += _legal(rules, state, [do.Repair(fault.number, pick) for fault in faults for pick in picks])
    return orders


def _attacks(rules: Rules, state: State, target: Card) -> list[do.Action]:
    number = target.number
    orders: list[do.Action] = []
    if not legality.against_spotting(rules, state, target):
        orders += [do.Spot(number, count) for count in _counts(rules, state, SPOT, MOST_AT_A_TARGET)]
    if not legality.against_attacking(rules, state, target):
        if not legality.against_aiming(rules, state, target):
            orders += [do.Aim(number, count) for count in _counts(rules, state, AIM, MOST_AT_A_TARGET)]
        for sticks in range(1, MOST_AT_A_TARGET + 1):
            if legality.against_bombing(rules, state, target, sticks):
                break
            orders.append(do.Bomb(number, sticks))
    return orders


def _picks(held: tuple[int, ...], clouded: tuple[int, ...]) -> list[Kinds]:
    """Handfuls worth rolling: all the spare dice, a few of them, each kind, and one Pilot die."""
    spare = legality.spare_among(held, clouded)
    by_kind = [(KINDS[kind],) * held[kind] for kind in (SPOT, AIM, SHOOT, PILOT)]
    picks = dict.fromkeys([spare, spare[:1], spare[:2], spare[:3], *by_kind, (KINDS[PILOT],)])
    return [pick for pick in picks if pick]


@lru_cache(maxsize=4096)
def _emergency_rolls(held: tuple[int, ...], clouded: tuple[int, ...]) -> tuple[do.Action, ...]:
    """By the hand without its Navigation dice and Wilds, so that the same few come up again and again."""
    picks = _picks(held, clouded)
    return tuple([do.Improvise(pick) for pick in picks if legality.out_of_reach(held, clouded, pick) is None])
