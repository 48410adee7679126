"""What an umpire may override in a flight, in the players' words, and what the rules then make of it."""

from contextlib import suppress

from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.engine.dice import Dice
from wingroot.engine.draft import Cut
from wingroot.engine.umpire import OverrideSpec
from wingroot.games.patrol.model.deck import DECK, NAMES, SHIPPING
from wingroot.games.patrol.model.events import Event
from wingroot.games.patrol.model.state import AREAS, HEIGHTS, KINDS, POSTS, Card, State
from wingroot.games.patrol.model.zones import BIGHT, ZONES
from wingroot.games.patrol.rules.damage import fatal_damage
from wingroot.games.patrol.rules.draft import Flight
from wingroot.games.patrol.rules.ending import go_in
from wingroot.games.patrol.rules.flying import look_out
from wingroot.games.patrol.rules.game import Patrol
from wingroot.games.patrol.rules.rolls import BIGHT_RESULTS
from wingroot.games.patrol.rules.turns import offer_defence

FEW = range(21)

OVERRIDES = {
    **dict.fromkeys(("phase", "drawn", "landed", "outcome", "number", "branch", "approach")),
    "air_minutes": OverrideSpec("minutes flown before today", range(100_001)),
    "crew": OverrideSpec("crew", places=POSTS),
    "fuel": OverrideSpec("gallons of fuel", range(1001)),
    "sticks": OverrideSpec("sticks of bombs", FEW),
    "mission": OverrideSpec("mission", range(1, 7)),
    "weather": OverrideSpec("weather roll", range(2, 13)),
    "days": OverrideSpec("days lost", range(366)),
    "turn": OverrideSpec("turn", range(101)),
    "track": OverrideSpec("zones flown through", tuple(ZONES)),
    "feet": OverrideSpec("height in feet", HEIGHTS),
    "trim": OverrideSpec("climbing or diving"),
    "course_found": OverrideSpec("crossing paid by an emergency roll"),
    "held": OverrideSpec("dice in hand", FEW, places=KINDS),
    "bonus": OverrideSpec("dice due next turn", FEW, places=KINDS),
    "deck": OverrideSpec("the deck", DECK, names=NAMES, removable=True),
    "cards": OverrideSpec("cards in play", names=NAMES, removable=True),
    "shipping": OverrideSpec("shipping at anchor"),
    "spot": OverrideSpec("Spot dice on it", FEW),
    "aim": OverrideSpec("Aim dice on it", FEW),
    "successes": OverrideSpec("successes so far", FEW),
    "turns": OverrideSpec("turns in play", FEW),
    "done": OverrideSpec("dealt with"),
    "hits": OverrideSpec("hits taken", FEW, places=AREAS),
    "visited": OverrideSpec("mission zones visited", FEW),
    "damaged": OverrideSpec("vessels damaged", DECK, names=NAMES, removable=True),
    "sunk": OverrideSpec("sunk or shot down", DECK, names=NAMES, removable=True),
    "reports": OverrideSpec("reports", DECK, names=NAMES, removable=True),
    "bight_result": OverrideSpec("bombing in the Bight", BIGHT_RESULTS),
    "jammed": OverrideSpec("gun jammed now"),
    "jamming": OverrideSpec("gun jammed for the next attack"),
}


def after_override(game: Patrol, before: State, state: State, dice: Dice) -> tuple[State, list[Event]]:
    if state.zone != before.zone:
        state = replace(state, shipping=Card(SHIPPING) if state.zone == BIGHT else None)
    cause = fatal_damage(game.rules, state) or (None if state.fuel else "fuel")
    if state.phase == "briefing" and (cause or (state.feet, state.zone) != (before.feet, before.zone)):
        raise BadInput("That cannot be so before take-off. Take off first, or scrub the flight.")
    flight = Flight(game.rules, state, dice)
    with suppress(Cut):
        if cause:
            go_in(flight, cause)
        look_out(flight)
        if state.phase == "defence":
            offer_defence(flight)
    return flight.state, flight.events
