"""Reading a mission's report from its finished games, or from an umpire's sheets (Q10, Q12, Q15, Q16)."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wingroot.campaigns.squadron.model.reports import Ending, How, PilotReport, Report
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.missions import MissionGame, games_of
from wingroot.games.dogfight.model.state import Aircraft
from wingroot.games.dogfight.rules.task import task_done
from wingroot.games.trench.model import state as trench
from wingroot.games.trench.rules import front, scoring
from wingroot.games.trench.rules.condition import crippled


class Raider(NamedTuple):
    """How a raid left its pilot. A game and an umpire's sheet keep this in different forms."""

    status: trench.Status
    own_side: bool
    destroyed: int
    """Points of ground targets."""
    crippled: bool


def report_of(rules: Rules, state: State, ends: Sequence[Any], how: How) -> Report:
    """`ends` has the last state of each of the mission's games or, for a real table, of each one's sheet."""
    games = games_of(rules, state)
    done, pilots = [False, False], []
    for game, end in zip(games, ends, strict=True):
        if game.definition.name == "dogfight":
            fleet = end.aircraft
            done[state.attacker] = task_done(game.setup.task, fleet)
            pilots += [
                _dogfighter(rules, fleet, at, line) for at, line in enumerate(game.lines) if line is not None
            ]
        else:
            raider = _raider(game, end)
            done[game.sides[0]] = scoring.task_done(game.setup.task, raider.destroyed)
            pilots += [_raid_report(raider, line) for line in game.lines if line is not None]
    return Report(state.number, done[state.attacker], tuple(pilots), done[state.defender], how)


def _down_on(own_side: bool) -> Ending:
    return "own side" if own_side else "enemy side"


def _dogfighter(rules: Rules, fleet: Sequence[Aircraft], at: int, line: int) -> PilotReport:
    aircraft = fleet[at]
    # A balloon is no kill in the game (D26), but it is one in the report.
    kills = aircraft.kills + sum(each.post is not None and each.downed_by == at for each in fleet)
    if aircraft.fate in ("crashed", "stalled", "down"):
        return PilotReport(line, kills, _down_on(aircraft.own_side))
    whole = rules.aircraft[aircraft.type].structure
    return PilotReport(line, kills, damaged=100 * aircraft.structure <= rules.fates.damaged_percent * whole)


def _raider(game: MissionGame, end: Any) -> Raider:
    pilot = end.aircraft[0]
    if isinstance(end, trench.State):
        condition, destroyed = pilot.condition, scoring.target_points(end)
        own_side = front.on_own_side(game.setup.lines, pilot.position.hex)
    else:
        condition, destroyed, own_side = pilot.condition(game.rules), pilot.destroyed, pilot.own_side
    hurt = any(crippled(game.rules, condition, area) for area in trench.AREAS)
    return Raider(pilot.status, own_side, destroyed, hurt)


def _raid_report(raider: Raider, line: int) -> PilotReport:
    if raider.status in trench.LOSSES:
        return PilotReport(line, ending=_down_on(raider.own_side), destroyed=raider.destroyed > 0)
    return PilotReport(line, damaged=raider.crippled, destroyed=raider.destroyed > 0)
