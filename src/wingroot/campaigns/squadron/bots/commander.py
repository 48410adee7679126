"""The commanders. Each has its missions flown by the games' bots of its own name."""

from collections.abc import Sequence
from random import Random

from wingroot.campaigns.squadron.analysis.estimates import strength
from wingroot.campaigns.squadron.analysis.plans import Lines, Planner
from wingroot.campaigns.squadron.model.actions import Action, Choose, LeaveToBots, NameTeam, Refit
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.game import Squadron, side_to_act
from wingroot.campaigns.squadron.rules.refits import lines_open
from wingroot.campaigns.squadron.rules.teams import teams_open

# In points of skill: how much more a new aircraft is worth to a pilot for each kill, since he flies more.
A_KILL = 0.05


class Novice:
    """Leaves every choice to chance."""

    pilots = "random"

    def __init__(self, game: Squadron) -> None:
        self.rules = game.rules

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        action: Action
        match view.phase:
            case "choose":
                action = Choose(self.offer(view, chance))
            case "team":
                assert view.chosen is not None
                action = NameTeam(self.team(view, view.chosen, chance), self.pilots)
            case "refit":
                action = Refit(self.refit(view, lines_open(self.rules, view, view.refits[0]), chance))
            case _:
                action = LeaveToBots()
        return options.index(action)

    def offer(self, view: State, chance: Random) -> int:
        return chance.randrange(len(view.offers))

    def team(self, view: State, key: str, chance: Random) -> Lines:
        return chance.choice(teams_open(self.rules, view, side_to_act(view)))

    def refit(self, view: State, lines: Sequence[int], chance: Random) -> int:
        return chance.choice(lines)


class Veteran(Novice):
    """Weighs each offer and team by worth, skill, type and the tiredness that it will cause."""

    pilots = "veteran"

    def offer(self, view: State, chance: Random) -> int:
        planners = [Planner(self.rules, view, key) for key in view.offers]
        values = [planner.plan(self.attack(planner)).value for planner in planners]
        return values.index(max(values))

    def team(self, view: State, key: str, chance: Random) -> Lines:
        planner = Planner(self.rules, view, key)
        return planner.reply_to(view.teams[0].lines) if view.teams else self.attack(planner)

    def attack(self, planner: Planner) -> Lines:
        return planner.sensible_attack()

    def refit(self, view: State, lines: Sequence[int], chance: Random) -> int:
        roster = view.roster
        return max(lines, key=lambda at: A_KILL * roster[at].kills - strength(roster[at].aircraft, 0))


class Ace(Veteran):
    """Also foresees the best reply to every team that he could name."""

    pilots = "ace"

    def attack(self, planner: Planner) -> Lines:
        return planner.best_attack()
