"""A flight's pilots take their turns one by one, and keep no secrets."""

from wingroot.engine.pilots import Pilot, Pilots
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules.game import Trench


def listed(game: Trench, state: State) -> list[Pilot]:
    types = game.rules.aircraft
    return [
        Pilot(each.name, 0, types[each.condition.kind].name, out=each.status != "flying")
        for each in state.aircraft
    ]


def deciding(state: State) -> list[int]:
    return [] if state.outcome else [state.up]


def next_up(state: State) -> list[int]:
    """The rest of this round, and then the next as far as the one who is up."""
    flying = state.flying
    return [at for at in flying if at > state.up] + [at for at in flying if at < state.up]


PILOTS = Pilots(listed=listed, deciding=deciding, next_up=next_up)
