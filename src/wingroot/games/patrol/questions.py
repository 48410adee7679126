"""What the player is asked: the orders worth showing, most pressing first, and a line of guidance."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from wingroot.core import names
from wingroot.core.errors import BadInput
from wingroot.core.telling import Choice, Question
from wingroot.core.words import counted
from wingroot.games.patrol import actions as do
from wingroot.games.patrol import conditions, deck, legality
from wingroot.games.patrol.chart import BIGHT, HOME, ZONES, route
from wingroot.games.patrol.game import Patrol
from wingroot.games.patrol.narration import area_name
from wingroot.games.patrol.offers import offer
from wingroot.games.patrol.outlook import likely_fuel_home, outlook, planned_route
from wingroot.games.patrol.rules import Rules
from wingroot.games.patrol.rumpler import APPROACHES
from wingroot.games.patrol.state import (
    AIM,
    AREAS,
    KINDS,
    NAVIGATION,
    PILOT,
    POSTS,
    SHOOT,
    SPOT,
    WILD,
    Kind,
    State,
)

ROLLED_WITH = {
    do.Spot: SPOT,
    do.Aim: AIM,
    do.Bomb: SHOOT,
    do.FindWay: NAVIGATION,
    do.Restart: PILOT,
    do.Lewis: SHOOT,
}
TYPED = 'Type a letter. For a roll, add how many dice ("c 2") or which ("c spot spot aim").'


class Picking(Struct, frozen=True):
    picked: tuple[Kind, ...] = ()
    also: do.Action | None = None
    """An order to price besides the usual ones, such as a hint's."""


def _count(state: State, kind: int, picked: tuple[Kind, ...], most: int = 200) -> int:
    """The plain dice that are picked, or else all of them, and any Wilds picked. With none, one Wild."""
    return min(most, (picked.count(KINDS[kind]) or state.held[kind]) + picked.count(KINDS[WILD])) or 1


def _under_cloud(state: State) -> bool:
    ceiling = conditions.ceiling(state, NAVIGATION)
    return bool(ceiling and state.feet > ceiling and len(planned_route(state)) > 1)


def _short_of_fuel(rules: Rules, state: State) -> bool:
    return state.zone != HOME and state.fuel <= likely_fuel_home(rules, state) + rules.flight.burn


def _orders(rules: Rules, state: State, picked: tuple[Kind, ...]) -> Iterator[do.Action]:
    if state.phase == "briefing":
        yield do.TakeOff()
        if state.weather in rules.weather.delays:
            yield do.Scrub()
        return
    if state.phase == "defence":
        yield from (do.Lewis(_count(state, SHOOT, picked)), do.Brace())
        return
    spare = picked or legality.spare(state)
    for fault in conditions.faults(state):
        if conditions.unanswered(fault) != 0:
            yield (
                do.Restart(_count(state, PILOT, picked))
                if fault.number == deck.OIL
                else do.Nurse(fault.number)
            )
        if rules.mercy.repairs and conditions.repairable(fault) and spare:
            yield do.Repair(fault.number, spare)
    goal = conditions.next_zone(state)
    if _under_cloud(state):
        yield do.Dive()
    homeward = [do.Cross(zone) for zone in route(state.zone, HOME)[:1]]
    yield from homeward if _short_of_fuel(rules, state) else ()
    if state.zone == goal and goal != BIGHT:
        yield do.Sweep()
    for target in state.targets:
        if not state.sticks and (target.number != deck.SHIPPING or state.scouted):
            continue
        spot, aim = conditions.needs(state, target.number, state.feet)
        if target.spot < spot:
            yield do.Spot(target.number, _count(state, SPOT, picked))
        elif target.aim < aim:
            yield do.Aim(target.number, _count(state, AIM, picked))
        else:
            yield do.Bomb(target.number, _count(state, SHOOT, picked, state.sticks))
    if conditions.rain_to_clear(rules, state):
        yield do.FindWay(_count(state, NAVIGATION, picked))
    landing = [do.Land()] * (state.zone == HOME and state.turn > 1)
    onward = planned_route(state)[1:2]
    yield from landing if goal is None else ()
    if state.sticks and any(target.aim for target in state.targets):
        yield do.EndTurn()  # crossing would throw the aim away
    yield from map(do.Cross, onward if state.zone != goal else ())
    yield do.EndTurn()
    yield from (do.Climb(), do.Dive())
    if conditions.emergency(rules, state) and spare:
        yield do.Improvise(spare)
    if rules.mercy.dead_reckoning and len(spare) >= legality.RECKONING_DICE:
        yield do.Reckon(spare[: legality.RECKONING_DICE])
    yield from landing
    yield from map(do.Cross, ZONES[state.zone].borders)


def choices(game: Patrol, state: State, picking: Picking) -> tuple[Choice, ...]:
    """Rolls use the dice that the player has picked, where those will do."""
    if state.outcome:
        raise BadInput("The flight is over.")
    orders = [*_orders(game.rules, state, picking.picked), *filter(None, [picking.also])]
    return tuple(offer(game.rules, state, each) for each in dict.fromkeys(orders))


