"""An order as it is offered: its name, its cost item by item, and its exact odds."""

from fractions import Fraction

from msgspec.structs import replace

from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Chance, Choice, chance
from wingroot.games.patrol.analysis import odds, way_home
from wingroot.games.patrol.analysis.estimates import planned_route
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import AIM, KINDS, NAVIGATION, PILOT, SHOOT, SPOT, STEP, Card, State
from wingroot.games.patrol.model.zones import BIGHT, HOME, route
from wingroot.games.patrol.rules import conditions, legality
from wingroot.games.patrol.ui.words import (
    faces_from,
    signed,
)

Words = tuple[str, str, tuple[Chance, ...]]

ARCHIE_FIRST = (
    " Archie, the anti-aircraft fire, comes first: the bombs' odds are for a run that gets through."
)


def _archie_odds(rules: Rules, guns: int | None) -> tuple[Chance, ...]:
    hit = odds.archie_hits(rules, guns)
    return (chance("Archie hits", hit),) if hit else ()


def _runway_odds(rules: Rules, modifier: int) -> tuple[Chance, ...]:
    results = odds.runway(rules, modifier)
    safe, repair = results.get("safe", Fraction(0)), results.get("repair", Fraction(0))
    shares = (("safe", safe), ("a day's repair", repair), ("wrecked", 1 - safe - repair))
    return tuple(chance(*each) for each in shares if each[1])


def _towards(rules: Rules, goal: str, needed: int, count: int, lewis: bool = False) -> tuple[Chance, ...]:
    """The chance of finishing the job and, where it takes several successes, of at least starting it."""

    def getting(successes: int) -> Fraction:
        if lewis:
            return odds.lewis_hits(rules, successes, count)
        return odds.at_least(successes, count, rules.command.success)

    chances = [chance(goal, getting(max(1, needed)))] if count >= needed else []
    if needed > 1:
        chances.append(chance(f"to get at least 1 of the {needed} needed", getting(1)))
    return tuple(chances)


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
    label, detail, chances = _words(rules, state, action, allowed=refused is None)
    if refused:
        return Choice(label, action, detail if isinstance(action, do.Cross) else "", why_not=str(refused))
    return Choice(label, action, detail, chances)


def _words(rules: Rules, state: State, action: do.Action, allowed: bool) -> Words:
    match action:
        case do.TakeOff():
            modifier = rules.weather.take_off[state.weather - 2]
            return (
                "Take off",
                f"2d6 {signed(modifier)} for the weather (P4)." if modifier else "",
                _runway_odds(rules, modifier),
            )
        case do.Scrub():
            return "Scrub the mission", "Nothing gained, and nothing lost (P3).", ()
        case do.Land():
            items = conditions.landing_items(rules, state)
            roll = ", ".join(["2d6", *(f"{signed(amount)} {what}" for amount, what in items)])
            unfinished = " The mission is not done." if conditions.next_zone(state) else ""
            return "Land at Redcar", f"{roll} (P4).{unfinished}", _runway_odds(rules, conditions.total(items))
        case do.Climb() | do.Dive():
            up = isinstance(action, do.Climb)
            after = replace(state, trim="climb" if up else "dive")
            crossing = (
                f"Crossing this turn then costs {conditions.crossing_cost(rules, after)[0]} Navigation (P11)."
            )
            to = f" to {state.feet + (STEP if up else -STEP):,} ft" if allowed else ""
            cost = _dice(state, PILOT, rules.flight.height_dice)
            return ("Climb" if up else "Dive") + to, f"{cost}. {crossing}", ()
        case do.Cross():
            navigation, pilot = conditions.crossing_cost(rules, state)
            items = conditions.navigation_items(rules, state)
            cost = f"{navigation} Navigation" + (
                f" ({itemised(items)})" if len(items) > 1 or items[0][1] else ""
            )
            if state.course_found:
                cost = "No Navigation (the course is found)"
            cost += f" and {pilot} Pilot" if pilot else ""
            detail = f"{cost}. {_turn_end_words(rules, state, action.zone)}"
            verb = "Turn for home: cross" if _turning_back(state, action.zone) else "Cross"
            archie = _archie_odds(rules, None) if action.zone == BIGHT else ()
            return f"{verb} to {action.zone}", detail, archie
        case do.EndTurn():
            return "End the turn", _turn_end_words(rules, state), ()
        case do.Sweep():
            return f"Sweep {state.zone}", f"Pay {_dice(state, SPOT, rules.flight.sweep_dice)} (P5).", ()
        case do.Spot() | do.Aim() | do.Bomb():
            return _attack(rules, state, action, allowed)
        case do.FindWay():
            chances = _towards(rules, "through", conditions.rain_to_clear(rules, state), action.dice)
            return (
                "Find a way through the rain",
                f"Roll {_dice(state, NAVIGATION, action.dice)}.",
                chances,
            )
        case do.Restart():
            oil = state.card(deck.OIL) or Card(deck.OIL)
            chances = _towards(rules, "cleared", conditions.restart_needs(rules, oil), action.dice)
            label = "Dive the fire out" if oil.branch == "fire" else "Restart the engine"
            return label, f"Roll {_dice(state, PILOT, action.dice)}.", chances
        case do.Nurse():
            label = "Clear the birdstrike" if action.fault == deck.GULLS else "Nurse the engine"
            return label, f"Pay {_dice(state, PILOT, conditions.nursing_dice(rules, action.fault))}.", ()
        case do.Improvise():
            return _emergency_roll(rules, state, action)
        case do.Repair():
            chances = (chance("mended", odds.at_least(1, len(action.picked), rules.mercy.repair_face)),)
            what = "oil leak" if action.fault == deck.OIL else "engine"
            return (
                f"Mend the {what}",
                f"Roll {_picked(action.picked)}, needing a {faces_from(rules.mercy.repair_face)} (F2).",
                chances,
            )
        case do.Reckon():
            return "Dead reckoning", f"Pay {_picked(action.picked)} for a Navigation die (F3).", ()
        case do.Lewis():
            hits = rules.rumpler.hits - (state.card(deck.RUMPLER) or Card(deck.RUMPLER)).successes
            gamble = _towards(rules, "shot down", hits, action.dice, lewis=True)
            if allowed and not state.jamming:
                gamble += (chance("to jam the gun", odds.lewis_jams(rules, hits, action.dice)),)
            return "Fire the Lewis gun", f"Roll {_dice(state, SHOOT, action.dice)}.", gamble
        case do.Brace():
            guns = rules.rumpler.dice[state.approach - 1] if state.approach else 0
            return (
                "Hold on",
                "Keep your dice, and take its fire (P20).",
                (chance("to be hit", odds.rumpler_hits(rules, guns)),),
            )


