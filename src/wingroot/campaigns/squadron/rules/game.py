"""The order of a tour: offers, teams, a report, any new aircraft, and round again."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from wingroot.campaigns.squadron.model import events
from wingroot.campaigns.squadron.model.actions import (
    Action,
    Choose,
    Correct,
    LeaveToBots,
    NameTeam,
    Refit,
    Rename,
)
from wingroot.campaigns.squadron.model.events import Event
from wingroot.campaigns.squadron.model.reports import Report
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import BRITISH, GERMAN, SIDE_NAMES, SIDES, Setup
from wingroot.campaigns.squadron.model.state import State, Team
from wingroot.campaigns.squadron.rules import (
    aftermath,
    claims,
    corrections,
    flying,
    pilots,
    refits,
    roster,
    scoring,
    teams,
)
from wingroot.common import names
from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.engine.game import Outcome, Prompt

Result = tuple[State, list[Event]]


class Squadron:
    def __init__(self, rules: Rules, fliers: Mapping[str, flying.Flier] = flying.FLIERS) -> None:
        self.rules = rules
        self.fliers = fliers
        self._flights = flying.Flights(rules)

    def start(self, setup: Setup, dice: Dice) -> Result:
        first = roster.first_roster(self.rules, setup)
        face = dice.die("who attacks first")
        attacker = BRITISH if face <= self.rules.tour.british_first else GERMAN
        offered = self._offer(1, attacker, dice)
        return State(first, attacker, offered.offers), [events.Began(attacker, face), offered]

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or Prompt(side_to_act(state), state.phase)

    def options(self, state: State) -> Sequence[Action]:
        match state.phase:
            case "choose":
                return [Choose(offer) for offer in range(len(state.offers))]
            case "team":
                open_teams = teams.teams_open(self.rules, state, side_to_act(state))
                return [NameTeam(lines, flier) for lines in open_teams for flier in self.fliers]
            case "settle":
                return [LeaveToBots()]
            case "refit":
                return [Refit(line) for line in refits.lines_open(self.rules, state, state.refits[0])]
        return []

    def view(self, state: State, side: int | None) -> State:
        return state

    def apply(self, state: State, action: Action, dice: Dice) -> Result:
        match action, state.phase:
            case Rename(pilot_id, name), _:
                old = roster.find(state, pilot_id)
                state = roster.renamed(state, old, name)
                return state, [events.Renamed(old.line, old.name, roster.find(state, pilot_id).name)]
            case Correct(report), _:
                after = corrections.corrected(self.rules, state, report, dice)
                stood_down = (after.chosen, after.teams) != (state.chosen, state.teams)
                return after, [events.Corrected(report.mission, stood_down)]
            case Choose(offer), "choose":
                return self._choose(state, state.offers[offer], dice)
            case NameTeam(lines, flown_by), "team":
                return self._name(state, Team(lines, flown_by and self._flier(flown_by)), dice)
            case Report() as report, "settle":
                claims.check_report(self.rules, state, report)
                return self._settle(state, report, dice)
            case LeaveToBots(bot), "settle":
                usual = self._flier(bot)
                named = (state.team(side) for side in SIDES)
                fliers = [self.fliers[team.flown_by if team and team.flown_by else usual] for team in named]
                return self._settle(state, self._flights.fly(state, fliers, dice), dice)
            case Refit(line), "refit":
                state, given = refits.refit(self.rules, state, line)
                return self._go_on(state, [events.Refitted(line, given.old, given.new)], dice)
        raise _out_of_turn(state, action)

    def _flier(self, typed: str) -> str:
        return typed if typed in self.fliers else names.match(typed, list(self.fliers), "bot")

    def _offer(self, number: int, attacker: int, dice: Dice) -> events.Offered:
        patrol, job = dice.die("the patrol on offer"), dice.die("the job on offer")
        offers = self.rules.offers.patrols[patrol - 1], self.rules.offers.jobs[job - 1]
        return events.Offered(number, attacker, (patrol, job), offers)

    def _choose(self, state: State, key: str, dice: Dice) -> Result:
        state, told = replace(state, chosen=key), events.Chose(state.number, state.attacker, key)
        if teams.is_unopposed(self.rules, state, key):
            return self._unflown(state, bool(pilots.fit_lines(state, state.attacker)), told, dice)
        return state, [told]

    def _name(self, state: State, team: Team, dice: Dice) -> Result:
        side = side_to_act(state)
        teams.check_team(self.rules, state, side, team.lines)
        state, told = replace(state, teams=(*state.teams, team)), events.Named(state.number, side, team.lines)
        if state.phase == "settle" and not any(each.lines for each in state.teams):
            return self._unflown(state, False, told, dice)
        return state, [told]

    def _unflown(self, state: State, done: bool, told: Event, dice: Dice) -> Result:
        state, later = self._settle(state, Report(state.number, done, (), how="unopposed"), dice)
        return state, [told, *later]

    def _settle(self, state: State, report: Report, dice: Dice) -> Result:
        state = aftermath.entered(self.rules, state, report, dice)
        told: list[Event] = [events.Settled(report.mission)]
        if report.mission >= self.rules.tour.missions:
            return replace(state, outcome=scoring.outcome(state.front)), [*told, events.Ended(state.front)]
        return self._go_on(replace(state, refits=refits.arrivals(self.rules, state)), told, dice)

    def _go_on(self, state: State, told: list[Event], dice: Dice) -> Result:
        """Rolls the next offers, unless new aircraft must first be given out."""
        if state.refits:
            return state, told
        offered = self._offer(state.number, state.defender, dice)
        return replace(state, attacker=offered.attacker, offers=offered.offers), [*told, offered]


def side_to_act(state: State) -> int:
    if state.refits:
        return state.refits[0]
    if state.phase == "settle":
        # A person is asked before any bot, which would leave the mission to bots over their head.
        attackers, defenders = state.teams
        return state.defender if attackers.flown_by and not defenders.flown_by else state.attacker
    return state.defender if state.teams else state.attacker


def _out_of_turn(state: State, action: Action) -> Illegal:
    if isinstance(action, Report) and 1 <= action.mission < state.number:
        return Illegal("Q16", f"Mission {action.mission} has already been reported")
    squadron = f"The {SIDE_NAMES[side_to_act(state)]} squadron"
    return {
        "choose": Illegal("Q6", f"{squadron} must first choose mission {state.number}"),
        "team": Illegal("Q7", f"{squadron} must first name its pilots"),
        "settle": Illegal("Q16", f"Mission {state.number} must first be flown or reported"),
        "refit": Illegal("Q21", f"{squadron} must first give out its new aircraft"),
        "over": Illegal("Q22", "The tour is over"),
    }[state.phase]
