"""Weighing offers and teams: by today's points, and by what they will do to the pilots."""

from collections.abc import Sequence
from typing import NamedTuple

from wingroot.campaigns.squadron.analysis import estimates, odds
from wingroot.campaigns.squadron.analysis.estimates import Chances, Estimate
from wingroot.campaigns.squadron.analysis.prospects import prospects
from wingroot.campaigns.squadron.model.reports import Ending
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import Pilot, State
from wingroot.campaigns.squadron.rules import pilots, scoring
from wingroot.campaigns.squadron.rules.teams import teams_open

Lines = tuple[int, ...]
SIDES_OF_THE_LINES: tuple[Ending, Ending] = ("own side", "enemy side")


class Risk(NamedTuple):
    line: int
    down: float
    lost: float


class Forecast(NamedTuple):
    """Each pair is the attacker's, and then the defender's."""

    task: tuple[float, float]
    risks: tuple[tuple[Risk, ...], tuple[Risk, ...]]
    swing: float
    """The attacker's expected score less the defender's, the Push included."""


class Plan(NamedTuple):
    teams: tuple[Lines, Lines]
    forecast: Forecast
    value: float
    """To the attacker: the swing, and all that it means to both squadrons' later missions."""


class _Stake(NamedTuple):
    """What each thing that can befall a pilot is worth to his squadron."""

    today: Chances
    overall: Chances
    flying: float


class Planner:
    """Weighs teams for one mission. The attacker wants a high value, and the defender a low one."""

    def __init__(self, rules: Rules, state: State, key: str) -> None:
        self.rules, self.state, self.mission = rules, state, rules.missions[key]
        self.attacks, self.defences = (
            [tuple(team) for team in teams_open(rules, state, side, key)]
            for side in (state.attacker, state.defender)
        )
        self._times = scoring.times(rules, state.number)
        self._lost = [float(odds.chance_lost(rules, ending)) for ending in SIDES_OF_THE_LINES]
        self._stakes = [self._stake(pilot) for pilot in state.roster]
        self._scouts = [(each.aircraft, pilots.skill(rules, each, state.number)) for each in state.roster]

    def value(self, attack: Lines, defence: Lines) -> float:
        estimate = self._estimate(attack, defence)
        value = self._task_points(estimate)
        for sign, team, chances in zip((1, -1), (attack, defence), estimate.pilots, strict=True):
            for line, each in zip(team, chances, strict=True):
                stake = self._stakes[line]
                value += sign * (stake.flying + _expected(each, stake.overall))
        return value

    def reply_to(self, attack: Lines) -> Lines:
        return min(self.defences, key=lambda defence: self.value(attack, defence))

    def sensible_attack(self) -> Lines:
        """The best against the team that would meet the strongest."""
        strengths = [estimates.strength(*scout) for scout in self._scouts]
        strongest = max(self.attacks, key=lambda team: (len(team), sum(strengths[at] for at in team)))
        defence = self.reply_to(strongest)
        return max(self.attacks, key=lambda attack: self.value(attack, defence))

    def best_attack(self) -> Lines:
        """The best when each team is met by the best reply to it."""
        return max(self.attacks, key=lambda attack: self.value(attack, self.reply_to(attack)))

    def plan(self, attack: Lines, defence: Lines | None = None) -> Plan:
        teams = attack, self.reply_to(attack) if defence is None else defence
        estimate = self._estimate(*teams)
        flying = [list(zip(*each, strict=True)) for each in zip(teams, estimate.pilots, strict=True)]
        first, second = (tuple(self._risk(line, chances) for line, chances in team) for team in flying)
        own, other = (
            sum(_expected(chances, self._stakes[line].today) for line, chances in team) for team in flying
        )
        forecast = Forecast(estimate.task, (first, second), self._task_points(estimate) + own - other)
        return Plan(teams, forecast, self.value(*teams))

    def _estimate(self, attack: Lines, defence: Lines) -> Estimate:
        if self.mission.raid:
            roster = self.state.roster
            return estimates.of_raids(
                *([roster[line].aircraft for line in team] for team in (attack, defence))
            )
        scout = self._scouts.__getitem__
        return estimates.of_dogfight(self.mission, (tuple(map(scout, attack)), tuple(map(scout, defence))))

    def _task_points(self, estimate: Estimate) -> float:
        done, answered = estimate.task
        return self._times * (done * self.mission.worth - answered * self.mission.defender_worth)

    def _risk(self, line: int, chances: Chances) -> Risk:
        lost = chances.own_side * self._lost[0] + chances.enemy_side * self._lost[1]
        return Risk(line, chances.own_side + chances.enemy_side, lost)

    def _stake(self, pilot: Pilot) -> _Stake:
        later = prospects(self.rules, pilot, self.state.number)
        today = [
            -self._times * float(odds.expected_points(self.rules, pilot, ending))
            for ending in SIDES_OF_THE_LINES
        ]
        own, enemy = (
            points + lost * later.lost + (1 - lost) * later.down
            for points, lost in zip(today, self._lost, strict=True)
        )
        # A target in the trenches bloods a novice, but brings nobody nearer to being an ace.
        learns = not self.mission.raid or pilots.experience(self.rules, pilot) == "novice"
        overall = Chances(own, enemy, later.damaged, later.scores * learns)
        return _Stake(Chances(today[0], today[1], 0.0, 0.0), overall, later.flies)


def _expected(chances: Chances, worths: Chances) -> float:
    return chances[0] * worths[0] + chances[1] * worths[1] + chances[2] * worths[2] + chances[3] * worths[3]


def weigh_offer(rules: Rules, state: State, key: str) -> Plan:
    """With the teams that sensible commanders would name."""
    planner = Planner(rules, state, key)
    return planner.plan(planner.sensible_attack())


def weigh_team(rules: Rules, state: State, lines: Sequence[int]) -> Plan:
    """For the side that is to name its team. An attacker's is met by the sensible reply."""
    assert state.chosen is not None
    planner = Planner(rules, state, state.chosen)
    return planner.plan(state.teams[0].lines, tuple(lines)) if state.teams else planner.plan(tuple(lines))
