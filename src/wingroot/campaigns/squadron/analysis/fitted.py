"""How missions went when `veteran` flew them by the standard rules, as `tools.fit_missions` found."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from wingroot.campaigns.squadron.model.settings import Mission, Task

TABLE = Path(__file__).with_name("fitted.json")

# The weights of a logistic curve: a constant, and then one for each of its terms.
Curve = tuple[float, ...]


class RoleFit(Struct, frozen=True):
    """For an attacking or a defending pilot. The curves' terms are `estimates.pilot_terms`."""

    types: dict[str, float]
    """What a pilot's type adds to the logarithm of the odds that the task is done."""
    skills: tuple[float, float, float]
    """What a skill of 0, 1 or 2 adds."""
    down: Curve
    damaged: Curve
    scores: Curve
    across: float
    """Of those who go down, the share who do so on the enemy's side."""


class DogfightFit(Struct, frozen=True):
    task: Task
    attackers: int
    defenders: int
    done: float
    """The logarithm of the odds, before the pilots are added."""
    roles: tuple[RoleFit, RoleFit]


class RaidFit(Struct, frozen=True):
    """Shares of one type's raids on the trenches, where skill counts for nothing."""

    done: float
    down: float
    damaged: float
    scores: float
    across: float


class Fitted(Struct, frozen=True):
    strengths: dict[str, float]
    """What each type is worth in a dogfight beside the average, in points of skill."""
    dogfights: tuple[DogfightFit, ...]
    raids: dict[str, RaidFit]
    any_raid: RaidFit
    """For a type that was not measured."""


@cache
def fitted() -> Fitted:
    return msgspec.json.decode(TABLE.read_bytes(), type=Fitted)


@cache
def fit_for(mission: Mission) -> DogfightFit:
    """That of the most similar standard mission."""
    return min(
        (fit for fit in fitted().dogfights if fit.task == mission.task),
        key=lambda fit: abs(fit.attackers - mission.attackers) + abs(fit.defenders - mission.defenders),
    )
