"""How one aircraft may move this round: its type's table, less what the tail chase forbids (A1, A3, A4)."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from wingroot.gamekit.ww1.types import Band
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Critical


@dataclass(frozen=True, eq=False)
class Handling:
    """Equal handlings are one object, so that the caches of menus and moves hash them at once."""

    called: str
    move: int
    table: tuple[Band, ...]
    """The type's own turns and their costs (D8)."""
    least_leg: int
    least_turn: int
    most_turning: int | None
    """Degrees in all the turns of a move (A1)."""
    tailed_turn: int | None
    """The size of the one turn that is left to an aircraft that is tailed (A3)."""
    controls_turn: int | None
    """The size of any turn, once the controls are hit (A4)."""

    @cached_property
    def bands(self) -> tuple[Band, ...]:
        """The sizes of turn that are still legal."""
        most = min(filter(None, (360, self.most_turning, self.tailed_turn, self.controls_turn)))
        cut = (band._replace(up_to=min(band.up_to, most)) for band in self.table)
        return tuple(band for band in cut if self.least_angle(band) <= band.up_to)

    def least_angle(self, band: Band) -> int:
        """The smallest turn in a band, in whole degrees."""
        return max(band.over + 1, self.least_turn)


_shared = lru_cache(maxsize=1024)(Handling)


def handling_of(
    rules: Rules, type_key: str, criticals: tuple[Critical, ...] = (), tailed: bool = False
) -> Handling:
    kind, chase = rules.aircraft[type_key], rules.tailchase
    table, move = tuple(kind.bands), kind.move
    if "engine" in criticals:
        move = min(move, max(move - chase.engine_loss, chase.engine_least, rules.moves.least_leg))
    nimble = any(
        band.over < chase.nimble_turn <= band.up_to and band.cost <= chase.nimble_cost for band in table
    )
    tailed_turn = max(chase.nimble_turn, chase.tailed_turn) if nimble else chase.tailed_turn
    return _shared(
        kind.called,
        move,
        table,
        rules.moves.least_leg,
        rules.moves.least_turn,
        chase.most_turning if chase.no_about_turns else None,
        tailed_turn if tailed else None,
        chase.controls_turn if "controls" in criticals else None,
    )
