"""How a mission is likely to go between two teams."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from wingroot.campaigns.squadron.analysis.fitted import Curve, RoleFit, fit_for, fitted
from wingroot.campaigns.squadron.model.settings import Mission

# Each pilot's strength: the attacker's team, and then the defender's.
Strengths = tuple[tuple[float, ...], tuple[float, ...]]


class Chances(NamedTuple):
    """One pilot's."""

    own_side: float
    """Of being down there."""
    enemy_side: float
    damaged: float
    scores: float
    """Of a kill or, in the trenches, a target."""


class Estimate(NamedTuple):
    """Each pair is the attacker's, and then the defender's."""

    task: tuple[float, float]
    pilots: tuple[tuple[Chances, ...], tuple[Chances, ...]]


UNFLOWN = Chances(0.0, 0.0, 0.0, 0.0)


def strength(aircraft: str, skill: int) -> float:
    """In points of skill. A type that was not measured counts as average."""
    return skill + fitted().strengths.get(aircraft, 0.0)


def task_terms(fit_places: tuple[int, int], teams: Strengths) -> tuple[float, ...]:
    """Each team's strength, and its empty places."""
    return (*map(sum, teams), fit_places[0] - len(teams[0]), fit_places[1] - len(teams[1]))


def pilot_terms(task: Sequence[float], own: float) -> tuple[float, ...]:
    return (*task, own)


@lru_cache(maxsize=20_000)
def of_dogfight(mission: Mission, teams: Strengths) -> Estimate:
    if not all(teams):
        return Estimate(
            (float(bool(teams[0])), 0.0), ((UNFLOWN,) * len(teams[0]), (UNFLOWN,) * len(teams[1]))
        )
    fit = fit_for(mission)
    terms = task_terms((fit.attackers, fit.defenders), teams)
    attackers, defenders = (
        tuple([_chances(role, pilot_terms(terms, own)) for own in team])
        for role, team in zip(fit.roles, teams, strict=True)
    )
    return Estimate((_chance(fit.done, terms), 0.0), (attackers, defenders))


def of_raids(attackers: Sequence[str], defenders: Sequence[str]) -> Estimate:
    """From the type of each side's one aircraft, if it sends any."""
    table = fitted()
    raids = [[table.raids.get(key, table.any_raid) for key in team] for team in (attackers, defenders)]
    first, second = (
        tuple(
            Chances(raid.down * (1 - raid.across), raid.down * raid.across, raid.damaged, raid.scores)
            for raid in team
        )
        for team in raids
    )
    done, answered = (team[0].done if team else 0.0 for team in raids)
    return Estimate((done, answered), (first, second))


def _chances(role: RoleFit, terms: Sequence[float]) -> Chances:
    down = _chance(role.down, terms)
    return Chances(
        down * (1 - role.across),
        down * role.across,
        _chance(role.damaged, terms),
        _chance(role.scores, terms),
    )


def _chance(curve: Curve, terms: Sequence[float]) -> float:
    return 1 / (1 + exp(-curve[0] - sum(map(mul, curve[1:], terms))))
