"""The crew, before the dice have a say."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from wingroot.common.errors import BadInput, FieldPath

if TYPE_CHECKING:
    from wingroot.games.bomber.model.settings import Rules

Name = Annotated[str, Meta(min_length=1, max_length=40)]


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=80)]
    line: Annotated[str, Meta(max_length=200)] = ""
    crew: Annotated[tuple[Name, ...], Meta(min_length=3, max_length=3)] = ("Carver", "Dunn", "Ellis")
    """Pilot, co-pilot and observer. The sheet names nobody, so these are ours."""

    def names(self) -> list[dict[FieldPath, str]]:
        return [{("crew", at): name for at, name in enumerate(self.crew)}]


SCENARIOS = {"raid": Setup("The raid", "Cross the coast, bomb the target, and bring her home.")}


def choose(rules: "Rules", scenario: str, aircraft: Sequence[str]) -> Setup:
    if aircraft:
        raise BadInput("The raid is always flown in the twin-engined bomber, so it takes no --aircraft.")
    return (SCENARIOS | rules.scenarios)[scenario]
