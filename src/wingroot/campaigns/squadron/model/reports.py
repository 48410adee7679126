"""All that a tour needs to know of a mission, however it was fought (Q16)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wingroot.campaigns.squadron.model.setup import LINES, SIDES
from wingroot.engine.game import Tagged

Line = Annotated[int, Meta(ge=0, lt=len(SIDES) * LINES)]
Ending = Literal["home", "own side", "enemy side"]
"""He came home, or is down on that side of the lines."""
How = Literal["flown", "bots", "table", "typed", "unopposed"]
"""Only the rules say `unopposed`, of a mission in which nobody flew (Q7)."""


class PilotReport(Struct, frozen=True, forbid_unknown_fields=True):
    line: Line
    kills: Annotated[int, Meta(ge=0, le=99)] = 0
    ending: Ending = "home"
    damaged: bool = False
    destroyed: bool = False
    """Whether he destroyed a target in the trenches."""

    @property
    def down(self) -> bool:
        return self.ending != "home"


class Report(Tagged, frozen=True, forbid_unknown_fields=True):
    mission: int
    """Its number, from 1, so that no report can count for two missions."""
    done: bool
    """Whether the attacker did the task."""
    pilots: Annotated[tuple[PilotReport, ...], Meta(max_length=len(SIDES) * LINES)]
    """One for each pilot who was named, in any order."""
    answered: bool = False
    """Whether the defender's own raid on the trenches did the task."""
    how: How = "typed"
    undone: bool = False
    """Whether any of the mission's dice were undone."""
