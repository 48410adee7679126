"""Small pieces of wording that the log, the cards and the orders share."""

from collections.abc import Sequence

from wingroot.common.words import counted, listed
from wingroot.games.patrol.model.state import Area, Kind

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def area_name(area: Area) -> str:
    return {"racks": "bomb racks", "seat": "pilot's seat"}.get(area, area.replace("_", " "))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def spelled(number: int, one: str, many: str = "") -> str:
    """As in "three Wilds"."""
    return counted(number, one, many).replace(str(number), NUMBERS[number], 1)


def dice_of(kind: Kind, count: int) -> str:
    """As in "a Pilot die" or "2 Pilot dice"."""
    if count == 1:
        return f"{'an' if kind == 'aim' else 'a'} {kind.capitalize()} die"
    return f"{count} {kind.capitalize()} dice"


def dice_listed(kinds: Sequence[Kind]) -> str:
    return listed([dice_of(kind, kinds.count(kind)) for kind in dict.fromkeys(kinds)])


def faces_from(least: int) -> str:
    """As in "5 or 6"."""
    return listed([str(face) for face in range(least, 7)], "or")


def weather_words(take_off: int, landing: int, delayed: bool) -> str:
    effects = [
        f"{signed(amount)} to {what}"
        for amount, what in ((take_off, "take off"), (landing, "land"))
        if amount
    ]
    if delayed:
        return "Foul weather: " + listed(["a day's delay", *effects])
    return f"Poor weather: {listed(effects)}" if effects else "The weather is good"
