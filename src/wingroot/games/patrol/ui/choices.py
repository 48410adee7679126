"""An order as it is offered: its name, its cost item by item, and its exact odds."""

from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from wingroot.common.words import counted, listed
from wingroot.engine.odds import chance_of, distribution
from wingroot.engine.presenter import Chance, Choice, chance
from wingroot.games.patrol.analysis import way_home
from wingroot.games.patrol.analysis.estimates import planned_route
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import AIM, KINDS, NAVIGATION, PILOT, SHOOT, SPOT, STEP, Card, State
from wingroot.games.patrol.model.zones import BIGHT, HOME, route
from wingroot.games.patrol.rules import conditions, legality, rolls
from wingroot.games.patrol.rules.game import REPAIR_FACE
from wingroot.games.patrol.rules.rumpler import APPROACHES
from wingroot.games.patrol.ui.log import signed

Words = tuple[str, str, tuple[Chance, ...]]

ARCHIE_FIRST = (
    " Archie, the anti-aircraft fire, comes first: the bombs' odds are for a run that gets through."
)


@lru_cache(maxsize=1024)
def at_least(needed: int, count: int, least: int = 5) -> Fraction:
    return chance_of(lambda dice: rolls.for_successes("", count, dice, least).successes >= needed)


@lru_cache(maxsize=64)
def _bomb_odds(rules: Rules, target: int, sticks: int, damaged: bool) -> tuple[Chance, ...]:
    if target == deck.SHIPPING:
        results = distribution(lambda dice: rolls.bight_run(rules, sticks, dice)[1])
        return tuple(
            chance(name, results[name]) for name in reversed(rolls.BIGHT_RESULTS[1:]) if name in results
        )
    results = distribution(lambda dice: rolls.bomb_run(sticks, damaged, dice)[1])
    return tuple(chance(name, results[name]) for name in ("sunk", "damaged") if name in results)


@lru_cache(maxsize=64)
def _archie_odds(rules: Rules, guns: int | None) -> tuple[Chance, ...]:
    hit = chance_of(lambda dice: rolls.archie(rules, guns, dice)[1].successes > 0)
    return (chance("Archie hits", hit),) if hit else ()


@lru_cache(maxsize=64)
def _jam_chance(count: int, needed: int) -> Fraction:
    return chance_of(lambda dice: rolls.lewis(count, needed, dice).jams)


def _runway_odds(modifier: int) -> tuple[Chance, ...]:
    results = distribution(lambda dice: rolls.runway(modifier, False, dice).result)
    safe, repair = (results.get(name, Fraction(0)) for name in ("safe", "repair"))
    shares = (("safe", safe), ("a day's repair", repair), ("wrecked", 1 - safe - repair))
    return tuple(chance(*each) for each in shares if each[1])


def _towards(goal: str, needed: int, count: int) -> tuple[Chance, ...]:
    """The chance of finishing the job and, where it takes several successes, of at least starting it."""
    whole = (chance(goal, at_least(max(1, needed), count)),) if count >= needed else ()
    return (
        (*whole, chance(f"to get at least 1 of the {needed} needed", at_least(1, count)))
        if needed > 1
        else whole
    )


def itemised(items: conditions.Items) -> str:
    """As in "3, +2 nose wind, +1 crosswinds"."""
    (base, why), *more = items
    return ", ".join([f"{base} {why}".strip(), *(f"{signed(amount)} {what}" for amount, what in more)])


def _dice(state: State, kind: int, count: int) -> str:
    name, wilds = KINDS[kind].capitalize(), count - state.held[kind]
    standing_in = f" ({counted(wilds, 'Wild')} standing in)" if 0 < wilds <= state.held[-1] else ""
    return counted(count, f"{name} die", f"{name} dice") + standing_in


def _picked(picked: tuple[str, ...]) -> str:
    return listed([f"{picked.count(name)} {name.capitalize()}" for name in dict.fromkeys(picked)])


def offer(rules: Rules, state: State, action: do.Action) -> Choice:
    """A refused order keeps its action here, so that the table can show it in its place."""
    refused = legality.refusal(rules, state, action)
    label, detail, odds = _words(rules, state, action, allowed=refused is None)
    if refused:
        return Choice(label, action, detail if isinstance(action, do.Cross) else "", why_not=str(refused))
    return Choice(label, action, detail, odds)


