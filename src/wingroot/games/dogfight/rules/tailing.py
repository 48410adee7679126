"""Who has an enemy on his tail as a round opens (A3)."""

from wingroot.games.dogfight.model.state import State, Tail
from wingroot.games.dogfight.rules.firing import Firing, distance
from wingroot.games.dogfight.rules.geometry import range_of


def is_on_tail(firing: Firing, state: State, chaser: int, chased: int) -> bool:
    """Whether one aircraft would tail an enemy, if a round opened with both where they are."""
    behind, ahead = state.places[chaser], state.places[chased]
    return (
        not (state.aircraft[chaser].post or state.aircraft[chased].post)
        and firing.bears(behind, "front", ahead)
        and range_of(distance(behind, ahead)) <= firing.rules.tailchase.tail_range
        and not firing.bears(ahead, "front", behind)
    )


def tails(firing: Firing, state: State) -> tuple[Tail, ...]:
    """Each aircraft that is tailed, with the nearest of those that tail it."""
    found = []
    for index, aircraft in enumerate(state.aircraft):
        if aircraft.fate != "flying":
            continue
        behind = [
            (distance(state.places[enemy], state.places[index]), enemy)
            for enemy in state.enemies_of(index)
            if is_on_tail(firing, state, enemy, index)
        ]
        if behind:
            found.append(Tail(index, min(behind)[1]))
    return tuple(found)
