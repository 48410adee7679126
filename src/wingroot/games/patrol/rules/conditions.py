"""What the cards in play and the damage add up to: costs, needs and limits. Nothing here changes a flight."""

from math import ceil
from operator import attrgetter

from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import AIM, NAVIGATION, NO_HITS, SPOT, Area, Card, Post, State
from wingroot.games.patrol.model.zones import HOME

# Amounts with what each is for, so that a total can be shown item by item.
Items = list[tuple[int, str]]

# The branches of the oil leak, and the faults that are paid off with Pilot dice.
LEAKS = ("leak", "bad leak")
STALLS = ("stall", "fire")
NURSED = (deck.ENGINE, deck.GULLS)
CARD_NUMBER = attrgetter("number")
GUN_MOUNTS: dict[Post, Area] = {"nose": "nose", "hatch": "hatch", "rear": "waist"}


def total(items: Items) -> int:
    return sum([amount for amount, _ in items])


def destroyed(rules: Rules, state: State, area: Area) -> bool:
    return state.hits_on(area) >= rules.aircraft.boxes


def engines_out(rules: Rules, state: State) -> int:
    if state.hits == NO_HITS:
        return 0
    return destroyed(rules, state, "port_engine") + destroyed(rules, state, "starboard_engine")


def gun_works(rules: Rules, state: State, gun: Post) -> bool:
    """A gun needs its man and its mounting, and no jam (P17, P21)."""
    return (
        state.man(gun).health != "dead"
        and state.jammed != gun
        and not destroyed(rules, state, GUN_MOUNTS[gun])
    )


def toll(rules: Rules, card: Card) -> int:
    """The Navigation dice that a card adds to a crossing."""
    cards = rules.cards
    match card.number:
        case deck.NAVIGATION_ERROR:
            return cards.far_off_toll if card.branch == "far off" else cards.off_course_toll
        case deck.WEATHER:
            return (card.turns + 1) * cards.worsening_toll
        case deck.RAIN if rules.rain_is_a_toll:
            return cards.rain_successes
        case deck.NOSE_WIND:
            return cards.nose_wind_toll
        case deck.TAIL_WIND:
            return cards.tail_wind_toll
        case deck.CROSSWINDS:
            return cards.crosswinds_toll
    return 0


def navigation_items(rules: Rules, state: State) -> Items:
    """What makes up the Navigation cost of a crossing (P11, P17)."""
    flight = rules.flight
    if state.trim == "level":
        items = [(flight.navigation_dice, "")]
    else:
        items = [
            (flight.climbing, "after a climb") if state.trim == "climb" else (flight.diving, "after a dive")
        ]
    for card in state.cards:
        if cost := toll(rules, card):
            items.append((cost, deck.NAMES[card.number].lower()))
    if engines_out(rules, state):
        items.append((rules.damage.engine_toll, "engine out"))
    if state.man("navigator").health == "dead":
        items.append((rules.damage.navigator_toll, "no navigator"))
    return items


def crossing_cost(rules: Rules, state: State) -> tuple[int, int]:
    """Navigation dice, and Pilot dice."""
    flight = rules.flight
    navigation = (
        0 if state.course_found else max(flight.least_crossing, total(navigation_items(rules, state)))
    )
    return navigation, flight.pilot_dice if rules.pilot_dice_to_cross else 0


def rain_to_clear(rules: Rules, state: State) -> int:
    """The Navigation successes still needed to leave the rain (C4)."""
    rain = state.card(deck.RAIN)
    return 0 if rain is None or rules.rain_is_a_toll else max(0, rules.cards.rain_successes - rain.successes)


def _cloud_limit(rules: Rules, cloud: Card) -> tuple[tuple[int, ...], int]:
    """The kinds of dice that it binds, and the height that they work below."""
    if cloud.branch == "murk":
        return (NAVIGATION,), rules.cards.murk_below
    return (NAVIGATION, SPOT, AIM), rules.cards.ceiling


def ceiling(rules: Rules, state: State, kind: int) -> int | None:
    """The height that cloud keeps this kind of die under (C3)."""
    cloud = state.card(deck.CLOUD)
    if cloud is None:
        return None
    kinds, top = _cloud_limit(rules, cloud)
    return top if kind in kinds else None


def clouded(rules: Rules, state: State) -> tuple[int, ...]:
    """The kinds of dice that cloud forbids at this height (C3)."""
    for card in state.cards:
        if card.number == deck.CLOUD:
            kinds, top = _cloud_limit(rules, card)
            return kinds if state.feet >= top else ()
    return ()


