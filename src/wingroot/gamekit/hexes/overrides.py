"""What an umpire may override of a place on the hex map."""

from wingroot.engine.umpire import Dial, Dials
from wingroot.gamekit.hexes.flight import HIGHEST, LOWEST
from wingroot.gamekit.hexes.grid import FACINGS

LEVELS = tuple(range(LOWEST, HIGHEST + 1))
POSITION: Dials = {
    "position": Dial("position"),
    "facing": Dial("facing, in hexsides clockwise from north", tuple(range(len(FACINGS)))),
    "level": Dial("level", LEVELS),
    "run": None,
}
