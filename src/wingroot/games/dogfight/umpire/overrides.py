"""What the umpire may set by hand on a sheet. None marks a field that cannot be set."""

from msgspec.structs import replace

from wingroot.engine.umpire import MOST_AIRCRAFT, MOST_TURNS, OverrideSpec
from wingroot.gamekit.ww1.types import MOST_STRUCTURE
from wingroot.games.dogfight.umpire.model import Round, Sheet

OVERRIDES: dict[str, OverrideSpec | None] = {
    **dict.fromkeys(("type", "side", "post", "downed_by", "hit_by", "target", "task_worth")),
    **dict.fromkeys(("lines", "own_side", "side_known", "breaking_off")),
    "structure": OverrideSpec("structure", range(MOST_STRUCTURE + 1)),
    "front_bursts": OverrideSpec("front bursts", range(101)),
    "rear_bursts": OverrideSpec("rear bursts", range(101)),
    "kills": OverrideSpec("kills", range(101)),
    "place": OverrideSpec("place in the order", range(MOST_AIRCRAFT + 1)),
    "fired": OverrideSpec("guns fired this round", removable=True),
    "starting_skill": OverrideSpec("starting skill", tuple(range(6))),
    "worth": OverrideSpec("worth", tuple(range(101))),
    "arrives": OverrideSpec("round of arrival", range(1, MOST_TURNS + 1)),
    "criticals": OverrideSpec("critical hits", removable=True),
    "bombing": OverrideSpec("guns silent this round"),
}


def after_override(ruling: Round, before: Sheet) -> None:
    """An aircraft that has not crashed after all no longer scores for its killer."""
    (at,) = ruling.picked
    if ruling.sheets[at].fate != before.fate:
        ruling.sheets[at] = replace(ruling.sheets[at], side_known=False)
    if ruling.sheets[at].fate != "crashed":
        ruling.sheets[at] = replace(ruling.sheets[at], downed_by=None)
