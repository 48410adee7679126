"""The six missions (P5)."""

from typing import NamedTuple

from wingroot.games.patrol.model.deck import DESTROYER, MINELAYER, U_BOAT
from wingroot.games.patrol.model.zones import BIGHT


class Mission(NamedTuple):
    name: str
    zones: tuple[str, ...]
    quarry: int | None
    """What a sweep finds. The scouting mission has none, and no sweeps."""
    prized: bool = False
    """Whether the quarry scores extra (P23)."""


MISSIONS = {
    1: Mission("Anti-submarine patrol", ("Dogger Bank", "Devil's Hole"), U_BOAT, prized=True),
    2: Mission("Anti-submarine patrol", ("Oyster Ground", "Great Fisher Bank"), U_BOAT, prized=True),
    3: Mission("General patrol", ("Norfolk Banks", "Silver Pit"), DESTROYER),
    4: Mission("General patrol", ("Long Forties",), DESTROYER),
    5: Mission("Anti-minelayer patrol", ("Flamborough Head", "Devil's Hole"), MINELAYER, prized=True),
    6: Mission("Scouting flight", (BIGHT,), None),
}
