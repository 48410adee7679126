"""Small pieces of wording that the mess, the diary and the log share."""

from collections.abc import Iterable
from datetime import date, timedelta

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import Pilot
from wingroot.common.words import counted, listed

FIRST_DAY = date(1918, 5, 2)
DAYS_APART = 2
NATIONS = ("the British", "the Germans")
HOUSE_NOTE = (
    "The tour is made of House rules, and is on none of the sheets. Its pilots, villages and dates are"
    " invented. The diary's facts are from the missions' reports, and its colour is ours."
)


def day_of(mission: int) -> str:
    day = FIRST_DAY + timedelta(days=DAYS_APART * (mission - 1))
    return f"{day.day} {day:%B %Y}"


def yards(rules: Rules, points: int) -> str:
    distance = abs(points) * rules.tour.yards
    return f"{distance:,} yard{'s' * (distance != 1)}"


def points(number: int) -> str:
    return counted(number, "point")


def aircraft_of(rules: Rules, pilot: Pilot) -> str:
    return rules.aircraft[pilot.aircraft].called


def named(pilots: Iterable[Pilot]) -> str:
    return listed([pilot.name for pilot in pilots])


def for_side(side: int, british: int) -> int:
    """A British lead, as either side's own."""
    return -british if side else british
