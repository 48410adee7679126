"""What an umpire may override in a raid, and what the rules then make of it."""

from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.engine.dice import Dice
from wingroot.engine.draft import Draft
from wingroot.engine.umpire import OverrideSpec, OverrideSpecs
from wingroot.gamekit.hexes.overrides import POSITION
from wingroot.games.trench.model.events import Event, Finished
from wingroot.games.trench.model.settings import MOST_BOMBS
from wingroot.games.trench.model.setup import MOST_AIRCRAFT
from wingroot.games.trench.model.state import AREAS, State
from wingroot.games.trench.rules.condition import is_armed, is_down
from wingroot.games.trench.rules.game import Raid, Trench, end_move, has_shot

GUNS: OverrideSpecs = {
    "guns": OverrideSpec("gun"),
    "rear": None,
    "bursts": OverrideSpec("bursts", range(101)),
}
OVERRIDES: OverrideSpecs = {
    **GUNS,
    **POSITION,
    **dict.fromkeys(("map", "up", "crossed", "sighted", "outcome", "kind")),
    **dict.fromkeys(("lines", "task", "marking")),
    "condition": OverrideSpec(""),
    # The odds of dropping each number are worked out, so this is no more than the rules can load.
    "bombs": OverrideSpec("bombs", range(MOST_BOMBS + 1)),
    "damage": OverrideSpec("damage", range(1000), places=AREAS),
    "points": OverrideSpec("points", range(101)),
    "destroyed_by": OverrideSpec("destroyed by (0 is the first aircraft)", tuple(range(MOST_AIRCRAFT))),
    "kills": OverrideSpec("scouts shot down", range(101)),
    "alerted": OverrideSpec("an attack has been made"),
    "turn": OverrideSpec("move", range(1, 1000)),
}


def after_override(game: Trench, before: State, state: State, dice: Dice) -> tuple[State, list[Event]]:
    if any((target.destroyed_by or 0) >= len(state.aircraft) for target in state.targets):
        raise BadInput("The flight has no such aircraft.")
    raid: Raid = Draft(game.rules, state, dice)
    aircraft = list(state.aircraft)
    for at, each in enumerate(aircraft):
        if each.status == "flying" and is_down(game.rules, each.condition):
            aircraft[at] = replace(each, status="shot down")
            raid.tell(Finished(at, "shot down", "T11"))
    flier = aircraft[state.up]
    able = flier.status == "flying" and is_armed(flier.condition)
    crossed = tuple(at for at in state.crossed if able and state.targets[at].stands)
    sighted = state.sighted and able and has_shot(game.rules, state, flier.condition, flier.position)
    raid.set(aircraft=tuple(aircraft), crossed=crossed, sighted=sighted)
    if flier.status != "flying" or (state.aiming and not raid.state.aiming):
        end_move(raid)
    return raid.state, raid.events
