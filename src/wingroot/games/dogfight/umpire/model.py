"""What the umpire keeps for each aircraft and post."""

from wingroot.engine.umpire import Ruling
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


Round = Ruling[Rules, Sheet]


def tell(ruling: Round, *events: Event) -> None:
    for event in events:
        ruling.lines += log.tell_of(event, ruling.sheets, ruling.rules.modifiers_per_gun)
