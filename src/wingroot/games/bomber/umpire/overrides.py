"""What an umpire may override, on a sheet or in a raid, and what the rules then make of it."""

from contextlib import suppress

from msgspec.structs import replace

from wingroot.engine.dice import Dice
from wingroot.engine.draft import Cut
from wingroot.engine.umpire import OverrideSpec, OverrideSpecs
from wingroot.gamekit.hexes.overrides import LEVELS, POSITION
from wingroot.games.bomber.model import condition as all_games
from wingroot.games.bomber.model.condition import POSTS, SIDES, Condition, Wreck
from wingroot.games.bomber.model.events import Event
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.ending import Flight, finish
from wingroot.games.bomber.rules.game import Bomber

BOXES = {
    "root": all_games.ROOT_HITS,
    "flap": all_games.FLAP_HITS,
    "engine": all_games.ENGINE_HITS,
    "oxygen": all_games.OXYGEN_HITS,
    "waist": all_games.WAIST_HITS,
    "tail": all_games.TAIL_HITS,
    "rudder": all_games.RUDDER_HITS,
    "cables": all_games.CABLE_HITS,
}
SHEET_DIALS: OverrideSpecs = {
    "condition": OverrideSpec(""),
    "crew": OverrideSpec("crew", places=POSTS),
    "condition.crew": OverrideSpec("", places=POSTS),
    "wings": OverrideSpec("", places=SIDES),
    **{part: OverrideSpec(f"{part} hits", range(most + 1)) for part, most in BOXES.items()},
    "hits": OverrideSpec("hits", range(100)),
    "leaks": OverrideSpec("leaks", range(100)),
    "wing_fires": OverrideSpec("wing fires", range(13)),
    "extinguishers": OverrideSpec("extinguishers", range(13)),
    "oil": OverrideSpec("turns of oil left", tuple(range(1, 7))),
    "fire": OverrideSpec("cabin fire"),
    "laden": OverrideSpec("bombs aboard"),
    "guns_out": OverrideSpec("gun out", removable=True),
    "moves": OverrideSpec("moves flown", range(1000)),
    "fresh": None,
}
RAID_DIALS: OverrideSpecs = {
    **SHEET_DIALS,
    **POSITION,
    **dict.fromkeys(("phase", "leg", "fighting", "fighter", "ending", "fates", "outcome", "laden")),
    "condition": OverrideSpec("damage"),
    "cloud": OverrideSpec("cloud", LEVELS, places=("one level", "the other")),
}


def _broken(condition: Condition) -> Wreck | None:
    """B8, B9."""
    if any(wing.root >= all_games.ROOT_HITS for wing in condition.wings):
        return "wing"
    if condition.waist >= all_games.WAIST_HITS:
        return "waist"
    return "tail" if condition.tail >= all_games.TAIL_HITS else None


def condition_after_override(before: Condition, condition: Condition) -> Condition:
    """Full boxes have their effect, and rubbing out the box that broke her up makes her whole."""
    if condition.destroyed in (None, _broken(before)):
        condition = replace(condition, destroyed=_broken(condition))
    cut = before.cables < all_games.CABLE_HITS <= condition.cables
    if cut:
        condition = replace(condition, rudder=all_games.RUDDER_HITS)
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
