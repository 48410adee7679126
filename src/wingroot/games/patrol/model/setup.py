"""The aircraft, its crew and its orders, before the dice have a say (P1, P2)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import BadInput, FieldPath
from wingroot.common.words import listed
from wingroot.games.patrol.model.missions import MISSIONS

if TYPE_CHECKING:
    from wingroot.games.patrol.model.settings import Rules

Name = Annotated[str, Meta(min_length=1, max_length=40)]

# In the order of `state.POSTS`. All but the navigator are the sheet's own men.
SHEETS_CREW = ("Niven", "Ashworth", "Mills", "Sinden", "Hay")


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    line: Annotated[str, Meta(max_length=200)] = ""
    mission: Annotated[int, Meta(ge=1, le=6)] | None = None
    """Without one, it is rolled."""
    serial: Name = "HP 566"
    air_minutes: Annotated[int, Meta(ge=0, le=10**7)] = 14 * 60
    crew: Annotated[tuple[Name, ...], Meta(min_length=5, max_length=5)] = SHEETS_CREW

    def names(self) -> list[dict[FieldPath, str]]:
        return [{("serial",): self.serial}, {("crew", at): name for at, name in enumerate(self.crew)}]


SCENARIOS = {"rolled": Setup("Patrol", "The dice choose the mission, as the sheet has it.")} | {
    str(number): Setup(f"Mission {number}", f"{mission.name}: {listed(mission.zones, 'then')}.", number)
    for number, mission in MISSIONS.items()
}


def choose(rules: "Rules", scenario: str, aircraft: Sequence[str]) -> Setup:
    if aircraft:
        raise BadInput("The patrol is always flown in a Handley Page, so it takes no --aircraft.")
    return (SCENARIOS | rules.scenarios)[scenario]
