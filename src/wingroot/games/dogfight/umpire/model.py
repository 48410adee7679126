"""What the umpire keeps for each aircraft and post."""

from wingroot.engine.umpire import Ruling
from wingroot.gamekit.ww1.lines import Lines
from wingroot.games.dogfight.model.events import Event
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft, Facing
from wingroot.games.dogfight.ui import log


class Sheet(Aircraft, frozen=True):
    place: int = 0
    """In this round's order of movement, from 1, once that is rolled."""
    fired: tuple[Facing, ...] = ()
    hit_by: tuple[tuple[int, int], ...] = ()
    """This round's firers, each with its damage."""
    tailed: bool = False
    bombing: bool = False
    """Its guns are silent this round (D20)."""
    target: int | None = None
    """The ground target that it has bombed or photographed."""
    lines: Lines | None = None
    """For a scout in a mission, who may break off."""
    breaking_off: bool = False
    """He has failed to, so his guns are silent this round (D33)."""
    side_known: bool = False
    """Whether the umpire has said, this round, which side of the lines he is on."""

    @property
    def can_move(self) -> bool:
        """Moves come before fire (D6), so nobody slips away from a kill."""
        return self.fate == "flying" and self.structure > 0 and not self.post


Round = Ruling[Rules, Sheet]


def tell(ruling: Round, *events: Event) -> None:
    for event in events:
        ruling.lines += log.tell_of(event, ruling.sheets, ruling.rules.modifiers_per_gun)
