"""Which orders may be given, and why not. `apply`, the menu and the table's explanations all ask here."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import (
    AIM,
    HIGHEST,
    KINDS,
    LOWEST,
    NAVIGATION,
    PILOT,
    SHOOT,
    SPOT,
    WILD,
    Card,
    Kind,
    Phase,
    State,
)
from wingroot.games.patrol.model.zones import ZONES
from wingroot.games.patrol.rules import conditions

# A reason against an order, or None. It is worded only when called, as most are never read.
Objection = Callable[[], Illegal] | None
Kinds = tuple[Kind, ...]

SPARE_KINDS: Kinds = ("spot", "aim", "shoot")
PHASES: dict[type, Phase] = {
    do.TakeOff: "briefing",
    do.Scrub: "briefing",
    do.Lewis: "defence",
    do.Brace: "defence",
}
NOT_NOW = {
    "briefing": ("P1", "The aircraft is still on the ground"),
    "orders": ("P9", "That cannot be ordered in the middle of a turn"),
    "defence": ("P21", "The Rumpler is attacking: fire at it, or hold on"),
    "over": ("P22", "The flight is over"),
}


def refusal(rules: Rules, state: State, action: do.Action) -> Illegal | None:
    order = type(action)
    if state.phase != PHASES.get(order, "orders"):
        return Illegal(*NOT_NOW[state.phase])
    objection = CHECKS[order](rules, state, action) if order in CHECKS else None
    return objection() if objection else None


def usable(rules: Rules, state: State, kind: int) -> int:
    """The most dice of a kind that can be paid or rolled, with Wilds standing in (P7, C3)."""
    return 0 if kind in conditions.clouded(rules, state) else state.held[kind] + state.held[WILD]


def spare(rules: Rules, state: State) -> Kinds:
    """The Spot, Aim and Shoot dice that can be used, those of the most plentiful kind first."""
    return spare_among(state.held[:NAVIGATION], conditions.clouded(rules, state))


@lru_cache(maxsize=4096)
def spare_among(held: tuple[int, ...], clouded: tuple[int, ...]) -> Kinds:
    kinds = [kind for kind in (SPOT, AIM, SHOOT) if kind not in clouded]
    ranked = sorted([(-rank, KINDS[kind]) for kind in kinds for rank in range(held[kind])])
    return tuple([name for _, name in ranked])


def _lack(rules: Rules, state: State, rule: str, kind: int, count: int) -> Objection:
    if count <= usable(rules, state, kind):
        return None
    return lambda: _shortage(rules, state, rule, {kind: count})


def _shortage(rules: Rules, state: State, rule: str, cost: dict[int, int]) -> Illegal:
    """Words a cost that cannot be met."""
    for kind in conditions.clouded(rules, state):
        if cost.get(kind):
            return _in_cloud(rules, state, kind)
    missing = {kind: count - state.held[kind] for kind, count in cost.items() if count > state.held[kind]}
    kinds = " or ".join(KINDS[kind].capitalize() for kind in missing)
    short = counted(sum(missing.values()) - state.held[WILD], f"{kinds} die", f"{kinds} dice")
    return Illegal(rule, f"You are {short} short")


def _in_cloud(rules: Rules, state: State, kind: int) -> Illegal:
    ceiling = conditions.ceiling(rules, state, kind)
    return Illegal(
        "C3", f"In this cloud, {KINDS[kind].capitalize()} dice can be used only below {ceiling:,} ft"
    )


def _to_go(successes: int) -> str:
    return f"{counted(successes, 'success', 'successes')} to go"


def _against_scrubbing(rules: Rules, state: State) -> Objection:
    if state.weather in rules.weather.delays:
        return None
    return lambda: Illegal("P3", "Only a delay for weather lets a mission be scrubbed")


def against_height(rules: Rules, state: State, climbing: bool) -> Objection:
    if state.feet == (HIGHEST if climbing else LOWEST):
        return lambda: Illegal(
            "P6", f"It can fly no {'higher' if climbing else 'lower'} than {state.feet:,} ft"
        )
    if state.trim == ("dive" if climbing else "climb"):
        return lambda: Illegal("P10", "A turn's changes of height are all the same way")
    if climbing and conditions.engines_out(rules, state):
        return lambda: Illegal("P17", "It cannot climb on one engine")
    return _lack(rules, state, "P10", PILOT, rules.flight.height_dice)


def against_sweeping(rules: Rules, state: State) -> Objection:
    if conditions.next_zone(state) != state.zone or not rules.sweep or MISSIONS[state.mission].quarry is None:
        return lambda: Illegal("P5", "This is not the mission's next zone to sweep")
    return _lack(rules, state, "P5", SPOT, rules.flight.sweep_dice)


def against_landing(rules: Rules, state: State) -> Objection:
    if conditions.may_land(rules, state):
        return None
    return lambda: Illegal(
        "P14", f"Landing is from Home waters, and not before turn {rules.flight.first_landing_turn}"
    )


def against_leaving(rules: Rules, state: State) -> Objection:
    """What stops a crossing, whichever way it goes."""
    if left := conditions.rain_to_clear(rules, state):
        return lambda: Illegal("C4", f"First find a way through the rain: {_to_go(left)}")
    navigation, pilot = conditions.crossing_cost(rules, state)
    wilds_for_pilot = max(0, pilot - state.held[PILOT])
    if wilds_for_pilot <= state.held[WILD] and (
        not navigation or navigation + wilds_for_pilot <= usable(rules, state, NAVIGATION)
    ):
        return None
    return lambda: _shortage(rules, state, "P11", {NAVIGATION: navigation, PILOT: pilot})


def after_finding_course(rules: Rules, state: State, picked: Kinds) -> Illegal | None:
    """What would still stop a crossing, were these dice rolled and its Navigation dice paid (P12)."""
    held = tuple([max(0, count - picked.count(name)) for name, count in zip(KINDS, state.held, strict=True)])
    objection = against_leaving(rules, replace(state, held=held, course_found=True))
    return objection() if objection else None


def _against_crossing(rules: Rules, state: State, order: do.Cross) -> Objection:
    if order.zone not in ZONES[state.zone].borders:
        return lambda: Illegal("P11", f"That zone does not border {state.zone}")
    return against_leaving(rules, state)


def against_spotting(rules: Rules, state: State, target: Card) -> Objection:
    if target.spot >= conditions.needs(rules, state, target.number, HIGHEST)[0]:
        return lambda: Illegal("P13", "It is already spotted")
    return None


def against_attacking(rules: Rules, state: State, target: Card) -> Objection:
    """What stops aiming and bombing alike."""
    if conditions.destroyed(rules, state, "racks"):
        return lambda: Illegal("P17", "The bomb racks are destroyed")
    if not state.sticks:
        return lambda: Illegal("P1", "The bombs are all gone")
    if (left := conditions.needs(rules, state, target.number, state.feet)[0] - target.spot) > 0:
        return lambda: Illegal("P13", f"Spot it first: {_to_go(left)}")
    return None


def against_aiming(rules: Rules, state: State, target: Card) -> Objection:
    if target.aim >= conditions.needs(rules, state, target.number, HIGHEST)[1]:
        return lambda: Illegal("P13", "The aim is already good")
    return None


def against_bombing(rules: Rules, state: State, target: Card, sticks: int) -> Objection:
    if (left := conditions.needs(rules, state, target.number, state.feet)[1] - target.aim) > 0:
        return lambda: Illegal("P13", f"Aim first: {_to_go(left)}")
    if sticks > state.sticks:
        return lambda: Illegal(
            "P1", f"There {'is' if state.sticks == 1 else 'are'} only {counted(state.sticks, 'stick')} left"
        )
    return _lack(rules, state, "P13", SHOOT, sticks)


def _against_attack_order(rules: Rules, state: State, order: do.Spot | do.Aim | do.Bomb) -> Objection:
    target = state.card(order.target) if order.target in deck.VESSELS else None
    if target is None:
        return lambda: Illegal("P13", "There is no such target in sight")
    if isinstance(order, do.Spot):
        return against_spotting(rules, state, target) or _lack(rules, state, "P13", SPOT, order.dice)
    if objection := against_attacking(rules, state, target):
        return objection
    if isinstance(order, do.Aim):
        return against_aiming(rules, state, target) or _lack(rules, state, "P13", AIM, order.dice)
    return against_bombing(rules, state, target, order.dice)


def _against_finding_way(rules: Rules, state: State, order: do.FindWay) -> Objection:
    if not conditions.rain_to_clear(rules, state):
        return lambda: Illegal("C4", "There is no rain to find a way through")
    return _lack(rules, state, "C4", NAVIGATION, order.dice)


def _against_restarting(rules: Rules, state: State, order: do.Restart) -> Objection:
    if not (oil := state.card(deck.OIL)) or oil.branch not in conditions.STALLS:
        return lambda: Illegal("C13", "There is no stall or fire to roll against")
    return _lack(rules, state, "C13", PILOT, order.dice)


def _against_nursing(rules: Rules, state: State, order: do.Nurse) -> Objection:
    if order.fault not in conditions.NURSED or not (fault := state.card(order.fault)) or fault.done:
        return lambda: Illegal("C11", "No such fault is waiting to be paid")
    return _lack(rules, state, f"C{order.fault}", PILOT, conditions.nursing_dice(rules, order.fault))


def against_emergency_rolls(rules: Rules, state: State) -> Objection:
    """What stops an emergency roll, whichever dice it is with."""
    if not conditions.emergency(rules, state):
        return lambda: Illegal("P12", "This is not an emergency")
    if state.course_found:
        return lambda: Illegal("P12", "The Navigation dice of this turn's crossing are paid already")
    return None


def _against_improvising(rules: Rules, state: State, order: do.Improvise) -> Objection:
    if objection := against_emergency_rolls(rules, state):
        return objection
    if "navigation" in order.picked and not rules.flight.roll_navigation:
        return lambda: Illegal("P12", "Navigation dice are not rolled in an emergency")
    return _against_picking(rules, state, "P12", order.picked)


def _against_mercy(rules: Rules, state: State, order: do.Repair | do.Reckon) -> Objection:
    repair = isinstance(order, do.Repair)
    rule, price = "F2" if repair else "F3", rules.mercy.reckoning_dice
    if not (rules.mercy.repairs if repair else rules.mercy.dead_reckoning):
        return lambda: Illegal("P9", "That order belongs to the forgiving preset")
    if not set(order.picked) <= set(SPARE_KINDS):
        return lambda: Illegal(rule, "Only Spot, Aim and Shoot dice will do")
    if isinstance(order, do.Repair):
        if not (fault := state.card(order.fault)) or not conditions.repairable(fault):
            return lambda: Illegal(rule, "No such fault can be repaired")
    elif len(order.picked) != price:
        return lambda: Illegal(rule, f"That takes exactly {counted(price, 'die', 'dice')}")
    return _against_picking(rules, state, rule, order.picked)


def out_of_reach(held: tuple[int, ...], clouded: tuple[int, ...], picked: Kinds) -> int | None:
    """The first kind of the dice picked that is too few in the hand, or that cloud forbids."""
    for name in dict.fromkeys(picked):
        kind = KINDS.index(name)
        if picked.count(name) > held[kind] or kind in clouded:
            return kind
    return None


def _against_picking(rules: Rules, state: State, rule: str, picked: Kinds) -> Objection:
    kind = out_of_reach(state.held, conditions.clouded(rules, state), picked)
    if kind is None:
        return None
    if picked.count(KINDS[kind]) > state.held[kind]:
        return lambda: Illegal(rule, f"You do not hold that many {KINDS[kind].capitalize()} dice")
    return lambda: _in_cloud(rules, state, kind)


# An order that is not here needs only its phase.
CHECKS: dict[type, Callable[[Rules, State, Any], Objection]] = {
    do.Scrub: lambda rules, state, _: _against_scrubbing(rules, state),
    do.Climb: lambda rules, state, _: against_height(rules, state, climbing=True),
    do.Dive: lambda rules, state, _: against_height(rules, state, climbing=False),
    do.Sweep: lambda rules, state, _: against_sweeping(rules, state),
    do.Land: lambda rules, state, _: against_landing(rules, state),
    do.Cross: _against_crossing,
    do.Spot: _against_attack_order,
    do.Aim: _against_attack_order,
    do.Bomb: _against_attack_order,
    do.FindWay: _against_finding_way,
    do.Restart: _against_restarting,
    do.Nurse: _against_nursing,
    do.Improvise: _against_improvising,
    do.Repair: _against_mercy,
    do.Reckon: _against_mercy,
    do.Lewis: lambda rules, state, order: _lack(rules, state, "P21", SHOOT, order.dice),
}
