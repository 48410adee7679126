"""What the player is asked: the orders worth showing, most pressing first, and a line of guidance."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import counted, sentence_case
from wingroot.engine.presenter import Choice, Question
from wingroot.games.patrol.analysis import way_home
from wingroot.games.patrol.analysis.estimates import likely_turns, planned_route
from wingroot.games.patrol.bots import evaluation
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import (
    AIM,
    AREAS,
    KINDS,
    NAVIGATION,
    PILOT,
    POSTS,
    SHOOT,
    SPOT,
    WILD,
    Card,
    Kind,
    State,
)
from wingroot.games.patrol.model.zones import BIGHT, HOME, ZONES, route
from wingroot.games.patrol.rules import conditions, legality
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.rules.rumpler import APPROACHES
from wingroot.games.patrol.ui.board import captions
from wingroot.games.patrol.ui.choices import offer
from wingroot.games.patrol.ui.words import (
    area_name,
    spelled,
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


def _under_cloud(rules: Rules, state: State) -> bool:
    navigating = not state.course_found or conditions.rain_to_clear(rules, state) > 0
    return navigating and NAVIGATION in conditions.clouded(rules, state) and len(planned_route(state)) > 1


def _short_of_fuel(rules: Rules, state: State) -> bool:
    """For the rest of the mission and the way home, with a turn to spare."""
    turns = round(likely_turns(rules, state, len(planned_route(state)) - 1))
    return state.fuel <= (turns + 1) * conditions.burn(rules, conditions.faults(state))


def _troubles(rules: Rules, state: State) -> list[Card]:
    return [fault for fault in conditions.faults(state) if conditions.drop_due(rules, fault) != 0]


def _scouting(state: State) -> bool:
    return state.zone == conditions.next_zone(state) == BIGHT


def _worth_attacking(rules: Rules, state: State) -> list[Card]:
    return [target for target in state.targets if evaluation.worth(rules, state, target.number) > 0]


def _remedies(rules: Rules, state: State, picked: tuple[Kind, ...]) -> Iterator[do.Action]:
    spare = picked or legality.spare(rules, state)
    for fault in conditions.faults(state):
        if conditions.drop_due(rules, fault) != 0:
            yield (
                do.Restart(_count(state, PILOT, picked))
                if fault.number == deck.OIL
                else do.Nurse(fault.number)
            )
        if rules.mercy.repairs and conditions.repairable(fault) and spare:
            yield do.Repair(fault.number, spare)


def _attacks(rules: Rules, state: State, picked: tuple[Kind, ...]) -> Iterator[do.Action]:
    for target in _worth_attacking(rules, state):
        spot, aim = conditions.needs(rules, state, target.number, state.feet)
        if target.spot < spot:
            yield do.Spot(target.number, _count(state, SPOT, picked))
        elif target.aim < aim:
            yield do.Aim(target.number, _count(state, AIM, picked))
        else:
            yield do.Bomb(target.number, _count(state, SHOOT, picked, state.sticks))


def _conversions(rules: Rules, state: State, picked: tuple[Kind, ...]) -> Iterator[do.Action]:
    """Other dice turned into Navigation dice. A Wild is one already, so it is rolled only if it is picked."""
    spare = picked or legality.spare(rules, state)
    pilots = state.held[PILOT]
    beyond_crossing = pilots - conditions.crossing_cost(rules, state)[1]
    rolled = spare or (KINDS[PILOT],) * (beyond_crossing if beyond_crossing > 0 else pilots)
    if rules.emergency_roll_crosses and not spare and beyond_crossing <= 0:
        rolled = (KINDS[NAVIGATION],) * state.held[NAVIGATION] or rolled
    if rolled and not legality.against_emergency_rolls(rules, state):
        yield do.Improvise(rolled)
    if rules.mercy.dead_reckoning and len(spare) >= rules.mercy.reckoning_dice:
        yield do.Reckon(spare[: rules.mercy.reckoning_dice])


def _wasted(rules: Rules, state: State, order: do.Action) -> bool:
    """A course that is found lasts only for this turn, so it is no use without the rest of the crossing."""
    if not (rules.emergency_roll_crosses and isinstance(order, do.Improvise)):
        return False
    return legality.after_finding_course(rules, state, order.picked) is not None


def _orders(rules: Rules, state: State, picked: tuple[Kind, ...]) -> Iterator[do.Action]:
    """An order may come more than once, and its first place counts."""
    if state.phase == "briefing":
        yield do.TakeOff()
        if state.weather in rules.weather.delays:
            yield do.Scrub()
        return
    if state.phase == "defence":
        # In an emergency the Wilds are wanted for getting home.
        if conditions.emergency(rules, state) and not (state.held[SHOOT] or picked):
            yield do.Brace()
        yield from (do.Lewis(_count(state, SHOOT, picked)), do.Brace())
        return
    goal, short = conditions.next_zone(state), _short_of_fuel(rules, state)
    landing = [do.Land()] if conditions.may_land(rules, state) else []
    # One die at a time leaves the most for the crossing.
    way = do.FindWay(1 if short and not picked else _count(state, NAVIGATION, picked))
    rain = [way] if conditions.rain_to_clear(rules, state) else []
    if short or (goal is None and _troubles(rules, state)):
        yield from landing
    yield from _remedies(rules, state, picked)
    if _under_cloud(rules, state):
        yield do.Dive()
    if state.zone == goal:
        yield do.Spot(deck.SHIPPING, _count(state, SPOT, picked)) if _scouting(state) else do.Sweep()
    if short and state.zone != HOME:
        yield from rain
        yield do.Cross(route(state.zone, HOME)[0])
        navigation, pilots = conditions.crossing_cost(rules, state)
        if state.held[NAVIGATION] < navigation and (
            legality.spare(rules, state) or state.held[PILOT] > pilots
        ):
            yield from (
                each for each in _conversions(rules, state, picked) if not _wasted(rules, state, each)
            )
    if short:
        yield do.EndTurn()
    yield from _attacks(rules, state, picked)
    yield from landing if goal is None else ()
    yield from rain
    if any(target.aim for target in _worth_attacking(rules, state)):
        yield do.EndTurn()  # crossing would throw the aim away
    yield from map(do.Cross, planned_route(state)[1:2] if state.zone != goal else ())
    yield from (do.EndTurn(), do.Climb(), do.Dive())
    yield from _conversions(rules, state, picked)
    yield from landing
    yield from map(do.Cross, ZONES[state.zone].borders)


def choices(game: Patrol, state: State, picking: Picking) -> tuple[Choice, ...]:
    """Rolls use the dice that the player has picked, where those will do."""
    if state.outcome:
        raise BadInput("The flight is over.")
    orders = list(_orders(game.rules, state, picking.picked))
    first = next(each for each in orders if not legality.refusal(game.rules, state, each))
    if (safest := way_home.safest(game, state, first, way_home.lifelines(game.rules, state))) != first:
        orders.insert(0, safest)
    orders += filter(None, [picking.also])
    return tuple(offer(game.rules, state, each) for each in dict.fromkeys(orders))


def ask(game: Patrol, state: State) -> Question:
    offered = choices(game, state, Picking())
    first = next(each.action for each in offered if not each.why_not)
    text = _warning(game.rules, state, first) or _what_next(game.rules, state, first)
    return Question(text, offered, TYPED)


def _warning(rules: Rules, state: State, first: do.Action) -> str:
    """Trouble with the engines or the fuel, and what the first order does about it."""
    if state.phase != "orders":
        return ""
    goal, short = conditions.next_zone(state), _short_of_fuel(rules, state)
    if isinstance(first, do.Land):
        if goal is None:
            return ""
        if short:
            return "There is too little fuel to count on finishing the mission. Land while you can (P14)."
        return "She may not last another turn. Land while you can (P14)."
    if _troubles(rules, state):
        if isinstance(first, do.Climb):
            return "Engine trouble! Climb, so that there is height to fall (P9)."
        if isinstance(first, do.Nurse | do.Restart | do.Repair):
            return "Engine trouble! See to it before the turn ends (P9)."
        if isinstance(first, do.Spot) and way_home.founders(rules, state) and state.card(deck.TAIL_WIND):
            return "Engine trouble! In this tail wind, spotting a target wins a Wild to deal with it (C16)."
        if way_home.founders(rules, state):
            return "Engine trouble will put you in the sea as this turn ends (P18)."
        return "Engine trouble! It will take effect as the turn ends (P9)."
    if not short or state.zone == HOME or isinstance(first, do.Sweep | do.Spot):
        return ""
    match first:
        case do.Cross():
            return "Fuel is getting short. Make for home (P14)."
        case do.Improvise() if rules.emergency_roll_crosses:
            return "Fuel is getting short. Roll dice to find a course, and cross for home (P12)."
        case do.Improvise() | do.Reckon():
            return "Fuel is getting short. Turn other dice into Navigation dice, to cross for home (P12)."
        case do.Dive():
            return "Fuel is getting short. Dive, to help you cross for home (P11)."
        case do.FindWay():
            return "Fuel is getting short, and rain bars the way home (C4)."
    return "Fuel is getting short. Keep your dice for the way home (P11)."


def _what_next(rules: Rules, state: State, first: do.Action) -> str:
    if state.phase == "briefing":
        if state.weather in rules.weather.delays:
            return "The weather is foul. Fly, or scrub?"
        return "You have your orders. Take off when ready."
    if state.phase == "defence":
        attack = APPROACHES[state.approach]
        return (
            f"The Rumpler comes in {attack.words}. Does {state.man(attack.nearest[0]).name} open fire? (P21)"
        )
    goal, onward = conditions.next_zone(state), planned_route(state)[1:2]
    if state.zone == HOME and goal is None:
        return "Redcar is in sight. Land when ready (P14)."
    if state.zone == HOME and _short_of_fuel(rules, state):
        first_turn = rules.flight.first_landing_turn
        when = "next turn" if state.turn + 1 >= first_turn else f"from turn {first_turn}"
        return f"There is too little fuel to count on finishing the mission. You may land {when} (P14)."
    if _under_cloud(rules, state):
        ceiling = conditions.ceiling(rules, state, NAVIGATION)
        return f"You cannot navigate in this cloud. Dive below {ceiling:,} ft (C3)."
    if _scouting(state):
        scouts = spelled(rules.bight.spot, "Spot success scouts", "Spot successes scout")
        return f"This is the Bight. {sentence_case(scouts)} the shipping (P19)."
    match first:
        case do.Sweep():
            return f"Sweep {goal} with Spot dice (P5)."
        case do.Bomb():
            return "You are on the run. Each stick that you drop takes a Shoot die (P13)."
        case do.Aim():
            return "The target is in sight. Roll Aim dice to line up on it (P13), or leave it and fly on."
        case do.Spot():
            return "A target! Spot it, aim, then bomb (P13), or leave it and fly on."
    if state.zone == goal:
        return f"Gather {rules.flight.sweep_dice} usable Spot dice to sweep {goal} (P5)."
    lead = "" if goal else "The job is done. "
    if isinstance(first, do.Cross):
        return f"{lead}You have the dice to cross to {first.zone} (P11)."
    if isinstance(first, do.EndTurn) and any(target.aim for target in _worth_attacking(rules, state)):
        return "You lack the dice to press the attack. Wait a turn for more, or cross and give it up (P13)."
    if conditions.rain_to_clear(rules, state):
        return f"{lead}Rain bars the way: roll Navigation dice to get through it (C4)."
    more = spelled(rules.command.dice, "more", "more")
    return f"{lead}Not enough dice yet to cross to {onward[0]}. End the turn to roll {more} (P7)."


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


def situation(game: Patrol, state: State) -> list[str]:
    seen = captions(game, state)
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
