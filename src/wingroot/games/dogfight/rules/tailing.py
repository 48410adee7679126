"""Who has an enemy on his tail as a round opens (A3)."""

from wingroot.games.dogfight.model.state import State, Tail
from wingroot.games.dogfight.rules.firing import Firing, distance
from wingroot.games.dogfight.rules.geometry import range_of


def tails(firing: Firing, state: State) -> tuple[Tail, ...]:
    """Each aircraft that is tailed, with the nearest of those that tail it."""
    found = []
    places, reach = state.places, firing.rules.tailchase.tail_range
    for index, aircraft in enumerate(state.aircraft):
        if aircraft.fate != "flying" or aircraft.post:
            continue
        behind = [
            (inches, enemy)
            for enemy in state.enemies_of(index)
            if not state.aircraft[enemy].post
            and firing.bears(places[enemy], "front", places[index])
            and range_of(inches := distance(places[enemy], places[index])) <= reach
            and not firing.bears(places[index], "front", places[enemy])
        ]
        if behind:
            found.append(Tail(index, min(behind)[1]))
    return tuple(found)
