"""Flies missions between teams drawn by chance, and fits the table behind the squadron's estimates.

Run it again when the games' `veteran` bots or a standard mission change: `python -m tools.fit_missions`.
"""

import argparse
from collections.abc import Sequence
from operator import sub
from random import Random
from statistics import mean
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from wingroot.campaigns.registry import load_game
from wingroot.campaigns.squadron.analysis.estimates import pilot_terms, team_terms
from wingroot.campaigns.squadron.analysis.fitted import TABLE, Curve, DogfightFit, Fitted, RaidFit, RoleFit
from wingroot.campaigns.squadron.model.actions import LeaveToBots
from wingroot.campaigns.squadron.model.reports import PilotReport, Report
from wingroot.campaigns.squadron.model.settings import Mission, Rules
from wingroot.campaigns.squadron.model.setup import Setup, lines_of
from wingroot.campaigns.squadron.model.state import Sortie, Team
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.engine.dice import RandomDice
from wingroot.settings.load import load_rules

SEED = 7
# The share of pilots who fly any type at all, not one of the squadrons', and of teams that are a pilot short.
ANY_TYPE, SHORT = 0.2, 0.08
# Keeps a weight near 0 where there is little to fit it to.
RIDGE = 2.0
SKILLS = (0, 1, 2)
NEWTON_STEPS = 20
DIGITS = 3


class Flown(NamedTuple):
    report: Report
    teams: tuple[list[Sortie], list[Sortie]]
    """The attacker's, and then the defender's."""


def fly(game: Squadron, key: str, count: int) -> list[Flown]:
    rules, chance, dice = game.rules, Random(f"teams {SEED} {key}"), RandomDice(f"dice {SEED} {key}")
    mission, nations = rules.missions[key], (rules.british, rules.german)
    usual = sorted({each for nation in nations for each in (*nation.aircraft, nation.new_type)})
    flown = []
    for _ in range(count):
        state, _events = game.start(Setup(), dice)
        roster = tuple(
            replace(
                pilot,
                aircraft=chance.choice(list(rules.aircraft) if chance.random() < ANY_TYPE else usual),
                kills=chance.choice((0, 0, 1, 1, rules.skill.ace_kills)),
            )
            for pilot in state.roster
        )
        teams = tuple(
            Team(tuple(lines_of(side)[: max(1, places - (chance.random() < SHORT))]))
            for side, places in ((state.attacker, mission.attackers), (state.defender, mission.defenders))
        )
        after, _events = game.apply(
            replace(state, roster=roster, chosen=key, teams=teams), LeaveToBots(), dice
        )
        sorties, split = list(after.diary[0].sorties), len(teams[0].lines)
        flown.append(Flown(after.diary[0].report, (sorties[:split], sorties[split:])))
    return flown


def logistic(terms: Sequence[Sequence[float]], happened: Sequence[bool]) -> Curve:
    x, y = np.array([(1.0, *each) for each in terms]), np.array(happened, float)
    weights = np.zeros(x.shape[1])
    for _ in range(NEWTON_STEPS):
        chance = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * chance * (1 - chance)) @ x + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (y - chance) - RIDGE * weights)
    return tuple(round(float(weight), DIGITS) for weight in weights)


def type_strengths(rules: Rules, patrols: Sequence[Flown]) -> dict[str, float]:
    """From how each type and each point of skill bear on which side loses more pilots in a patrol."""
    types = list(rules.aircraft)
    decided = [(each, lead) for each in patrols if (lead := _down(each.teams[1]) - _down(each.teams[0]))]

    def columns(team: Sequence[Sortie]) -> list[int]:
        flying = [each.before.aircraft for each in team]
        return [sum(each.skill for each in team), len(team), *map(flying.count, types)]

    _, skill, _, *weights = logistic(
        [list(map(sub, *map(columns, each.teams))) for each, _ in decided],
        [lead > 0 for _, lead in decided],
    )
    return {
        key: round((weight - mean(weights)) / skill, 2) for key, weight in zip(types, weights, strict=True)
    }


def _down(team: Sequence[Sortie]) -> int:
    return sum(each.report.down for each in team)


def _across(reports: Sequence[PilotReport]) -> float:
    return round(mean([each.ending == "enemy side" for each in reports if each.down] or [0]), DIGITS)


def dogfight_fit(mission: Mission, flown: Sequence[Flown], strengths: dict[str, float]) -> DogfightFit:
    def of_team(team: Sequence[Sortie]) -> tuple[float, ...]:
        return tuple(each.skill + strengths[each.before.aircraft] for each in team)

    teams = [(of_team(each.teams[0]), of_team(each.teams[1])) for each in flown]
    shared = [team_terms((mission.attackers, mission.defenders), each) for each in teams]

    def counts(team: Sequence[Sortie]) -> list[int]:
        types, skills = [each.before.aircraft for each in team], [each.skill for each in team]
        return [*map(types.count, strengths), *map(skills.count, SKILLS)]

    done, *weights = logistic(
        [counts(each.teams[0]) + counts(each.teams[1]) for each in flown],
        [each.report.done for each in flown],
    )
    parts = np.reshape(weights, (2, -1)).tolist()

    def role_fit(role: int) -> RoleFit:
        *types, novice, blooded, ace = parts[role]
        terms = [
            pilot_terms(both, own) for both, each in zip(shared, teams, strict=True) for own in each[role]
        ]
        reports = [sortie.report for each in flown for sortie in each.teams[role]]
        return RoleFit(
            types=dict(zip(strengths, types, strict=True)),
            skills=(novice, blooded, ace),
            down=logistic(terms, [each.down for each in reports]),
            damaged=logistic(terms, [each.damaged for each in reports]),
            scores=logistic(terms, [each.kills > 0 for each in reports]),
            across=_across(reports),
        )

    return DogfightFit(mission.task, mission.attackers, mission.defenders, done, (role_fit(0), role_fit(1)))


def raid_fit(raids: Sequence[tuple[bool, Sortie]]) -> RaidFit:
    rows = [(done, each.report.down, each.report.damaged, each.report.destroyed) for done, each in raids]
    done, down, damaged, scores = (round(mean(column), DIGITS) for column in zip(*rows, strict=True))
    return RaidFit(done, down, damaged, scores, _across([each.report for _, each in raids]))


def fit(rules: Rules, count: int) -> Fitted:
    game, missions = Squadron(rules), rules.missions
    flown = {key: fly(game, key, count) for key in missions}
    patrols = [each for key in missions if missions[key].task == "patrol" for each in flown[key]]
    strengths = type_strengths(rules, patrols)
    raids = [
        (done, team[0])
        for key in missions
        if missions[key].raid
        for each in flown[key]
        for done, team in zip((each.report.done, each.report.answered), each.teams, strict=True)
    ]
    by_type = {key: [each for each in raids if each[1].before.aircraft == key] for key in rules.aircraft}
    return Fitted(
        strengths,
        tuple(dogfight_fit(each, flown[key], strengths) for key, each in missions.items() if not each.raid),
        {key: raid_fit(each) for key, each in by_type.items() if each},
        raid_fit(raids),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missions", type=int, default=2000, help="how many of each kind to fly")
    table = fit(load_rules(load_game("squadron"), None, []), parser.parse_args().missions)
    TABLE.write_bytes(msgspec.json.format(msgspec.json.encode(table), indent=1) + b"\n")


if __name__ == "__main__":
    main()