def needs(rules: Rules, state: State, target: int, feet: int) -> tuple[int, int]:
    """Spot and Aim successes (C5, C6, C14, C20, P19)."""
    if target == deck.SHIPPING:
        return rules.bight.spot, rules.bight.aim
    vessel = rules.u_boat if target == deck.U_BOAT else rules.destroyer
    spot, aim = (
        (vessel.low_spot, vessel.low_aim) if feet < rules.attack.low_below else (vessel.spot, vessel.aim)
    )
    for card in state.cards:
        if card.number == deck.NOSE_WIND:
            by = rules.cards.nose_wind_spot
            spot = spot + by if rules.nose_wind_hinders else max(1, spot - by)
        elif card.number == deck.CROSSWINDS:
            aim += rules.cards.crosswinds_aim
    return spot, aim


def archie_dice(rules: Rules, target: int, feet: int) -> int | None:
    """None for the shipping, whose strength is rolled."""
    if target == deck.SHIPPING:
        return None
    vessel = rules.u_boat if target == deck.U_BOAT else rules.destroyer
    return vessel.low_archie if feet < rules.attack.low_below else vessel.archie


def fuel_factor(rules: Rules, card: Card) -> float:
    if card.number == deck.NOSE_WIND:
        return rules.cards.nose_wind_fuel
    if card.number == deck.TAIL_WIND:
        return rules.cards.tail_wind_fuel
    if card.branch in LEAKS:
        return rules.cards.leak_fuel if card.branch == "leak" else rules.cards.bad_leak_fuel
    return 1


def burn(rules: Rules, cards: tuple[Card, ...]) -> int:
    """The gallons that a turn burns with these cards in play (P9)."""
    gallons = float(rules.flight.burn)
    for card in cards:
        gallons *= fuel_factor(rules, card)
    return ceil(round(gallons, 6))


def faults(state: State) -> tuple[Card, ...]:
    """The cards that outlast a crossing."""
    return tuple([card for card in state.cards if card.number in deck.FAULTS])


def faults_as_they_strike(state: State) -> list[Card]:
    """Lowest card number first (P9)."""
    return sorted(faults(state), key=CARD_NUMBER)


def drop_due(rules: Rules, card: Card) -> int | None:
    """The feet that a fault will cost as the turn ends, or None if it means going in."""
    if card.number == deck.ENGINE:
        if card.done:
            return 0
        return None if card.branch == "failing" else rules.cards.engine_drop
    if card.number == deck.GULLS:
        return rules.cards.gulls_drop
    return rules.cards.oil_drop if card.branch in STALLS else 0


def nursing_dice(rules: Rules, fault: int) -> int:
    """The Pilot dice that engine problems or a birdstrike ask (C11, C17)."""
    return rules.cards.gulls_dice if fault == deck.GULLS else rules.cards.engine_dice


def restart_needs(rules: Rules, oil: Card) -> int:
    """The Pilot successes still needed to clear a stall or fire (C13)."""
    needed = rules.cards.fire_successes if oil.branch == "fire" else rules.cards.stall_successes
    return needed - oil.successes


def engine_to_spare(rules: Rules, state: State) -> bool:
    """Whether a fatal fault would only cost an engine (F1)."""
    return rules.mercy.spare_engine and not engines_out(rules, state)


def may_land(rules: Rules, state: State) -> bool:
    return state.zone == HOME and state.turn >= rules.flight.first_landing_turn


def repairable(card: Card) -> bool:
    """Whether spare dice could mend this fault (F2)."""
    return card.branch in ("failing", "cutting out", *LEAKS)


def emergency(rules: Rules, state: State) -> bool:
    """Whether any dice may be rolled to help a crossing (P12)."""
    for card in state.cards:
        if card.number in deck.FAULTS or card.number == deck.WEATHER:
            return True
    return state.fuel <= rules.flight.low_fuel or engines_out(rules, state) > 0


def landing_items(rules: Rules, state: State) -> Items:
    """The modifiers to the landing roll (P3, P17)."""
    damage, pilot = rules.damage, state.man("pilot").health
    items = [
        (rules.weather.landing[state.weather - 2], "weather"),
        (state.hits_on("undercarriage") * damage.undercarriage_landing, "undercarriage"),
        (engines_out(rules, state) * damage.engine_landing, "engine out"),
    ]
    if pilot == "wounded":
        items.append((damage.wounded_pilot_landing, "wounded pilot"))
    elif pilot == "dead":
        items.append((damage.navigator_landing, "the navigator flying"))
    return [item for item in items if item[0]]


def next_zone(state: State) -> str | None:
    """The mission's next zone to visit, if any is left."""
    zones = MISSIONS[state.mission].zones
    return zones[state.visited] if state.visited < len(zones) else None
