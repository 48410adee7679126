"""What will fire on an aircraft where its move ends (T12, T15)."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import Position
from wingroot.gamekit.hexes.grid import distance
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import front, scoring, scout


class Threat(NamedTuple):
    posts: int
    scout: Literal["no", "may", "will"]
    """It only may, while a comrade who has yet to move could draw it off."""


def threat(rules: Rules, state: State, end: Position) -> Threat:
    """For the aircraft that is up, if it destroys nothing first."""
    if state.map.exit_at(end.hex):
        return Threat(0, "no")
    posts = len(front.firing_posts(rules, state.targets, end.hex, end.level))
    if (
        not state.scout
        or scoring.moves_left(rules, state) <= 1
        or distance(state.scout, end.hex) > scout_reach(rules, state)
    ):
        return Threat(posts, "no")
    waiting = any(each.status == "flying" for each in state.aircraft[state.up + 1 :])
    return Threat(posts, "may" if waiting else "will")


def scout_reach(rules: Rules, state: State) -> int:
    """How near the scout the aircraft that is up must end to be its prey, given those that have moved."""
    assert state.scout
    moved = [each for each in state.aircraft[: state.up] if each.status == "flying"]
    return min([scout.reach(rules.enemy), *(distance(state.scout, each.position.hex) - 1 for each in moved)])


def threat_once_destroyed(rules: Rules, state: State, target: int | None) -> Threat:
    """Where the aircraft now is, without this target or, for None, without the scout."""
    return threat(rules, without(state, target), state.flier.position)


def without(state: State, target: int | None) -> State:
    if target is None:
        return replace(state, scout=None)
    return replace(state, targets=state.targets[:target] + state.targets[target + 1 :])
