"""The players at a real table. Each may enter their own aircraft's shots, and the umpire does all else."""

from collections.abc import Sequence

from wingroot.engine.pilots import Pilot, Pilots
from wingroot.gamekit.umpire.game import AnyBooks, Umpire


def listed(game: Umpire, state: AnyBooks) -> Sequence[Pilot]:
    """All sit on the umpire's one side. The scoring side is shown in place of a type."""
    scoring, procedures = game.scoring(state), game.procedures
    pilots = []
    for sheet in state.aircraft:
        card = procedures.card(game.rules, sheet)
        side = state.terms.sides[scoring.side_of(sheet)] if scoring else ""
        out = procedures.needs_no_player(sheet) if procedures.needs_no_player else bool(card.stamp)
        pilots.append(Pilot(card.name, 0, side, out))
    return pilots


# Nobody is waited for: players enter their shots in any order, until the umpire moves on.
PILOTS = Pilots[AnyBooks](listed=listed, deciding=lambda state: (), next_up=lambda state: ())
