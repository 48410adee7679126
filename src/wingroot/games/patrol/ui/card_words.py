"""What a card says as it falls, and what it is doing while it stays."""

from wingroot.common.words import counted, listed, sentence_case
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import HEIGHTS, Card, Kind, State
from wingroot.games.patrol.rules import cards, conditions
from wingroot.games.patrol.ui.words import dice_of

# By card and branch. Braces stand for men's names, and for dice gained or lost.
AS_DRAWN = {
    (deck.SHIP, "aground"): "{hatch} sees a steamer hard aground.",
    (deck.SHIP, "torpedoed"): "{hatch} sees a torpedoed steamer, listing badly.",
    (deck.SHIP, "sinking"): "{hatch} sees a steamer going down by the head.",
    (deck.NAVIGATION_ERROR, "off course"): "The course is a little out.",
    (deck.NAVIGATION_ERROR, "far off"): "The course is well out.",
    (deck.NAVIGATION_ERROR, "lost"): "Nobody has the least idea where this is.",
    (deck.CLOUD, "murk"): "Murk hides the sea.",
    (deck.CLOUD, "low ceiling"): "The cloud comes right down.",
    (deck.CLOUD, "clears"): "It thins, and clears.",
    (deck.RAIN, ""): "It streams off the goggles, and every heading looks alike.",
    (deck.NOSE_WIND, ""): "The sea crawls past below.",
    (deck.DESTROYER, ""): "A long grey hull, and a great many guns.",
    (deck.PIGEON, "propeller"): "Speckled Jim gets out, and meets the propeller.",
    (deck.PIGEON, "nothing"): "Speckled Jim gets out, and is put back.",
    (deck.PIGEON, "fouls"): "Speckled Jim gets out, and scores a hit on {pilot}.",
    (deck.KYE, ""): "Cocoa goes round, with something in it. {bonus} next turn.",
    (deck.ZEPPELINS, "Germany"): "Two, far overhead, making for Germany. Report them on landing.",
    (deck.ZEPPELINS, "Britain"): "Two, far overhead, making for Britain. Report them on landing.",
    (deck.WEATHER, "clearing"): "It is lifting. {bonus} next turn.",
    (deck.WEATHER, "worsening"): "It is closing in, and will get worse.",
    (deck.ENGINE, "nothing"): "It misses a beat, and picks up.",
    (deck.ENGINE, "coughs"): "An engine coughs.",
    (deck.ENGINE, "cutting out"): "An engine keeps cutting out.",
    (deck.ENGINE, "failing"): "An engine is failing.",
    (deck.ENGINE, "dies"): "An engine stops dead.",
    (deck.TARGET_LOST, ""): "Nothing but grey water. Lose {lost}, and any target.",
    (deck.OIL, "leak"): "Oil streaks the cowling.",
    (deck.OIL, "bad leak"): "Oil pours back over the wing.",
    (deck.OIL, "stall"): "The starved engine stalls.",
    (deck.OIL, "fire"): "The oil catches fire.",
    (deck.OIL, "dies"): "The engine seizes.",
    (deck.U_BOAT, ""): "A dark shape, just under the surface.",
    (deck.MINELAYER, ""): "She is dropping something over her stern.",
    (deck.TAIL_WIND, ""): "The wind gets behind you.",
    (deck.GULLS, "nothing"): "The gulls scatter just in time.",
    (deck.GULLS, "birdstrike"): "A gull goes into an engine, which stalls.",
    (deck.ONE_OF_OURS, ""): "That is a White Ensign. The latest target, if any, is discarded.",
    (deck.FINE_WEATHER, ""): "You can see for fifty miles. {bonus} next turn.",
    (deck.CROSSWINDS, ""): "She crabs sideways across the sea.",
    (deck.LANDMARK, ""): "A buoy, just where it should be. {bonus} next turn.",
    (deck.RUMPLER, ""): "A speck with floats, growing larger.",
}


def _bonus(kinds: tuple[Kind, ...]) -> str:
    """As in "A Wild and a Navigation die"."""
    parts = [dice_of(kind, kinds.count(kind)) for kind in dict.fromkeys(kinds)]
    return sentence_case(listed([part.removesuffix(" die") for part in parts[:-1]] + parts[-1:]))


