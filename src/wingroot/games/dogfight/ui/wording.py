"""Turns of phrase that the log and the combat report share."""

from collections.abc import Sequence

from wingroot.games.dogfight.model.events import Aspect, Shot
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.state import Aircraft

POINT_BLANK, CLOSE, LONG = 1, 3, 7
ASPECTS: dict[Aspect | None, str] = {"head-on": "head-on", "beam": "from the beam", "tail": "from behind"}


def called(rules: Rules, aircraft: Aircraft) -> str:
    """As in "the Camel". A name such as "Camel #2", "Archie" or "Biggles" takes no article."""
    if aircraft.post:
        return "the balloon" if aircraft.name == "Balloon" else aircraft.name
    return f"the {aircraft.name}" if aircraft.name == rules.aircraft[aircraft.type].called else aircraft.name


def one_of(wordings: Sequence[str], by: float) -> str:
    """`by` is some figure of the game itself, so that it reads the same every time."""
    return wordings[int(by) % len(wordings)]


def manner(shot: Shot) -> str:
    """As in " from behind at close range". It is empty if there is nothing to remark on."""
    inches, words = shot.burst.inches, [ASPECTS.get(shot.aspect)]
    if inches <= CLOSE:
        words.append("at point-blank range" if inches <= POINT_BLANK else "at close range")
    elif inches >= LONG:
        words.append("at long range")
    return "".join(f" {each}" for each in words if each)


def gunner(firer: str, shot: Shot) -> str:
    return firer if shot.facing == "front" else f"{firer}'s rear gunner"


def is_balloon(aircraft: Aircraft) -> bool:
    return aircraft.post is not None and aircraft.post.kind == "balloon"
