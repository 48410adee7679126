"""Posts that leave after their last round (D35)."""

from collections.abc import Sequence

from msgspec.structs import replace

from wingroot.games.dogfight.model.events import Event, HauledDown
from wingroot.games.dogfight.rules.damage import AnyAircraft


def haul_down(fleet: Sequence[AnyAircraft], closing: int, events: list[Event]) -> tuple[AnyAircraft, ...]:
    """The fleet once a round's fire is settled."""
    after = list(fleet)
    for at, each in enumerate(fleet):
        if each.post and each.fate == "flying" and each.post.last_round and each.post.last_round <= closing:
            after[at] = replace(each, fate="hauled down")
            events.append(HauledDown(at))
    return tuple(after)
