"""Pilots move one by one, and all declare their orders and their fire at once (S17)."""

from msgspec.structs import replace

from wingroot.engine.pilots import Pilot, Pilots
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules.game import Sortie

OUT = ("landed", "shot down", "crashed")


def listed(game: Sortie, state: State) -> list[Pilot]:
    return [Pilot(each.name, each.side, each.kind.name, out=each.status in OUT) for each in state.aircraft]


def deciding(state: State) -> tuple[int, ...]:
    return state.queue[:1] if state.step == "move" else state.queue


def next_up(state: State) -> list[int]:
    """An aircraft on its runway moves unasked, and so is nobody to wait for."""
    later = state.queue[1:] if state.step == "move" else ()
    return [at for at in later if state.aircraft[at].status == "flying"]


def turn_to(state: State, pilot: int) -> State:
    if state.step == "move":
        return state
    return replace(state, queue=tuple(sorted(state.queue, key=lambda at: at != pilot)))


PILOTS = Pilots(listed=listed, deciding=deciding, next_up=next_up, turn_to=turn_to)
