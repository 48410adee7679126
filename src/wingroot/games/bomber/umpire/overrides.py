"""What an umpire may override, on a sheet or in a raid, and what the rules then make of it."""

from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.engine.dice import Dice
from wingroot.engine.umpire import OverrideSpec, OverrideSpecs
from wingroot.gamekit.hexes.overrides import LEVELS, POSITION
from wingroot.games.bomber.model.condition import POSTS, SIDES, Condition
from wingroot.games.bomber.model.events import Event
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.ending import RaidDraft, finish
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.ui.board import damage_boxes

# How many boxes each has is a setting, so `_check_boxes` gives their limits.
BOXED = ("root", "flap", "engine", "oxygen", "waist", "tail", "rudder", "cables")
SHEET_OVERRIDES: OverrideSpecs = {
    "condition": OverrideSpec(""),
    "crew": OverrideSpec("crew", places=POSTS),
    "condition.crew": OverrideSpec("", places=POSTS),
    "wings": OverrideSpec("", places=SIDES),
    **{part: OverrideSpec(f"{part} hits") for part in BOXED},
    "hits": OverrideSpec("hits", range(100)),
    "leaks": OverrideSpec("leaks", range(100)),
    "wing_fires": OverrideSpec("wing fires", range(13)),
    "extinguishers": OverrideSpec("extinguishers", range(13)),
    "oil": OverrideSpec("turns of oil left", tuple(range(1, 7))),
    "fire": OverrideSpec("cabin fire"),
    "laden": OverrideSpec("bombs aboard"),
    "guns_out": OverrideSpec("gun out", removable=True),
    "moves": OverrideSpec("moves flown", range(1000)),
    "corkscrews": OverrideSpec("corkscrews flown", range(1000)),
    "fresh": None,
}
RAID_OVERRIDES: OverrideSpecs = {
    **SHEET_OVERRIDES,
    **POSITION,
    **dict.fromkeys(("phase", "leg", "fighting", "fighter", "ending", "fates", "outcome", "laden")),
    "condition": OverrideSpec("damage"),
    "targets.name": None,
    "worth": OverrideSpec("worth", range(-100, 113)),
    "cloud": OverrideSpec("cloud", LEVELS, places=("one level", "the other")),
}


def _check_boxes(rules: Rules, condition: Condition) -> None:
    for part in damage_boxes(rules, condition):
        if not 0 <= part.hits <= part.most:
            raise BadInput(f"{part.name} hits must be a whole number from 0 to {part.most}.")


def condition_after_override(rules: Rules, before: Condition, condition: Condition) -> Condition:
    """Full boxes have their effect, and rubbing out the box that broke her up makes her whole."""
    _check_boxes(rules, condition)
    if condition.destroyed in (None, parts.broken(rules, before)):
        condition = replace(condition, destroyed=parts.broken(rules, condition))
    if parts.cables_cut(rules, condition) and not parts.cables_cut(rules, before):
        condition = parts.with_cables_cut(rules, condition)
    for side, wing in enumerate(condition.wings):
        if parts.engine_out(rules, wing):
            condition = parts.with_engine_stopped(rules, condition, side)
    return condition


def after_override(game: Bomber, before: State, state: State, dice: Dice) -> tuple[State, list[Event]]:
    condition = condition_after_override(game.rules, before.condition, state.condition)
    draft = RaidDraft(game.rules, state, dice)
    draft.set(condition=replace(condition, laden=state.bombs == "aboard"))
    state = draft.state
    if condition.destroyed:
        finish(draft, "destroyed")
    elif state.phase == "move" and mission.must_crash_land(game.rules, state):
        finish(draft, "crash-landed")
    return draft.state, draft.events
