"""The patrol's traps, found by flying: the other legal orders are tried, with the kindest dice.

It calls on nothing of the game but `options` and `apply`, and a map of the zones. Later turns have dice
to spare and blank cards, so a way home that needs a lucky card does not count as one.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from wingroot.engine.dice import Dice
from wingroot.engine.match import Match
from wingroot.games.patrol.model import actions as do
from wingroot.games.patrol.model.deck import KYE, SHIPPING
from wingroot.games.patrol.model.state import HIGHEST, SPOT, WILD, State
from wingroot.games.patrol.model.zones import HOME, route

SWITCHED = ("emergency_roll_crosses=true", "nose_wind_hinders=true")
VARIANTS = ({"rules": "forgiving"}, {"sets": SWITCHED})
LOST, ADRIFT, HOME_SAFE = range(3)
PLENTY = (0, 0, 0, 0, 0, 99)
SPARE = {"spot", "aim", "shoot"}
OWN_ROLLS = (do.Spot, do.Aim, do.FindWay, do.Restart, do.Improvise, do.Repair, do.Land)


class Always(Dice):
    def __init__(self, face: int) -> None:
        self.face = face

    def roll(self, why: str, count: int, sides: int = 6) -> tuple[int, ...]:
        return (min(self.face, sides),) * count


def kindly(match: Match, state: State, action: do.Action) -> State:
    """The player rolls sixes, the enemy threes, and the next card is the cocoa."""
    dice = Always(6 if isinstance(action, OWN_ROLLS) else 3)
    after: State = match.game.apply(replace(state, deck=(KYE,)), action, dice)[0]
    return after


def fuel_lasts(match: Match, state: State) -> bool:
    """Flies straight home. Of the cards it keeps only an oil leak, which nothing but luck will stop."""
    leaks = tuple(card for card in state.cards if card.branch in ("leak", "bad leak"))
    for zone in route(state.zone, HOME):
        state = kindly(match, replace(state, held=PLENTY, cards=leaks, feet=HIGHEST), do.Cross(zone))
        if state.outcome:
            return False
    return True


def prospect(match: Match, state: State, action: do.Action, seen: dict[State, int]) -> int:
    after = kindly(match, state, action)
    if after.outcome:
        return LOST if after.outcome.name == "lost" else HOME_SAFE
    if after.turn > state.turn:
        return HOME_SAFE if fuel_lasts(match, after) else ADRIFT
    return best_prospect(match, after, seen)


def worth_trying(match: Match, state: State) -> list[do.Action]:
    """Aiming and bombing only use dice up. When every die is a six, small rolls add nothing to large ones."""
    options = [each for each in match.game.options(state) if not isinstance(each, do.Aim | do.Bomb)]
    emergency = [each for each in options if isinstance(each, do.Improvise) and set(each.picked) <= SPARE]
    largest = max(emergency, key=lambda each: len(each.picked), default=None)
    return [each for each in options if each == largest or each not in emergency]


def best_prospect(match: Match, state: State, seen: dict[State, int]) -> int:
    if state not in seen:
        best = LOST
        for action in worth_trying(match, state):
            if (best := max(best, prospect(match, state, action, seen))) == HOME_SAFE:
                break
        seen[state] = best
    return seen[state]


def pointless(match: Match, state: State, action: do.Action) -> Iterator[str]:
    if not isinstance(action, do.Spot | do.Aim | do.Bomb) or (
        action.target == SHIPPING and not state.scouted
    ):
        return
    if isinstance(action, do.Spot):
        whole_hand = do.Spot(action.target, max(action.dice, state.held[SPOT]))
        if kindly(match, state, whole_hand).held[WILD] > state.held[WILD]:
            return  # spotting in a tail wind wins a die, though it may take several rolls
    if not state.sticks or state.hits_on("racks") >= match.rules.aircraft.boxes:
        yield "an attack with nothing to drop"
    if action.target == SHIPPING and state.bight_result == "destroyed":
        yield "an attack on what is destroyed"


def traps(match: Match, state: State, action: do.Action) -> Iterator[str]:
    yield from pointless(match, state, action)
    seen: dict[State, int] = {}
    given = prospect(match, state, action, seen)
    if given != HOME_SAFE and given < best_prospect(match, state, seen):
        yield "the aircraft lost for certain" if given == LOST else "no way home left"
