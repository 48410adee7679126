"""What an umpire may override of a place on the hex map."""

from wingroot.engine.umpire import OverrideSpec, OverrideSpecs
from wingroot.gamekit.hexes.flight import HIGHEST, LOWEST
from wingroot.gamekit.hexes.grid import FACINGS

LEVELS = tuple(range(LOWEST, HIGHEST + 1))
POSITION: OverrideSpecs = {
    "position": OverrideSpec("position"),
    "facing": OverrideSpec("facing, in hexsides clockwise from north", tuple(range(len(FACINGS)))),
    "level": OverrideSpec("level", LEVELS),
    "run": None,
}
