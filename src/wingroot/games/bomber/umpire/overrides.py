"""What an umpire may override, on a sheet or in a raid, and what the rules then make of it."""

from contextlib import suppress

from msgspec.structs import replace

from wingroot.engine.dice import Dice
from wingroot.engine.draft import Cut
from wingroot.engine.umpire import Dial, Dials
from wingroot.gamekit.hexes.overrides import LEVELS, POSITION
from wingroot.games.bomber.model import condition as boxes
from wingroot.games.bomber.model.condition import POSTS, SIDES, Condition, Wreck
from wingroot.games.bomber.model.events import Event
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.ending import Flight, finish
from wingroot.games.bomber.rules.game import Bomber

BOXES = {
    "root": boxes.ROOT_HITS,
    "flap": boxes.FLAP_HITS,
    "engine": boxes.ENGINE_HITS,
    "oxygen": boxes.OXYGEN_HITS,
    "waist": boxes.WAIST_HITS,
    "tail": boxes.TAIL_HITS,
    "rudder": boxes.RUDDER_HITS,
    "cables": boxes.CABLE_HITS,
}
SHEET_DIALS: Dials = {
    "condition": Dial(""),
    "crew": Dial("crew", places=POSTS),
    "condition.crew": Dial("", places=POSTS),
    "wings": Dial("", places=SIDES),
    **{part: Dial(f"{part} hits", range(most + 1)) for part, most in BOXES.items()},
    "hits": Dial("hits", range(100)),
    "leaks": Dial("leaks", range(100)),
    "wing_fires": Dial("wing fires", range(13)),
    "extinguishers": Dial("extinguishers", range(13)),
    "oil": Dial("turns of oil left", tuple(range(1, 7))),
    "fire": Dial("cabin fire"),
    "laden": Dial("bombs aboard"),
    "guns_out": Dial("gun out", removable=True),
    "moves": Dial("moves flown", range(1000)),
    "fresh": None,
}
RAID_DIALS: Dials = {
    **SHEET_DIALS,
    **POSITION,
    **dict.fromkeys(("phase", "leg", "fighting", "fighter", "ending", "fates", "outcome", "laden")),
    "condition": Dial("damage"),
    "cloud": Dial("cloud", LEVELS, places=("one level", "the other")),
}


def _broken(condition: Condition) -> Wreck | None:
    """B8, B9."""
    if any(wing.root >= boxes.ROOT_HITS for wing in condition.wings):
        return "wing"
    if condition.waist >= boxes.WAIST_HITS:
        return "waist"
    return "tail" if condition.tail >= boxes.TAIL_HITS else None


def condition_after_override(before: Condition, condition: Condition) -> Condition:
    """Full boxes have their effect, and rubbing out the box that broke her up makes her whole."""
    if condition.destroyed in (None, _broken(before)):
        condition = replace(condition, destroyed=_broken(condition))
    cut = before.cables < boxes.CABLE_HITS <= condition.cables
    if cut:
        condition = replace(condition, rudder=boxes.RUDDER_HITS)
    for side, wing in enumerate(condition.wings):
        oil = None if wing.engine_out else wing.oil
        condition = condition.with_wing(side, elevator_out=wing.elevator_out or cut, oil=oil)
    return condition


def after_override(game: Bomber, before: State, state: State, dice: Dice) -> tuple[State, list[Event]]:
    condition = condition_after_override(before.condition, state.condition)
    flight = Flight(game.rules, state, dice)
    flight.set(condition=replace(condition, laden=state.bombs == "aboard"))
    state = flight.state
    with suppress(Cut):
        if condition.destroyed:
            finish(flight, "destroyed")
        if state.phase == "move" and mission.grounded(game.rules, state) and not mission.can_jump(state):
            finish(flight, "crash-landed")
    return flight.state, flight.events
