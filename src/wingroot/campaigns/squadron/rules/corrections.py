"""Putting another report in place of the latest. No die is rolled twice, and the next offers stand."""

from msgspec.structs import replace

from wingroot.campaigns.squadron.model.reports import Report
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import State, Team
from wingroot.campaigns.squadron.rules import aftermath, claims, refits, scoring, teams
from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice


def before_report(state: State) -> State:
    """The tour as it stood while its latest mission waited to be settled."""
    entry, roster = state.diary[-1], list(state.roster)
    for given in entry.refits:
        roster[given.line] = replace(roster[given.line], aircraft=given.old)
    for sortie in entry.sorties:
        roster[sortie.before.line] = sortie.before
    named = tuple(
        Team(tuple(each.before.line for each in entry.sorties if each.before.side == side))
        for side in (entry.attacker, 1 - entry.attacker)
    )
    return State(
        tuple(roster), entry.attacker, entry.offers, entry.chosen, named, (), entry.rivals, state.diary[:-1]
    )


def corrected(rules: Rules, state: State, report: Report, dice: Dice) -> State:
    if not state.diary:
        raise Illegal("Q16", "There is no report to correct yet")
    old = state.diary[-1]
    if report.mission != old.number:
        raise Illegal("Q16", f"Only the latest report can be corrected, which is mission {old.number}'s")
    if not old.sorties:
        raise Illegal("Q16", f"Nobody flew mission {old.number}, so there is nothing to correct")
    report = replace(report, how=old.report.how, undone=old.report.undone)
    before = before_report(state)
    claims.check_report(rules, before, report)
    if _in_order(report) == _in_order(old.report):
        raise Illegal("Q16", "This is what the report already says")
    again = aftermath.entered(rules, before, report, dice, old.sorties)
    for given in old.refits:
        again = refits.handed_over(again, given)
    entry = replace(again.diary[-1], corrected=(*old.corrected, old.report), refits=old.refits)
    after = replace(
        state,
        roster=again.roster,
        rivals=again.rivals,
        diary=(*before.diary, entry),
        outcome=state.outcome and scoring.outcome(entry.front),
    )
    return _with_what_still_holds(rules, state, after)


def _in_order(report: Report) -> Report:
    return replace(report, pilots=tuple(sorted(report.pilots, key=lambda each: each.line)))


def _with_what_still_holds(rules: Rules, old: State, new: State) -> State:
    """The next mission's choice and teams are kept, up to the first that could no longer be made."""
    if new.chosen and teams.is_unopposed(rules, new, new.chosen):
        return replace(new, chosen=None, teams=())
    for at, (side, team) in enumerate(zip((new.attacker, new.defender), new.teams, strict=False)):
        same_men = all(old.roster[line].id == new.roster[line].id for line in team.lines)
        if not same_men or tuple(sorted(team.lines)) not in teams.teams_open(rules, new, side):
            return replace(new, teams=new.teams[:at])
    return new
