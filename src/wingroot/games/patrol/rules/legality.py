"""Which orders may be given, and why not. `apply`, `options` and the table's explanations all ask here."""

from collections.abc import Iterator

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
    Kind,
    Phase,
    State,
)
from wingroot.games.patrol.model.zones import ZONES
from wingroot.games.patrol.rules import conditions

SPARE_KINDS: tuple[Kind, ...] = ("spot", "aim", "shoot")
# Bots are offered rolls of up to this many dice. A player may roll more.
MOST_OFFERED = 8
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
    if state.phase != PHASES.get(type(action), "orders"):
        return Illegal(*NOT_NOW[state.phase])
    match action:
        case do.Scrub() if state.weather not in rules.weather.delays:
            return Illegal("P3", "Only a delay for weather lets a mission be scrubbed")
        case do.Climb() | do.Dive():
            return _height(rules, state, isinstance(action, do.Climb))
        case do.Cross():
            return _crossing(rules, state, action.zone)
        case do.Sweep():
            if (
                not rules.sweep
                or MISSIONS[state.mission].quarry is None
                or conditions.next_zone(state) != state.zone
            ):
                return Illegal("P5", "This is not the mission's next zone to sweep")
            return _lack(rules, state, "P5", {SPOT: rules.flight.sweep_dice})
        case do.Spot() | do.Aim() | do.Bomb():
            return _attack(rules, state, action)
        case do.FindWay():
            if not conditions.rain_to_clear(rules, state):
                return Illegal("C4", "There is no rain to find a way through")
            return _lack(rules, state, "C4", {NAVIGATION: action.dice})
        case do.Restart():
            if not (oil := state.card(deck.OIL)) or oil.branch not in conditions.STALLS:
                return Illegal("C13", "There is no stall or fire to roll against")
            return _lack(rules, state, "C13", {PILOT: action.dice})
        case do.Nurse():
            if action.fault not in conditions.NURSED or not (fault := state.card(action.fault)) or fault.done:
                return Illegal("C11", "No such fault is waiting to be paid")
            return _lack(
                rules, state, f"C{action.fault}", {PILOT: conditions.nursing_dice(rules, action.fault)}
            )
        case do.Improvise() | do.Repair() | do.Reckon():
            return _spare_dice(rules, state, action)
        case do.Land() if not conditions.may_land(rules, state):
            first = rules.flight.first_landing_turn
            return Illegal("P14", f"Landing is from Home waters, and not before turn {first}")
        case do.Lewis():
            return _lack(rules, state, "P21", {SHOOT: action.dice})
    return None


def _in_cloud(rules: Rules, state: State, kind: int) -> Illegal | None:
    ceiling = conditions.ceiling(rules, state, kind)
    if ceiling is None or state.feet < ceiling:
        return None
    return Illegal(
        "C3", f"In this cloud, {KINDS[kind].capitalize()} dice can be used only below {ceiling:,} ft"
    )


def _lack(rules: Rules, state: State, rule: str, cost: dict[int, int]) -> Illegal | None:
    short = 0
    for kind, count in cost.items():
        if count and (cloud := _in_cloud(rules, state, kind)):
            return cloud
        short += max(0, count - state.held[kind])
    if short <= state.held[WILD]:
        return None
    kinds = " or ".join(KINDS[kind].capitalize() for kind, count in cost.items() if count > state.held[kind])
    return Illegal(
        rule, f"You are {counted(short - state.held[WILD], f'{kinds} die', f'{kinds} dice')} short"
    )


def _height(rules: Rules, state: State, climbing: bool) -> Illegal | None:
    if state.feet == (HIGHEST if climbing else LOWEST):
        return Illegal("P6", f"It can fly no {'higher' if climbing else 'lower'} than {state.feet:,} ft")
    if state.trim == ("dive" if climbing else "climb"):
        return Illegal("P10", "A turn's changes of height are all the same way")
    if climbing and conditions.engines_out(rules, state):
        return Illegal("P17", "It cannot climb on one engine")
    return _lack(rules, state, "P10", {PILOT: rules.flight.height_dice})


def _crossing(rules: Rules, state: State, zone: str) -> Illegal | None:
    if zone not in ZONES[state.zone].borders:
        return Illegal("P11", f"That zone does not border {state.zone}")
    if left := conditions.rain_to_clear(rules, state):
        return Illegal(
            "C4", f"First find a way through the rain: {counted(left, 'success', 'successes')} to go"
        )
    navigation, pilot = conditions.crossing_cost(rules, state)
    return _lack(rules, state, "P11", {NAVIGATION: navigation, PILOT: pilot})


