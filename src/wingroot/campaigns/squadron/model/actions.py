"""What a commander can do. `Rename` and `Correct` answer no question, and may come at any time."""

from typing import Annotated

from msgspec import Meta

from wingroot.campaigns.squadron.model.reports import Line, Report
from wingroot.campaigns.squadron.model.setup import LINES, PilotName
from wingroot.engine.game import Tagged

BotName = Annotated[str, Meta(max_length=60)]


class Choose(Tagged, frozen=True):
    offer: Annotated[int, Meta(ge=0, le=1)]
    """An index into the offers: 0 is the patrol, and 1 the job."""


class NameTeam(Tagged, frozen=True):
    lines: Annotated[tuple[Line, ...], Meta(max_length=LINES)]
    """In the order that they set up, from north to south."""
    flown_by: BotName = ""
    """A bot that commands names the bot that flies. A person names none, and so is asked how to settle it."""


class LeaveToBots(Tagged, frozen=True):
    bot: BotName = "veteran"
    """Flies any team that names no bot of its own."""


class Refit(Tagged, frozen=True):
    line: Line


class Rename(Tagged, frozen=True):
    pilot: int
    """His `Pilot.id`."""
    name: PilotName


class Correct(Tagged, frozen=True):
    """Another report in place of the latest. How the mission was settled, and any undoing, stay on record."""

    report: Report


Action = Choose | NameTeam | Report | LeaveToBots | Refit | Rename | Correct
