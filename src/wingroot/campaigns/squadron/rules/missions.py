"""From a mission and its teams to the games that settle it (Q8 to Q11, Q13)."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wingroot.campaigns.squadron.model.settings import Mission, Rules
from wingroot.campaigns.squadron.model.setup import SIDE_NAMES, SIDES
from wingroot.campaigns.squadron.model.state import LOST, State
from wingroot.campaigns.squadron.rules.pilots import skill
from wingroot.engine import umpire
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.memo import cached_by_rules
from wingroot.gamekit.ww1.lines import Lines, Risks
from wingroot.games.dogfight.definition import DEFINITION as DOGFIGHT
from wingroot.games.dogfight.model import settings as dogfight_settings
from wingroot.games.dogfight.model import setup as dogfight
from wingroot.games.dogfight.umpire.entries import sheet_setup as dogfight_sheet
from wingroot.games.trench.definition import DEFINITION as TRENCH
from wingroot.games.trench.model import settings as trench_settings
from wingroot.games.trench.model import setup as trench
from wingroot.games.trench.umpire.entries import sheet_setup as trench_sheet
from wingroot.settings.load import with_changes

MARKINGS: tuple[dogfight.Marking, ...] = ("roundel", "cross")


class MissionGame(Struct, frozen=True):
    definition: AnyDefinition
    rules: Any
    """The same object for as long as the tour's rules are, so a game and its bots can be kept by it."""
    setup: Any
    sides: tuple[int, ...]
    """For each of the game's sides, the tour's."""
    lines: tuple[int | None, ...]
    """For each of the game's aircraft, the line that flies it. A two-seater and a balloon have none."""


def games_of(rules: Rules, state: State) -> tuple[MissionGame, ...]:
    """Those of the mission that waits to be settled: a dogfight, or a raid for each pilot named."""
    assert state.chosen is not None
    mission = rules.missions[state.chosen]
    if mission.raid:
        return tuple(_raid(rules, state, mission, line) for team in state.teams for line in team.lines)
    return (_dogfight(rules, state, mission),) if all(team.lines for team in state.teams) else ()


def umpire_setups_of(rules: Rules, state: State) -> list[umpire.Setup]:
    """A sheet for each of those games, with its aircraft in the same order."""
    return [
        (trench_sheet if game.definition is TRENCH else dogfight_sheet)(game.rules, game.setup)
        for game in games_of(rules, state)
    ]


@cached_by_rules
def dogfight_rules(rules: Rules) -> dogfight_settings.Rules:
    return replace(with_changes(DOGFIGHT), aircraft=rules.aircraft)


@cached_by_rules
def trench_rules(rules: Rules) -> trench_settings.Rules:
    usual = with_changes(TRENCH)
    arms = replace(usual.arms, bombs=rules.trenches.bombs, bombers=tuple(rules.aircraft))
    return replace(usual, aircraft=rules.aircraft, arms=arms)


def _lines(rules: Rules, at: float) -> Lines:
    needs, fates = rules.breaking_off, rules.fates
    return Lines(
        at,
        own=Risks(needs.own_side, sum(fate in LOST for fate in fates.own_side)),
        enemy=Risks(needs.enemy_side, sum(fate in LOST for fate in fates.enemy_side)),
    )


def _raid(rules: Rules, state: State, mission: Mission, line: int) -> MissionGame:
    pilot = state.roster[line]
    setup = trench.Setup(
        f"{mission.name}: {pilot.name}",
        (pilot.aircraft,),
        pilots=(pilot.name,),
        lines=_lines(rules, rules.trenches.own_rows + 1),
        task=rules.trenches.goal,
        marking=MARKINGS[pilot.side],
    )
    return MissionGame(TRENCH, trench_rules(rules), setup, (pilot.side,), (line,))


def _dogfight(rules: Rules, state: State, mission: Mission) -> MissionGame:
    assert mission.task != "trenches"
    sides: list[dogfight.Side] = []
    lines: list[int | None] = []
    for side in SIDES:
        attacks = side == state.attacker
        named = state.teams[not attacks].lines
        pilots = [_pilot(rules, state, line) for line in named]
        if attacks and mission.two_seater:
            pilots.insert(0, _two_seater(rules, mission))
            lines.append(None)
        lines += named
        posts = (_balloon(rules, mission),) if mission.task == "balloon" and not attacks else ()
        sides.append(dogfight.Side(SIDE_NAMES[side], tuple(pilots), "west" if attacks else "east", posts))
    if mission.task == "balloon":
        lines.append(None)
    setup = dogfight.Setup(
        mission.name,
        tuple(sides),
        inset=rules.dogfights.inset,
        targets=(dogfight.GroundTarget(mission.target[0], mission.target[1]),) if mission.two_seater else (),
        lines=_lines(rules, mission.lines),
        task=dogfight.Task(mission.task, state.attacker),
    )
    return MissionGame(DOGFIGHT, dogfight_rules(rules), setup, SIDES, tuple(lines))


def _pilot(rules: Rules, state: State, line: int) -> dogfight.Pilot:
    pilot = state.roster[line]
    return dogfight.Pilot(pilot.aircraft, pilot.name, skill=skill(rules, pilot, state.number))


def _two_seater(rules: Rules, mission: Mission) -> dogfight.Pilot:
    """It goes by a name that suits either squadron, whatever type's figures it uses."""
    return dogfight.Pilot(
        rules.dogfights.two_seater,
        "Two-seater",
        carries="camera" if mission.task == "photograph" else "bombs",
        skill=rules.dogfights.two_seater_skill,
    )


def _balloon(rules: Rules, mission: Mission) -> dogfight.Post:
    balloon, (x, y) = rules.balloon, mission.target
    return dogfight.Post(
        "balloon", (x, y), balloon.structure, worth=balloon.worth, last_round=balloon.last_round
    )
