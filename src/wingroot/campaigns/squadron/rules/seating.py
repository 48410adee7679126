"""The roster's lines, as the pilots whom a club's members hold. In the tour, only a commander decides."""

from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.engine.pilots import Pilot, Pilots


def _listed(game: Squadron, state: State) -> list[Pilot]:
    """Nobody is ever out, since a lost pilot's line goes on."""
    types = game.rules.aircraft
    return [Pilot(each.name, each.side, types[each.aircraft].called, out=False) for each in state.roster]


PILOTS = Pilots[State](listed=_listed, deciding=lambda state: (), next_up=lambda state: ())