def ask(game: Patrol, state: State) -> Question:
    offered = choices(game, state, Picking())
    return Question(_what_next(game.rules, state, offered), offered, TYPED)


def _what_next(rules: Rules, state: State, offered: tuple[Choice, ...]) -> str:
    if state.phase == "briefing":
        return (
            "The weather is foul. Fly, or scrub?"
            if len(offered) > 1
            else "You have your orders. Take off when ready."
        )
    if state.phase == "defence":
        attack = APPROACHES[state.approach]
        return (
            f"The Rumpler comes in {attack.words}. Does {state.man(attack.nearest[0]).name} open fire? (P21)"
        )
    can = {type(each.action) for each in offered if not each.why_not}
    goal, onward = conditions.next_zone(state), planned_route(state)[1:2]
    if any(conditions.unanswered(fault) != 0 for fault in conditions.faults(state)):
        return "Engine trouble! See to it with Pilot dice before the turn ends (P9)."
    if state.zone == HOME and goal is None:
        return "Redcar is in sight. Land when ready (P14)."
    if goal and _short_of_fuel(rules, state):
        return "Fuel is getting short. Think about turning for home (P14)."
    if _under_cloud(state):
        return (
            f"You cannot navigate in this cloud. Dive below {conditions.ceiling(state, NAVIGATION):,} ft"
            " (C3)."
        )
    if state.zone == goal == BIGHT:
        return "This is the Bight. One Spot success scouts the shipping (P19)."
    if state.zone == goal:
        return (
            f"Sweep {goal} with Spot dice (P5)."
            if do.Sweep in can
            else f"Gather {rules.flight.sweep_dice} usable Spot dice to sweep {goal} (P5)."
        )
    if do.Bomb in can:
        return "You are on the run. Each stick that you drop takes a Shoot die (P13)."
    if do.Aim in can:
        return "The target is in sight. Roll Aim dice to line up on it (P13), or leave it and fly on."
    if state.sticks and any(target.aim for target in state.targets):
        return "You lack the dice to press the attack. Wait a turn for more, or cross and give it up (P13)."
    if do.Spot in can:
        return "A target! Spot it, aim, then bomb (P13), or leave it and fly on."
    lead = "" if goal else "The job is done. "
    if do.Cross in can:
        return f"{lead}You have the dice to cross to {onward[0]} (P11)."
    if conditions.rain_to_clear(rules, state):
        return f"{lead}Rain bars the way: roll Navigation dice to get through it (C4)."
    return f"{lead}Not enough dice yet to cross to {onward[0]}. End the turn to roll five more (P7)."


def read(game: Patrol, state: State, typed: str) -> do.Action:
    """A choice's letter or name, and then how many dice or which."""
    words = typed.lower().split()
    count = (
        int(words.pop())
        if words and words[-1].isascii() and words[-1].isdigit() and len(words[-1]) < 3
        else 0
    )
    picked: list[Kind] = []
    while len(words) > 1 and words[-1] in KINDS:
        picked.append(KINDS[KINDS.index(words.pop())])
    offered = choices(game, state, Picking())
    name, open_to_you = " ".join(words), [each for each in offered if not each.why_not]
    if len(name) == 1 and 0 <= ord(name) - ord("a") < len(open_to_you):
        action = open_to_you[ord(name) - ord("a")].action
    else:
        by_label = {each.label: each.action for each in offered}
        action = by_label[names.match(name, list(by_label), "order")]
    if type(action) in ROLLED_WITH and (count or picked):
        action = replace(action, dice=count or len(picked))
    elif isinstance(action, do.Improvise | do.Repair | do.Reckon) and (count or picked):
        action = replace(action, picked=tuple(picked) or action.picked[:count])
    chosen: do.Action = action
    return chosen


def situation(rules: Rules, state: State) -> list[str]:
    seen = outlook(rules, state)
    crew = ", ".join(
        f"{man.name} ({post}{'' if man.health == 'fit' else ', ' + man.health})"
        for post, man in zip(POSTS, state.crew, strict=True)
    )
    if state.phase == "briefing":
        return [f"{seen.mission}.", f"{state.serial}: {crew}."]
    held = ", ".join(
        f"{count} {kind.capitalize()}" for kind, count in zip(KINDS, state.held, strict=True) if count
    )
    hits = ", ".join(
        f"{area_name(area)} {count}" for area, count in zip(AREAS, state.hits, strict=True) if count
    )
    return [
        f"{state.zone}, {state.feet:,} ft. Route: {' > '.join(seen.route)}.",
        (
            f"{state.fuel} gallons, for {counted(seen.turns_left, 'turn')}; about {seen.fuel_home} to get"
            f" home. {counted(state.sticks, 'stick')}."
        ),
        f"Crew: {crew}." + (f" Hits: {hits}." if hits else ""),
        *(f"{card.name}: {card.text}" for card in seen.cards if card.kind != "gone"),
        f"Dice: {held or 'none'}.",
    ]
