"""What the cards in play and the damage add up to: costs, needs and limits. Nothing here changes a flight."""

from math import ceil

from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import AIM, NAVIGATION, SPOT, Area, Card, Post, State

# Amounts with what each is for, so that a total can be shown item by item.
Items = list[tuple[int, str]]

LOW, VERY_LOW = 4000, 2000
RAIN_SUCCESSES = 2
TOLLS = {deck.NOSE_WIND: 2, deck.TAIL_WIND: -1, deck.CROSSWINDS: 1}
OFF_COURSE = {"off course": 1, "far off": 2}
LEAKS = {"leak": 2, "bad leak": 4}
RESTARTS = {"stall": 1, "fire": 2}
NURSING = {deck.ENGINE: 1, deck.GULLS: 2}
GUN_MOUNTS: dict[Post, Area] = {"nose": "nose", "hatch": "hatch", "rear": "waist"}


def total(items: Items) -> int:
    return sum(amount for amount, _ in items)


def destroyed(rules: Rules, state: State, area: Area) -> bool:
    return state.hits_on(area) >= rules.aircraft.boxes


def engines_out(rules: Rules, state: State) -> int:
    return destroyed(rules, state, "port_engine") + destroyed(rules, state, "starboard_engine")


def gun_works(rules: Rules, state: State, gun: Post) -> bool:
    """P17, P21."""
    return (
        state.man(gun).health != "dead"
        and state.jammed != gun
        and not destroyed(rules, state, GUN_MOUNTS[gun])
    )


def toll(rules: Rules, card: Card) -> int:
    if card.number == deck.NAVIGATION_ERROR:
        return OFF_COURSE[card.branch]
    if card.number == deck.WEATHER:
        return card.turns + 1
    if card.number == deck.RAIN:
        return 2 if rules.rain_is_a_toll else 0
    return TOLLS.get(card.number, 0)


def navigation_items(rules: Rules, state: State) -> Items:
    """P11, P17."""
    flight = rules.flight
    base = {"level": flight.navigation_dice, "climb": flight.climbing, "dive": flight.diving}[state.trim]
    items = [(base, "" if state.trim == "level" else f"after a {state.trim}")]
    items += [(cost, deck.NAMES[card.number].lower()) for card in state.cards if (cost := toll(rules, card))]
    if engines_out(rules, state):
        items.append((1, "engine out"))
    if state.man("navigator").health == "dead":
        items.append((1, "no navigator"))
    return items


def crossing_cost(rules: Rules, state: State) -> tuple[int, int]:
    """Navigation dice, and Pilot dice."""
    return max(1, total(navigation_items(rules, state))), rules.flight.pilot_dice * rules.pilot_dice_to_cross


def rain_to_clear(rules: Rules, state: State) -> int:
    """C4."""
    rain = state.card(deck.RAIN)
    return 0 if rain is None or rules.rain_is_a_toll else max(0, RAIN_SUCCESSES - rain.successes)


def ceiling(state: State, kind: int) -> int | None:
    """The height that cloud keeps this kind of die under (C3)."""
    cloud = state.card(deck.CLOUD)
    if cloud is None:
        return None
    if cloud.branch == "murk":
        return LOW if kind == NAVIGATION else None
    return VERY_LOW if kind in (NAVIGATION, SPOT, AIM) else None


def needs(state: State, target: int, feet: int) -> tuple[int, int]:
    """Spot and Aim successes (C5, C6, C20, P19)."""
    if target == deck.SHIPPING:
        return 1, 1
    usual = 1 if feet < LOW else 2
    return max(1, usual - bool(state.card(deck.NOSE_WIND))), usual + bool(state.card(deck.CROSSWINDS))


def archie_dice(target: int, feet: int) -> int | None:
    """None for the shipping, whose strength is rolled."""
    if target == deck.SHIPPING:
        return None
    return 0 if target == deck.U_BOAT else 4 if feet < LOW else 2


def fuel_factor(rules: Rules, card: Card) -> float:
    if card.number == deck.OIL:
        return LEAKS.get(card.branch, 1)
    return (
        rules.cards.nose_wind_fuel
        if card.number == deck.NOSE_WIND
        else 0.5
        if card.number == deck.TAIL_WIND
        else 1
    )


def burn(rules: Rules, cards: tuple[Card, ...]) -> int:
    """P9."""
    gallons = float(rules.flight.burn)
    for card in cards:
        gallons *= fuel_factor(rules, card)
    return ceil(round(gallons, 6))


def faults(state: State) -> tuple[Card, ...]:
    """The cards that outlast a crossing."""
    return tuple(card for card in state.cards if card.number in deck.FAULTS)


def unanswered(card: Card) -> int | None:
    """The feet that a fault will cost as the turn ends, or None if it means going in."""
    if card.number == deck.ENGINE:
        return 0 if card.done else None if card.branch == "failing" else 4000
    return 2000 if card.number == deck.GULLS or card.branch in RESTARTS else 0


def repairable(card: Card) -> bool:
    """F2."""
    return card.branch in ("failing", "cutting out", *LEAKS)


def emergency(rules: Rules, state: State) -> bool:
    """P12."""
    return bool(
        state.fuel <= rules.flight.low_fuel
        or faults(state)
        or state.card(deck.WEATHER)
        or engines_out(rules, state)
    )


def landing_items(rules: Rules, state: State) -> Items:
    """P3, P17."""
    pilot = state.man("pilot").health
    items = [
        (rules.weather.landing[state.weather - 2], "weather"),
        (-state.hits_on("undercarriage"), "undercarriage"),
        (-engines_out(rules, state), "engine out"),
        (-(pilot == "wounded"), "wounded pilot"),
        (-2 * (pilot == "dead"), "the navigator flying"),
    ]
    return [item for item in items if item[0]]


def next_zone(state: State) -> str | None:
    """The mission's next zone to visit, if any is left."""
    zones = MISSIONS[state.mission].zones
    return zones[state.visited] if state.visited < len(zones) else None
