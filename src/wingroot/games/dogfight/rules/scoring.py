"""When a game ends, and who has won (D21, D22, D27, D28)."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from wingroot.common.words import ORDINALS
from wingroot.engine.game import Outcome
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, Ending, State, Table


class Award(NamedTuple):
    side: int
    aircraft: Aircraft
    what: str
    points: int


def keeps_its_side_in(aircraft: Aircraft) -> bool:
    """An aircraft that is flying or yet to arrive does, and so does a standing post with a worth (D28)."""
    return aircraft.fate in ("flying", "waiting") and (not aircraft.post or bool(aircraft.worth))


def sky_is_clear(fleet: Sequence[Aircraft]) -> bool:
    left = None
    for each in fleet:
        if each.side != left and keeps_its_side_in(each):
            if left is not None:
                return False
            left = each.side
    return True


def round_limit(rules: Rules, table: Table) -> int:
    return table.rounds or rules.rounds


def ending_of_round(rules: Rules, state: State) -> Ending | None:
    if sky_is_clear(state.aircraft):
        return "sky clear"
    for each in state.aircraft:
        in_play = each.fate in ("flying", "waiting") and not each.post
        if in_play and (each.front_bursts or each.rear_bursts or state.has_work(each)):
            return "round limit" if state.round >= round_limit(rules, state.table) else None
    return "nothing left to do"


def finish(rules: Rules, state: State, ending: Ending) -> State:
    state = replace(state, ending=ending)
    return replace(state, outcome=outcome_of(points_of(rules, state)))


def outcome_of(points: Sequence[int]) -> Outcome:
    best = max(points)
    name = "draw" if points.count(best) > 1 else ORDINALS[points.index(best)]
    return Outcome(name, points[0] - max(points[1:]))


def points_of(rules: Rules, state: State) -> list[int]:
    points = [0] * len(state.table.sides)
    for award in awards(rules, state.aircraft, len(points), state.ending):
        points[award.side] += award.points
    return points


def worth_of(rules: Rules, aircraft: Aircraft) -> int:
    """What the enemy scores by downing it (D22, D27)."""
    return rules.points.downed if aircraft.worth is None else aircraft.worth


def awards(rules: Rules, fleet: Sequence[Aircraft], sides: int, ending: Ending | None) -> Iterator[Award]:
    """Each thing scored so far. It needs no positions, so the umpire's sheet calls it too."""
    points = rules.points
    for each in fleet:
        if each.post:
            if each.worth and each.downed_by is not None:
                yield Award(fleet[each.downed_by].side, each, "destroyed", each.worth)
            elif each.worth and each.fate in ("flying", "hauled down") and ending:
                yield Award(each.side, each, "still standing", each.worth)
            continue
        if each.downed_by is not None:
            yield Award(fleet[each.downed_by].side, each, "shot down", worth_of(rules, each))
        elif each.fate in ("stalled", "down", "withdrawn"):
            half = points.withdrawn if each.worth is None else ceil(each.worth / 2)
            worth = half if each.fate == "withdrawn" else worth_of(rules, each)
            yield from (Award(side, each, each.fate, worth) for side in range(sides) if side != each.side)
        safe = each.fate == "home" or (each.fate == "flying" and ending == "sky clear")
        if each.load == "photograph" and safe:
            yield Award(each.side, each, "brought a photograph home", _task(each, points.photograph))
        elif each.load == "bombed":
            yield Award(each.side, each, "bombed the target", _task(each, points.bombed))


def _task(aircraft: Aircraft, usual: int) -> int:
    return usual if aircraft.task_worth is None else aircraft.task_worth
