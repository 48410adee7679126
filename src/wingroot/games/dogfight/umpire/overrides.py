"""What the umpire may set by hand on a sheet. None marks a field that cannot be set."""

from wingroot.engine.umpire import OverrideSpec
from wingroot.gamekit.ww1.types import MOST_STRUCTURE
from wingroot.games.dogfight.model.setup import MOST_AIRCRAFT

OVERRIDES: dict[str, OverrideSpec | None] = {
    **dict.fromkeys(("type", "side", "load", "downed_by", "hit_by")),
    "structure": OverrideSpec("structure", range(MOST_STRUCTURE + 1)),
    "front_bursts": OverrideSpec("front bursts", range(101)),
    "rear_bursts": OverrideSpec("rear bursts", range(101)),
    "kills": OverrideSpec("kills", range(101)),
    "place": OverrideSpec("place in the order", range(MOST_AIRCRAFT + 1)),
    "fired": OverrideSpec("guns fired this round", removable=True),
}
