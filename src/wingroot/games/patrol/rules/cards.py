"""Drawing a card, and what it does as it falls (P8, C1 to C22). Lasting effects are in `conditions.py`."""

from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.events import Discarded, Drew, Faces
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import KINDS, SPOT, Card, Kind
from wingroot.games.patrol.model.zones import neighbour_towards
from wingroot.games.patrol.rules import flying
from wingroot.games.patrol.rules.draft import Flight, added

# The cards with a die, by their key in the rules.
DICED = {
    deck.SHIP: "ship",
    deck.NAVIGATION_ERROR: "navigation",
    deck.CLOUD: "cloud",
    deck.PIGEON: "pigeon",
    deck.ZEPPELINS: "zeppelins",
    deck.WEATHER: "weather",
    deck.ENGINE: "engine",
    deck.OIL: "oil",
    deck.GULLS: "gulls",
}
# The cards that bring dice next turn, likewise.
BONUSES = {
    deck.KYE: "kye_bonus",
    deck.WEATHER: "clearing_bonus",
    deck.FINE_WEATHER: "fine_weather_bonus",
    deck.LANDMARK: "landmark_bonus",
}
COMPASS_POINTS = 4


def branches(rules: Rules, number: int) -> tuple[str, ...]:
    """What each face of the card's die means. Empty if it has none."""
    return tuple(getattr(rules.cards, DICED[number])) if number in DICED else ()


def bonus(rules: Rules, number: int) -> tuple[Kind, ...]:
    """The dice that the card can bring next turn. Empty if it brings none."""
    return tuple(getattr(rules.cards, BONUSES[number])) if number in BONUSES else ()


def draw(flight: Flight) -> None:
    state = flight.state
    left = state.deck or tuple(
        number for number in deck.DECK if number not in state.sunk and not state.card(number)
    )
    at = flight.dice.draw("a card", [deck.NAMES[number] for number in left])
    number, face, branch = left[at], None, ""
    if faces := branches(flight.rules, number):
        face = flight.dice.die(deck.NAMES[number])
        branch = faces[face - 1]
    card = Card(number, branch)
    flight.set(deck=left[:at] + left[at + 1 :], drawn=(*state.drawn, card))
    flight.tell(Drew(number, face, branch))
    _resolve(flight, card)


def _resolve(flight: Flight, card: Card) -> None:
    state, number, branch = flight.state, card.number, card.branch
    if branch in ("nothing", "clears") or number == deck.PIGEON:
        return
    if branch == "dies":
        flying.founder(flight, number)
    elif branch == "lost":
        _get_lost(flight)
    elif number in BONUSES and branch != "worsening":
        for kind in bonus(flight.rules, number):
            flight.set(bonus=added(flight.state.bonus, KINDS.index(kind), 1))
    elif number == deck.ZEPPELINS:
        flying.report(flight, number)
    elif number in (deck.TARGET_LOST, deck.ONE_OF_OURS):
        targets = [each.number for each in state.cards if each.number in deck.TARGETS]
        if number == deck.TARGET_LOST:
            flight.gain(SPOT, -min(state.held[SPOT], flight.rules.cards.target_lost_dice))
        for target in targets if number == deck.TARGET_LOST else targets[-1:]:
            flight.discard(target)
            flight.tell(Discarded(target, f"C{number}"))
    else:
        flight.set(cards=(*state.cards, card))
        if number == deck.RUMPLER:
            flight.set(jammed=None, jamming=None)
        flying.look_out(flight)


def _get_lost(flight: Flight) -> None:
    faces: Faces = ()
    while not faces or faces[-1] > COMPASS_POINTS:
        faces += (flight.dice.die("which way you stray"),)
    flying.enter(flight, neighbour_towards(flight.state.zone, 90 * (faces[-1] - 1)), faces)