def _words(rules: Rules, state: State, action: do.Action, allowed: bool) -> Words:
    match action:
        case do.TakeOff():
            modifier = rules.weather.take_off[state.weather - 2]
            return (
                "Take off",
                f"2d6 {signed(modifier)} for the weather (P4)." if modifier else "",
                _runway_odds(modifier),
            )
        case do.Scrub():
            return "Scrub the mission", "Nothing gained, and nothing lost (P3).", ()
        case do.Land():
            items = conditions.landing_items(rules, state)
            roll = ", ".join(["2d6", *(f"{signed(amount)} {what}" for amount, what in items)])
            unfinished = " The mission is not done." if conditions.next_zone(state) else ""
            return "Land at Redcar", f"{roll} (P4).{unfinished}", _runway_odds(conditions.total(items))
        case do.Climb() | do.Dive():
            up = isinstance(action, do.Climb)
            after = replace(state, trim="climb" if up else "dive")
            crossing = (
                f"Crossing this turn then costs {conditions.crossing_cost(rules, after)[0]} Navigation (P11)."
            )
            to = f" to {state.feet + (STEP if up else -STEP):,} ft" if allowed else ""
            return ("Climb" if up else "Dive") + to, f"{_dice(state, PILOT, 1)}. {crossing}", ()
        case do.Cross():
            navigation, pilot = conditions.crossing_cost(rules, state)
            items = conditions.navigation_items(rules, state)
            cost = f"{navigation} Navigation" + (
                f" ({itemised(items)})" if len(items) > 1 or items[0][1] else ""
            )
            detail = f"{cost}{f' and {pilot} Pilot' if pilot else ''}. {_upshot(rules, state, action.zone)}"
            return (
                (
                    f"{'Turn for home: cross' if _turning_back(state, action.zone) else 'Cross'} to"
                    f" {action.zone}"
                ),
                detail,
                _archie_odds(rules, None) if action.zone == BIGHT else (),
            )
        case do.EndTurn():
            return "End the turn", _upshot(rules, state), ()
        case do.Sweep():
            return f"Sweep {state.zone}", f"Pay {_dice(state, SPOT, rules.flight.sweep_dice)} (P5).", ()
        case do.Spot() | do.Aim() | do.Bomb():
            return _attack(rules, state, action, allowed)
        case do.FindWay():
            odds = _towards("through", conditions.rain_to_clear(rules, state), action.dice)
            return (
                "Find a way through the rain",
                f"Roll {_dice(state, NAVIGATION, action.dice)}.",
                odds,
            )
        case do.Restart():
            oil = state.card(deck.OIL) or Card(deck.OIL)
            odds = _towards("cleared", conditions.RESTARTS.get(oil.branch, 1) - oil.successes, action.dice)
            label = "Dive the fire out" if oil.branch == "fire" else "Restart the engine"
            return label, f"Roll {_dice(state, PILOT, action.dice)}.", odds
        case do.Nurse():
            label = "Clear the birdstrike" if action.fault == deck.GULLS else "Nurse the engine"
            return label, f"Pay {_dice(state, PILOT, conditions.NURSING.get(action.fault, 1))}.", ()
        case do.Improvise():
            count = len(action.picked)
            gains = tuple(chance(f"to gain {n} or more", at_least(n, count)) for n in (1, 2) if n <= count)
            return (
                "Emergency roll",
                f"Roll {_picked(action.picked)}: each 5 or 6 is a Navigation die (P12).",
                gains,
            )
        case do.Repair():
            odds = (chance("mended", at_least(1, len(action.picked), REPAIR_FACE)),)
            what = "oil leak" if action.fault == deck.OIL else "engine"
            return (
                f"Mend the {what}",
                f"Roll {_picked(action.picked)}, needing a 6 (F2).",
                odds,
            )
        case do.Reckon():
            return "Dead reckoning", f"Pay {_picked(action.picked)} for a Navigation die (F3).", ()
        case do.Lewis():
            hits = rules.rumpler.hits - (state.card(deck.RUMPLER) or Card(deck.RUMPLER)).successes
            gamble = _towards("shot down", hits, action.dice)
            if allowed and not state.jamming:
                gamble += (chance("to jam the gun", _jam_chance(action.dice, hits)),)
            return "Fire the Lewis gun", f"Roll {_dice(state, SHOOT, action.dice)}.", gamble
        case do.Brace():
            guns = APPROACHES[state.approach].dice if state.approach else 0
            return (
                "Hold on",
                "Keep your dice, and take its fire (P20).",
                (chance("to be hit", at_least(1, guns)),),
            )


def _turning_back(state: State, zone: str) -> bool:
    return route(state.zone, HOME)[:1] == (zone,) != planned_route(state)[1:2]


def _attack(rules: Rules, state: State, action: do.Spot | do.Aim | do.Bomb, allowed: bool) -> Words:
    name, card = deck.VESSELS.get(action.target, "target"), state.card(action.target) or Card(action.target)
    spot, aim = conditions.needs(state, card.number, state.feet)
    if isinstance(action, do.Spot):
        odds = _towards("spotted", spot - card.spot, action.dice)
        return f"Spot the {name}", f"Roll {_dice(state, SPOT, action.dice)}.", odds
    if isinstance(action, do.Aim):
        odds = _towards("on aim", aim - card.aim, action.dice)
        return f"Aim at the {name}", f"Roll {_dice(state, AIM, action.dice)}.", odds
    label, left = f"Bomb the {name}", f"{action.dice} of {counted(state.sticks, 'stick')}"
    if not allowed:
        return label, "", ()
    bombs = _bomb_odds(rules, card.number, action.dice, card.number in state.damaged)
    archie = _archie_odds(rules, conditions.archie_dice(card.number, state.feet))
    return (
        label,
        f"Drop {left}, with {_dice(state, SHOOT, action.dice)}." + ARCHIE_FIRST * bool(archie),
        bombs + archie,
    )


def _upshot(rules: Rules, state: State, crossing_to: str | None = None) -> str:
    """What the end of the turn will bring."""
    cards = conditions.faults(state) if crossing_to else state.cards
    fall, gallons = way_home.fall(state), conditions.burn(rules, cards)
    warnings = []
    if way_home.founders(rules, state):
        warnings.append("The fault will put you in the sea (P18)!")
    elif fall.seas:
        warnings.append("The fault will cost an engine (F1)!")
    elif fall.feet:
        warnings.append(f"You will drop {fall.feet:,} ft.")
    if any(card.number == deck.RUMPLER for card in cards):
        warnings.append("The Rumpler will attack.")
    if gallons >= state.fuel:
        left = ", the last: you will go in (P9)!"
    elif way_home.as_turn_ends(rules, state, crossing_to) == way_home.Hope.STRANDED:
        left = ", and leaves too little to get home!"
    else:
        left = "."
    return " ".join([*warnings, f"Burns {counted(gallons, 'gallon')}{left}"])
