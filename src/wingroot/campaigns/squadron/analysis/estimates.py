"""How a mission is likely to go between two teams."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import mul
from typing import NamedTuple

from wingroot.campaigns.squadron.analysis.fitted import Curve, RoleFit, fit_for, fitted
from wingroot.campaigns.squadron.model.settings import Mission

# A type's key, and a skill.
Scout = tuple[str, int]
# The attacker's, and then the defender's.
Teams = tuple[tuple[Scout, ...], tuple[Scout, ...]]
# A pilot's strength, likewise.
Strengths = Sequence[Sequence[float]]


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


def team_terms(places: tuple[int, int], teams: Strengths) -> tuple[float, ...]:
    """Each team's strength, and its empty places."""
    return (*map(sum, teams), places[0] - len(teams[0]), places[1] - len(teams[1]))


def pilot_terms(teams: Sequence[float], own: float) -> tuple[float, ...]:
    return (*teams, own)


@lru_cache(maxsize=20_000)
def of_dogfight(mission: Mission, teams: Teams) -> Estimate:
    if not all(teams):
        return Estimate(
            (float(bool(teams[0])), 0.0), ((UNFLOWN,) * len(teams[0]), (UNFLOWN,) * len(teams[1]))
        )
    fit = fit_for(mission)
    strengths = [[strength(*scout) for scout in team] for team in teams]
    terms = team_terms((fit.attackers, fit.defenders), strengths)
    attackers, defenders = (
        tuple([_chances(role, pilot_terms(terms, own)) for own in team])
        for role, team in zip(fit.roles, strengths, strict=True)
    )
    parts = [_part(role, *scout) for role, team in zip(fit.roles, teams, strict=True) for scout in team]
    return Estimate((_logistic(fit.done + sum(parts)), 0.0), (attackers, defenders))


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


def _part(role: RoleFit, aircraft: str, skill: int) -> float:
    """Skill beyond what was measured goes on as its last point did."""
    usual = sum(role.types.values()) / len(role.types)
    *_, lower, top = role.skills
    beyond = skill - len(role.skills) + 1
    return role.types.get(aircraft, usual) + (
        top + beyond * (top - lower) if beyond > 0 else role.skills[skill]
    )


def _chances(role: RoleFit, terms: Sequence[float]) -> Chances:
    down = _chance(role.down, terms)
    return Chances(
        down * (1 - role.across),
        down * role.across,
        _chance(role.damaged, terms),
        _chance(role.scores, terms),
    )


def _chance(curve: Curve, terms: Sequence[float]) -> float:
    return _logistic(curve[0] + sum(map(mul, curve[1:], terms)))


def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))
