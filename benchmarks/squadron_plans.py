"""Squadrons that each differ from the sensible one in a single habit, for it to beat."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from wingroot.campaigns.squadron.analysis.plans import Lines
from wingroot.campaigns.squadron.bots.commander import Novice, Veteran
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.flying import FLIERS, Flier
from wingroot.campaigns.squadron.rules.game import side_to_act
from wingroot.campaigns.squadron.rules.pilots import experience
from wingroot.campaigns.squadron.rules.teams import teams_open
from wingroot.games.dogfight.bots import errands
from wingroot.games.dogfight.bots.pilot import Pilot
from wingroot.games.dogfight.bots.stakes import reason_to_break_off
from wingroot.games.dogfight.bots.veteran import STYLE
from wingroot.games.dogfight.model import state as dogfight
from wingroot.games.dogfight.model.actions import Action
from wingroot.games.dogfight.rules.breaking_off import is_scout

SENIORITY = ("novice", "blooded", "ace")


class Greedy(Veteran):
    def offer(self, view: State, chance: Random) -> int:
        patrol, job = (self.rules.missions[key].worth for key in view.offers)
        return int(job > patrol)

    def team(self, view: State, key: str, chance: Random) -> Lines:
        def seniority(team: Lines) -> tuple[int, int]:
            return len(team), sum(SENIORITY.index(experience(self.rules, view.roster[at])) for at in team)

        return max(teams_open(self.rules, view, side_to_act(view)), key=seniority)


class AnyMission(Veteran):
    offer = Novice.offer


class AnyMissionOrTeam(AnyMission):
    team = Novice.team


class Stubborn(Pilot):
    def wants_out(self, view: dogfight.State) -> bool:
        return reason_to_break_off(self.game.rules, view) == "unarmed"


class Timid(Pilot):
    def wants_out(self, view: dogfight.State) -> bool:
        me = view.aircraft[view.mover]
        return me.structure < self.game.rules.aircraft[me.type].structure or super().wants_out(view)


class Runner(Pilot):
    def get_out(self, view: dogfight.State, options: Sequence[Action]) -> int:
        return self.steer(view, options, errands.EDGES)


class Shy(Pilot):
    """Leaves at once from a fight that his side's scouts began with less skill than the enemy's."""

    def wants_out(self, view: dogfight.State) -> bool:
        side = view.aircraft[view.mover].side
        scouts = filter(is_scout, view.aircraft)
        lead = sum((each.starting_skill or 0) * (1 if each.side == side else -1) for each in scouts)
        return lead < 0 or super().wants_out(view)


def flown_by(pilot: type[Pilot]) -> Flier:
    return {**FLIERS["veteran"], "dogfight": partial(pilot, style=STYLE)}


class Plan(NamedTuple):
    least: float
    """The share of tours, in per cent, that the sensible squadron should win."""
    commander: type[Veteran] = Veteran
    flier: Flier = FLIERS["veteran"]


PLANS = {
    "greedy": Plan(58, Greedy),
    "chance": Plan(58, AnyMissionOrTeam),
    "never breaks off": Plan(55, flier=flown_by(Stubborn)),
    "first damage": Plan(62, flier=flown_by(Timid)),
    "nearest edge": Plan(55, flier=flown_by(Runner)),
    "any mission": Plan(58, AnyMission),
    "leaves at once": Plan(55, flier=flown_by(Shy)),
}
