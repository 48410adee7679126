"""Who has won (S21)."""

from collections.abc import Iterator

from wingroot.engine.game import Outcome
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State

OUTCOMES = ("first", "second", "draw")


def awards(rules: Rules, state: State, side: int) -> Iterator[tuple[str, int]]:
    points, own, theirs = rules.points, state.depots[side], state.depots[1 - side]
    if hits := min(theirs.hits, rules.guns.depot_hits):
        yield "Depot hit" if theirs.fell is None else "Depot destroyed", hits * points.depot_hit
    # A game from an earlier release had two depots, and only the first to fall earned this.
    if points.depot_destroyed and theirs.fell is not None and (own.fell is None or theirs.fell < own.fell):
        yield "Destroyed it first" if own.present else "For destroying it", points.depot_destroyed
    if own.present and (spared := points.depot_spared * max(0, rules.guns.depot_hits - own.hits)):
        yield "Depot hits not made", spared
    for each in state.aircraft:
        if each.side != side and each.status in ("shot down", "crashed"):
            yield f"{each.name} {each.status}", points.lost
        elif each.side != side and each.status == "landed" and each.hits:
            yield f"{each.name} down damaged", points.damaged


def points_of(rules: Rules, state: State) -> list[int]:
    return [sum(points for _, points in awards(rules, state, side)) for side in (0, 1)]


def outcome(rules: Rules, state: State) -> Outcome:
    first, second = points_of(rules, state)
    return Outcome("first" if first > second else "second" if second > first else "draw", first - second)
