from collections.abc import Sequence

from wingroot.games.kite.model.events import Rolled
from wingroot.games.kite.model.state import State
from wingroot.games.kite.rules.game import Kite

from wingroot.engine.presenter import Debrief, Line, Tally, Throw


def tell(game: Kite, event: Rolled, state: State) -> list[Line]:
    return [
        Line("The line snaps (Z1)." if event.snapped else "It climbs (Z1).", dice=(Throw((event.face,)),))
    ]


def debrief(game: Kite, state: State, events: Sequence[Rolled]) -> Debrief:
    assert state.outcome is not None
    tally = Tally("Score", state.yards, (("Yards reeled in", state.yards),))
    return Debrief(f"The kite is {state.outcome.name}", f"Rolls: {len(events)}.", (tally,), ())
