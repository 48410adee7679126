"""Pilots move one by one, and all declare their fire at once (D6)."""

from msgspec.structs import replace

from wingroot.engine.pilots import Pilot, Pilots
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.game import Dogfight


def listed(game: Dogfight, state: State) -> list[Pilot]:
    types = game.rules.aircraft
    return [
        Pilot(each.name, each.side, types[each.type].name, out=each.fate not in ("flying", "waiting"))
        for each in state.aircraft
        if not each.post
    ]


def deciding(state: State) -> list[int]:
    if state.outcome:
        return []
    return list(dict.fromkeys(guns.aircraft for guns in state.aiming)) or [state.mover]


def next_up(state: State) -> tuple[int, ...]:
    return () if state.outcome else state.order[state.moved + 1 :]


def turn_to(state: State, pilot: int) -> State:
    return replace(state, aiming=tuple(sorted(state.aiming, key=lambda guns: guns.aircraft != pilot)))


PILOTS = Pilots(listed=listed, deciding=deciding, next_up=next_up, turn_to=turn_to)
