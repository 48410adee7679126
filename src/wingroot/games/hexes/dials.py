"""What an umpire may override of a place on the hex map."""

from wingroot.core.desk import Dial, Dials
from wingroot.games.hexes.flight import HIGHEST, LOWEST
from wingroot.games.hexes.grid import FACINGS

LEVELS = tuple(range(LOWEST, HIGHEST + 1))
POSITION: Dials = {
    "position": Dial("position"),
    "facing": Dial("facing, in hexsides clockwise from north", tuple(range(len(FACINGS)))),
    "level": Dial("level", LEVELS),
    "run": None,
}
