"""How a tour's missions are played out as other games, and how those come back as a report."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from wingroot.campaigns.squadron.model.actions import Action, Correct, LeaveToBots, Rename
from wingroot.campaigns.squadron.model.reports import Report
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import LINES, SIDES
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules import missions, reports
from wingroot.engine.definition import key_of
from wingroot.engine.missions import Flier, MissionGame, Missions, Role

ROLES: dict[type, Role] = {Report: "report", LeaveToBots: "bots", Correct: "correction", Rename: "renaming"}


def _games(rules: Rules, state: State, as_sheets: bool) -> list[MissionGame]:
    games = missions.games_of(rules, state)
    setups = missions.umpire_setups_of(rules, state) if as_sheets else [game.setup for game in games]
    return [
        MissionGame(
            key=key_of(game.definition.name, "umpire" if as_sheets else "play"),
            rules=game.rules,
            setup=setup,
            title=f"Mission {state.number}, {game.definition.title(game.setup)}",
            sides=game.sides,
            bots=[_bot(state, side) for side in game.sides],
            fliers=[_flier(state, game, line) for line in game.lines],
        )
        for game, setup in zip(games, setups, strict=True)
    ]


def _bot(state: State, side: int) -> str:
    team = state.team(side)
    return (team and team.flown_by) or LeaveToBots().bot


def _flier(state: State, game: missions.MissionGame, line: int | None) -> Flier:
    if line is not None:
        return Flier(game.sides.index(line // LINES), line)
    # What is on no roster is the defender's balloon, or else the attacker's two-seater.
    return Flier(state.defender if game.setup.task.kind == "balloon" else state.attacker, None)


def _report(rules: Rules, state: State, ends: Sequence[Any]) -> Action:
    return reports.report_of(rules, state, ends, "flown")


MISSIONS: Missions[State, Action] = Missions(
    reported=lambda state: len(state.diary),
    waiting=lambda state: state.phase == "settle",
    games=_games,
    report=_report,
    marked=lambda report, way, undone: replace(report, how=way, undone=undone),
    role=lambda action: ROLES.get(type(action), "decision"),
    renamed=lambda action: action.pilot % (len(SIDES) * LINES),
    allows_undo=lambda rules: not rules.forbid_undo,
)