def _attack(rules: Rules, state: State, action: do.Spot | do.Aim | do.Bomb) -> Illegal | None:
    target = state.card(action.target) if action.target in deck.VESSELS else None
    if target is None:
        return Illegal("P13", "There is no such target in sight")
    spot, aim = conditions.needs(rules, state, target.number, state.feet)
    most_spot, most_aim = conditions.needs(rules, state, target.number, HIGHEST)
    if isinstance(action, do.Spot):
        return (
            Illegal("P13", "It is already spotted")
            if target.spot >= most_spot
            else _lack(rules, state, "P13", {SPOT: action.dice})
        )
    if conditions.destroyed(rules, state, "racks"):
        return Illegal("P17", "The bomb racks are destroyed")
    if not state.sticks:
        return Illegal("P1", "The bombs are all gone")
    if target.spot < spot:
        return Illegal("P13", f"Spot it first: {counted(spot - target.spot, 'success', 'successes')} to go")
    if isinstance(action, do.Aim):
        return (
            Illegal("P13", "The aim is already good")
            if target.aim >= most_aim
            else _lack(rules, state, "P13", {AIM: action.dice})
        )
    if target.aim < aim:
        return Illegal("P13", f"Aim first: {counted(aim - target.aim, 'success', 'successes')} to go")
    if action.dice > state.sticks:
        return Illegal(
            "P1", f"There {'is' if state.sticks == 1 else 'are'} only {counted(state.sticks, 'stick')} left"
        )
    return _lack(rules, state, "P13", {SHOOT: action.dice})


def _spare_dice(rules: Rules, state: State, action: do.Improvise | do.Repair | do.Reckon) -> Illegal | None:
    if isinstance(action, do.Improvise):
        rule = "P12"
        if not conditions.emergency(rules, state):
            return Illegal(rule, "This is not an emergency")
        if "navigation" in action.picked:
            return Illegal(rule, "Navigation dice are not rolled in an emergency")
    else:
        repair = isinstance(action, do.Repair)
        rule = "F2" if repair else "F3"
        if not (rules.mercy.repairs if repair else rules.mercy.dead_reckoning):
            return Illegal("P9", "That order belongs to the forgiving preset")
        if not set(action.picked) <= set(SPARE_KINDS):
            return Illegal(rule, "Only Spot, Aim and Shoot dice will do")
        if isinstance(action, do.Repair):
            if not (fault := state.card(action.fault)) or not conditions.repairable(fault):
                return Illegal(rule, "No such fault can be repaired")
        elif len(action.picked) != rules.mercy.reckoning_dice:
            return Illegal(rule, f"That takes exactly {counted(rules.mercy.reckoning_dice, 'die', 'dice')}")
    for name in dict.fromkeys(action.picked):
        kind = KINDS.index(name)
        if action.picked.count(name) > state.held[kind]:
            return Illegal(rule, f"You do not hold that many {name.capitalize()} dice")
        if cloud := _in_cloud(rules, state, kind):
            return cloud
    return None


def spare(rules: Rules, state: State) -> tuple[Kind, ...]:
    """The Spot, Aim and Shoot dice that can be used, those of the most plentiful kind first."""
    usable = [name for name in SPARE_KINDS if not _in_cloud(rules, state, KINDS.index(name))]
    ranked = sorted((-rank, name) for name in usable for rank in range(state.held[KINDS.index(name)]))
    return tuple(name for _, name in ranked)


def candidates(rules: Rules, state: State) -> Iterator[do.Action]:
    """Every order worth trying. `refusal` has the last word."""

    def counts(kind: int) -> range:
        return range(1, min(MOST_OFFERED, state.held[kind] + state.held[WILD]) + 1)

    if state.phase == "briefing":
        yield do.TakeOff()
        yield do.Scrub()
    elif state.phase == "defence":
        yield do.Brace()
        yield from map(do.Lewis, counts(SHOOT))
    elif state.phase == "orders":
        yield from (do.EndTurn(), do.Climb(), do.Dive(), do.Sweep(), do.Land())
        if not _crossing(rules, state, ZONES[state.zone].borders[0]):
            yield from map(do.Cross, ZONES[state.zone].borders)
        for target in state.targets:
            for order, kind in ((do.Spot, SPOT), (do.Aim, AIM), (do.Bomb, SHOOT)):
                if not _attack(rules, state, order(target.number, 1)):
                    yield from (order(target.number, count) for count in counts(kind)[:6])
        if conditions.rain_to_clear(rules, state):
            yield from map(do.FindWay, counts(NAVIGATION))
        for fault in conditions.faults(state):
            if fault.number == deck.OIL:
                yield from map(do.Restart, counts(PILOT))
            else:
                yield do.Nurse(fault.number)
        if conditions.emergency(rules, state) or rules.mercy.dead_reckoning:
            yield from _spare_candidates(rules, state)


def _spare_candidates(rules: Rules, state: State) -> Iterator[do.Action]:
    dice = spare(rules, state)
    yield do.Reckon(dice[: rules.mercy.reckoning_dice] or SPARE_KINDS)
    by_kind = [(name,) * state.held[KINDS.index(name)] for name in (*SPARE_KINDS, "pilot")]
    picks = [
        pick for pick in dict.fromkeys([dice, dice[:1], dice[:2], dice[:3], *by_kind, ("pilot",)]) if pick
    ]
    yield from map(do.Improvise, picks)
    for fault in conditions.faults(state):
        yield from (do.Repair(fault.number, pick) for pick in picks[:4])
