"""The route still to fly, and roughly how many turns and gallons it will take."""

from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.missions import MISSIONS
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import NAVIGATION, PILOT, WILD, State
from wingroot.games.patrol.model.zones import HOME, route
from wingroot.games.patrol.rules import conditions

# Navigation, Pilot and Wild dice that a turn adds towards crossings, after the usual tolls and wipes.
# Fitted to the ace's flights home, from all stages of a mission.
DICE_A_TURN = 1.7
DICE_FOR_NURSING = 0.7
FITTED_COMMAND_DICE = 5


def planned_route(state: State) -> tuple[str, ...]:
    way: tuple[str, ...] = (state.zone,)
    for zone in (*MISSIONS[state.mission].zones[state.visited :], HOME):
        way += route(way[-1], zone)
    return way


def needs_nursing(state: State) -> bool:
    return (engine := state.card(deck.ENGINE)) is not None and engine.branch != "coughs"


def likely_turns(rules: Rules, state: State, crossings: int) -> float:
    """Turns still to end, this one included: the dice that the crossings will take, less those in hand."""
    if not crossings:
        return 0
    navigation, pilot = conditions.crossing_cost(rules, state)
    later = rules.flight.navigation_dice + conditions.engines_out(rules, state) * rules.damage.engine_toll
    dice_a_success = 6 // (7 - rules.command.success)
    navigation += later * (crossings - 1) + dice_a_success * conditions.rain_to_clear(rules, state)
    short = max(0, navigation - state.held[NAVIGATION]) + max(0, pilot * crossings - state.held[PILOT])
    income = DICE_A_TURN - (DICE_FOR_NURSING if needs_nursing(state) else 0)
    income *= rules.command.dice / FITTED_COMMAND_DICE
    wait = max(0, short - state.held[WILD]) / income
    return max(crossings, wait + 1)


def likely_turns_home(rules: Rules, state: State) -> int:
    return round(likely_turns(rules, state, len(route(state.zone, HOME))))


def likely_fuel_home(rules: Rules, state: State) -> int:
    return likely_turns_home(rules, state) * conditions.burn(rules, conditions.faults(state))
