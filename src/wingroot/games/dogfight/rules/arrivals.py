"""Aircraft that come late (D25)."""

from collections.abc import Sequence

from msgspec.structs import replace

from wingroot.games.dogfight.model.events import Arrived, Event
from wingroot.games.dogfight.rules.damage import AnyAircraft


def arrive(fleet: Sequence[AnyAircraft], opening: int, events: list[Event]) -> tuple[AnyAircraft, ...]:
    """The fleet as a round opens. A side with nothing on the table does not wait for its next aircraft."""
    present = {each.side for each in fleet if each.fate == "flying"}
    soonest: dict[int, int] = {}
    for each in fleet:
        if each.fate == "waiting" and each.side not in present:
            soonest[each.side] = min(each.arrives, soonest.get(each.side, each.arrives))
    after = list(fleet)
    for at, each in enumerate(fleet):
        if each.fate == "waiting" and each.arrives <= max(opening, soonest.get(each.side, 0)):
            after[at] = replace(each, fate="flying")
            events.append(Arrived(at, early=each.arrives > opening))
    return tuple(after)
