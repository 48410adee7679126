"""Reading a team, a report or a new name as it is typed at the terminal."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from wingroot.campaigns.squadron.model.actions import Action, Correct, NameTeam, Rename
from wingroot.campaigns.squadron.model.reports import PilotReport, Report
from wingroot.campaigns.squadron.model.setup import LINES, LONGEST_NAME
from wingroot.campaigns.squadron.model.state import Pilot, State
from wingroot.campaigns.squadron.rules.game import Squadron, side_to_act
from wingroot.common import names
from wingroot.common.errors import BadInput

TEAM = "Type a letter, or names or line numbers with commas between them."
REPORT = (
    "Type a letter, or a report such as: done, Harcourt 1 damaged, Brandt down-own. It starts with done or"
    " failed, then answered if the defender's raid did its task. A pilot may have his kills, damaged, target,"
    " down-own or down-enemy; one who is left out came home."
)
OTHERS = "Type a letter, or: rename OLD to NEW, or correct and then the latest mission's report."
DETAIL = re.compile(r"(.+?)\s+([0-9]{1,2}|damaged|target|down-own|down-enemy)", re.IGNORECASE)


def read(game: Squadron, state: State, typed: str) -> Action:
    typed = " ".join(typed.split())
    first, _, rest = typed.partition(" ")
    if first.lower() == "rename":
        return _rename(state, rest)
    if first.lower() == "correct" and state.diary:
        latest = state.diary[-1]
        return Correct(_report(latest.number, [each.before for each in latest.sorties], rest))
    if state.phase == "settle":
        return _report(
            state.number, [state.roster[line] for team in state.teams for line in team.lines], typed
        )
    if state.phase == "team" and (given := names.split(typed)):
        squadron = state.squadron(side_to_act(state))
        numbers = {str(at + 1): squadron[at] for at in range(LINES)}
        return NameTeam(tuple((numbers.get(each) or _pilot(each, squadron)).line for each in given))
    raise BadInput(TEAM if state.phase == "team" else OTHERS)


def _pilot(typed: str, among: Sequence[Pilot]) -> Pilot:
    known = {pilot.name: pilot for pilot in among}
    return known[names.match(typed, list(known), "pilot")]


def _rename(state: State, typed: str) -> Rename:
    old, _, new = typed.partition(" to ")
    if not new:
        raise BadInput("Type it like this: rename Ashby to Bigglesworth.")
    if len(new) > LONGEST_NAME:
        raise BadInput(f"A name has at most {LONGEST_NAME} letters.")
    return Rename(_pilot(old, state.roster).id, new)


def _report(mission: int, flew: Sequence[Pilot], typed: str) -> Report:
    result, *parts = names.split(typed) or [""]
    if result.lower() not in ("done", "failed"):
        raise BadInput(REPORT)
    told = [_claim(part, flew) for part in parts if part.lower() != "answered"]
    home = [PilotReport(pilot.line) for pilot in flew if all(pilot.line != each.line for each in told)]
    return Report(mission, result.lower() == "done", (*told, *home), answered=len(told) < len(parts))


def _claim(typed: str, flew: Sequence[Pilot]) -> PilotReport:
    details = []
    while not names.exact(typed, [pilot.name for pilot in flew]) and (found := DETAIL.fullmatch(typed)):
        typed = found[1]
        details.append(found[2].lower())
    pilot = _pilot(typed, flew)
    kills = [int(each) for each in details if each.isdigit()]
    if len(kills) > 1 or {"down-own", "down-enemy"} <= set(details):
        raise BadInput(f"The report says two different things of {pilot.name}.")
    his = PilotReport(pilot.line, sum(kills), damaged="damaged" in details, destroyed="target" in details)
    if "down-own" in details:
        return replace(his, ending="own side")
    return replace(his, ending="enemy side") if "down-enemy" in details else his
