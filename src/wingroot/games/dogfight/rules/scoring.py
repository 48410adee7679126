"""When a game ends, and who has won (D21, D22)."""

from collections.abc import Iterator

from msgspec.structs import replace

from wingroot.common.words import ORDINALS
from wingroot.engine.game import Outcome
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, Ending, State


def sky_is_clear(aircraft: tuple[Aircraft, ...]) -> bool:
    return len({each.side for each in aircraft if each.fate == "flying"}) <= 1


def ending_of_round(rules: Rules, state: State) -> Ending | None:
    if sky_is_clear(state.aircraft):
        return "sky clear"
    for each in state.aircraft:
        if each.fate == "flying" and (each.front_bursts or each.rear_bursts or state.has_work(each)):
            return "round limit" if state.round >= rules.rounds else None
    return "nothing left to do"


def finish(rules: Rules, state: State, ending: Ending) -> State:
    state = replace(state, ending=ending)
    points = points_of(rules, state)
    best = max(points)
    name = "draw" if points.count(best) > 1 else ORDINALS[points.index(best)]
    return replace(state, outcome=Outcome(name, points[0] - max(points[1:])))


def points_of(rules: Rules, state: State) -> list[int]:
    points = [0] * len(state.table.sides)
    for side, _, _, worth in awards(rules, state):
        points[side] += worth
    return points


def awards(rules: Rules, state: State) -> Iterator[tuple[int, Aircraft, str, int]]:
    """Each thing scored: by which side, over which aircraft, for what, and its points."""
    points = rules.points
    for each in state.aircraft:
        if each.downed_by is not None:
            yield state.aircraft[each.downed_by].side, each, "shot down", points.downed
        elif each.fate in ("stalled", "withdrawn"):
            worth = points.downed if each.fate == "stalled" else points.withdrawn
            yield from (
                (side, each, each.fate, worth) for side in range(len(state.table.sides)) if side != each.side
            )
        safe = each.fate == "home" or (each.fate == "flying" and state.ending == "sky clear")
        if each.load == "photograph" and safe:
            yield each.side, each, "brought a photograph home", points.photograph
        elif each.load == "bombed":
            yield each.side, each, "bombed the target", points.bombed