def _emergency_roll(rules: Rules, state: State, action: do.Improvise) -> Words:
    count, least = len(action.picked), rules.command.success
    roll = f"Roll {_picked(action.picked)}"
    if not rules.emergency_roll_crosses:
        detail = f"{roll}: each {faces_from(least)} is a Navigation die (P12)."
        if "navigation" in action.picked:
            detail += " A Navigation die can at best win itself back."
        gains = [chance(f"to gain {n} or more", odds.at_least(n, count, least)) for n in (1, 2) if n <= count]
        return "Emergency roll", detail, tuple(gains)
    detail = f"{roll}: one {faces_from(least)} pays the Navigation dice of a crossing this turn (P12)."
    if barred := legality.after_finding_course(rules, state, action.picked):
        detail += f" That alone will not get you across. {barred}"
    return "Emergency roll", detail, (chance("to find a course", odds.at_least(1, count, least)),)


def _turning_back(state: State, zone: str) -> bool:
    return route(state.zone, HOME)[:1] == (zone,) != planned_route(state)[1:2]


def _attack(rules: Rules, state: State, action: do.Spot | do.Aim | do.Bomb, allowed: bool) -> Words:
    name, card = deck.VESSELS.get(action.target, "target"), state.card(action.target) or Card(action.target)
    spot, aim = conditions.needs(rules, state, card.number, state.feet)
    if isinstance(action, do.Spot):
        chances = _towards(rules, "spotted", spot - card.spot, action.dice)
        return f"Spot the {name}", f"Roll {_dice(state, SPOT, action.dice)}.", chances
    if isinstance(action, do.Aim):
        chances = _towards(rules, "on aim", aim - card.aim, action.dice)
        return f"Aim at the {name}", f"Roll {_dice(state, AIM, action.dice)}.", chances
    label, left = f"Bomb the {name}", f"{action.dice} of {counted(state.sticks, 'stick')}"
    if not allowed:
        return label, "", ()
    harms = odds.bombing(rules, card.number, action.dice, card.number in state.damaged)
    bombs = tuple(chance(*harm) for harm in harms)
    archie = _archie_odds(rules, conditions.archie_dice(rules, card.number, state.feet))
    return (
        label,
        f"Drop {left}, with {_dice(state, SHOOT, action.dice)}." + (ARCHIE_FIRST if archie else ""),
        bombs + archie,
    )


def _turn_end_words(rules: Rules, state: State, crossing_to: str | None = None) -> str:
    """What the end of the turn will bring."""
    cards = conditions.faults(state) if crossing_to else state.cards
    fall, gallons = way_home.fall(rules, state), conditions.burn(rules, cards)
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
