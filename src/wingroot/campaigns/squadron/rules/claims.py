"""Refusing a report that cannot be true (Q16). Each refusal has the path of its field in the report."""

from collections.abc import Sequence

from wingroot.campaigns.squadron.model.reports import PilotReport, Report
from wingroot.campaigns.squadron.model.settings import Mission, Rules
from wingroot.campaigns.squadron.model.setup import SIDE_NAMES, SIDES, lines_of
from wingroot.campaigns.squadron.model.state import State
from wingroot.common.errors import Illegal
from wingroot.common.words import counted, listed


def check_report(rules: Rules, state: State, report: Report) -> None:
    """For a state whose mission waits to be settled."""
    mission = rules.missions[state.chosen or ""]
    if report.mission != state.number:
        raise _refusal(f"This report is for mission {report.mission}, not mission {state.number}", "mission")
    if report.how == "unopposed":
        raise _refusal("Pilots were named for this mission, so it was not unopposed", "how")
    _check_who_flew(state, report)
    for at, each in enumerate(report.pilots):
        _check_pilot(mission, state.roster[each.line].name, each, at)
    by_side = [[each for each in report.pilots if each.line in lines_of(side)] for side in SIDES]
    attackers, defenders = by_side[state.attacker], by_side[state.defender]
    if mission.raid:
        _check_raid(state, attackers, report.done, "done")
        _check_raid(state, defenders, report.answered, "answered")
        return
    if report.answered:
        raise _refusal("The defender has a task only in a raid on the trenches", "answered")
    if mission.task == "patrol" and report.done and all(each.down for each in attackers):
        raise _refusal("A patrol's task cannot be done with every attacker down", "done")
    balloon = mission.task == "balloon"
    if balloon and report.done and not any(each.kills for each in attackers):
        raise _refusal("The balloon was shot down, so one of the attackers must have its kill", "done")
    prize = "the balloon" if balloon else ""
    _check_kills(state.attacker, attackers, defenders, prize, balloon and report.done)
    prize = "the two-seater" if mission.two_seater else ""
    _check_kills(state.defender, defenders, attackers, prize, mission.two_seater)


def _refusal(why: str, *field: str | int) -> Illegal:
    return Illegal("Q16", why).at(*field)


def _check_who_flew(state: State, report: Report) -> None:
    named = [line for team in state.teams for line in team.lines]
    given = [each.line for each in report.pilots]
    for at, line in enumerate(given):
        if line not in named:
            raise _refusal(f"{state.roster[line].name} did not fly this mission", "pilots", at, "line")
        if line in given[:at]:
            raise _refusal(f"{state.roster[line].name} is in the report twice", "pilots", at, "line")
    if missing := [state.roster[line].name for line in named if line not in given]:
        raise _refusal(f"The report does not say what became of {listed(missing)}", "pilots")


def _check_pilot(mission: Mission, name: str, his: PilotReport, at: int) -> None:
    if his.damaged and his.down:
        raise _refusal(
            f"{name} is down, and only a pilot who is home can be damaged", "pilots", at, "damaged"
        )
    if his.kills and mission.raid:
        raise _refusal(f"{name} cannot have a kill in a raid on the trenches", "pilots", at, "kills")
    if his.destroyed and not mission.raid:
        why = f"{name} flew no raid on the trenches, so he destroyed no target there"
        raise _refusal(why, "pilots", at, "destroyed")


def _check_raid(state: State, raiders: Sequence[PilotReport], done: bool, field: str) -> None:
    if done and not raiders:
        raise _refusal("A squadron that sent nobody to the trenches cannot have done its task", field)
    if done and not any(each.destroyed for each in raiders):
        name = state.roster[raiders[0].line].name
        raise _refusal(f"{name} cannot have done his task without destroying a target", field)


def _check_kills(
    side: int, own: Sequence[PilotReport], enemies: Sequence[PilotReport], prize: str, may_claim: bool
) -> None:
    """`prize` names any two-seater or balloon that they faced."""
    kills, down = sum(each.kills for each in own), sum(each.down for each in enemies)
    if kills > down + may_claim:
        fallen = (
            f"only {counted(down, 'enemy pilot is', 'enemy pilots are')}" if down else "no enemy pilot is"
        )
        besides = prize and f", and {prize} {'counts for just one' if may_claim else 'was not shot down'}"
        why = f"The {SIDE_NAMES[side]} squadron claims {counted(kills, 'kill')}, but {fallen} down{besides}"
        raise _refusal(why, "pilots")