def as_drawn(rules: Rules, number: int, branch: str, state: State) -> str:
    lookout = state.man("hatch")
    return AS_DRAWN[number, branch].format(
        hatch=lookout.name if lookout.health != "dead" else "Somebody",
        pilot=state.man("pilot").name,
        bonus=_bonus(cards.bonus(rules, number)),
        lost=dice_of("spot", rules.cards.target_lost_dice),
    )


def doing(rules: Rules, state: State, card: Card) -> str:
    """Its effect just now."""
    number = card.number
    if number in deck.VESSELS:
        return _target(rules, state, card)
    if number in deck.FAULTS:
        return _fault(rules, card)
    toll = conditions.toll(rules, card)
    parts = [f"Crossing costs {abs(toll)} {'more' if toll > 0 else 'less'}."] if toll else []
    if (factor := conditions.fuel_factor(rules, card)) != 1:
        parts.append(f"Fuel × {factor:g}.")
    return " ".join([*parts, _other_effect(rules, state, card)]).strip()


def _highest_below(feet: int) -> int:
    return max(height for height in HEIGHTS if height < feet)


def _other_effect(rules: Rules, state: State, card: Card) -> str:
    match card.number:
        case deck.SHIP:
            if card.done:
                return "Identified: report her on landing."
            return f"Dive to {_highest_below(rules.cards.ship_below):,} ft to identify her."
        case deck.CLOUD if card.branch == "murk":
            return f"Navigation dice work only below {rules.cards.murk_below:,} ft."
        case deck.CLOUD:
            return f"Navigation, Spot and Aim dice work only below {rules.cards.ceiling:,} ft."
        case deck.RAIN if not rules.rain_is_a_toll:
            left = conditions.rain_to_clear(rules, state)
            return (
                f"No crossing without {counted(left, 'Navigation success', 'Navigation successes')}."
                if left
                else "The way is found."
            )
        case deck.NOSE_WIND:
            return f"Spotting is {'harder' if rules.nose_wind_hinders else 'easier'}."
        case deck.WEATHER:
            return f"{rules.cards.worsening_toll} more each turn."
        case deck.TAIL_WIND if not card.done:
            wilds = rules.cards.tail_wind_wilds
            return f"{'A Wild' if wilds == 1 else counted(wilds, 'Wild')} if you spot a target."
        case deck.CROSSWINDS:
            return "Aiming is harder."
        case deck.RUMPLER:
            left = rules.rumpler.attacks - card.turns
            return (
                f"Attacks unless you cross. {counted(left, 'attack')} left; hit"
                f" {card.successes} of {rules.rumpler.hits}."
            )
    return ""


def _target(rules: Rules, state: State, card: Card) -> str:
    spot, aim = conditions.needs(rules, state, card.number, state.feet)
    guns = conditions.archie_dice(rules, card.number, state.feet)
    strength = "by d6" if guns is None else f"{guns} dice"
    archie = "It cannot fire back." if guns == 0 else f"Its guns (Archie): {strength}."
    hurt = " Damaged." if card.number in state.damaged else ""
    return f"Spot {min(card.spot, spot)} of {spot}, aim {min(card.aim, aim)} of {aim}. {archie}{hurt}"


def _fault(rules: Rules, card: Card) -> str:
    if card.branch in conditions.LEAKS:
        return f"Fuel × {conditions.fuel_factor(rules, card):g} for the rest of the flight."
    feet = conditions.drop_due(rules, card)
    price = dice_of("pilot", conditions.nursing_dice(rules, card.number))
    if feet == 0:
        return f"Nursed for this turn. It will need {price} again next turn."
    penalty = "go in" if feet is None else f"drop {feet:,} ft"
    if card.number == deck.OIL:
        left = conditions.restart_needs(rules, card)
        return f"Roll {counted(left, 'Pilot success', 'Pilot successes')}, or {penalty} each turn."
    if card.number == deck.GULLS:
        return f"Pay {price}, or {penalty} each turn."
    return f"Pay {price} {'this' if card.branch == 'coughs' else 'every'} turn, or {penalty}."
