"""What follows from a report: fates, replacements, scores and the rivals (Q17 to Q20, Q23)."""

from collections.abc import Sequence

from msgspec.structs import replace

from wingroot.campaigns.squadron.model.reports import Ending, PilotReport, Report
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import BRITISH, GERMAN, SIDES
from wingroot.campaigns.squadron.model.state import Absence, Entry, Fate, Pilot, Sortie, State
from wingroot.campaigns.squadron.rules import pilots, roster, scoring
from wingroot.engine.dice import Dice


def fates(rules: Rules, ending: Ending) -> tuple[Fate, ...]:
    """By d6, for a pilot who is down there."""
    return rules.fates.own_side if ending == "own side" else rules.fates.enemy_side


def entered(rules: Rules, state: State, report: Report, dice: Dice, earlier: Sequence[Sortie] = ()) -> State:
    """The state with its mission in the diary. The dice and new names of `earlier` sorties stand."""
    reports = {each.line: each for each in report.pilots}
    rolled = {each.before.line: each.die for each in earlier}
    names = {each.before.line: each.replacement.name for each in earlier if each.replacement}
    sorties, serving = [], list(state.roster)
    for line in (line for team in state.teams for line in team.lines):
        sortie = _sortie(rules, state.number, serving[line], reports[line], rolled.get(line), dice)
        if sortie.after.fate:
            if line not in names:
                names[line] = roster.new_name(rules, state, sortie.after.side, names.values())
            novice = Pilot(line, names[line], sortie.after.aircraft, joined=state.number)
            sortie = replace(sortie, replacement=_absent(rules, novice, state.number, "new"))
        serving[line] = sortie.replacement or sortie.after
        sorties.append(sortie)
    entry = _entry(rules, state, report, tuple(sorties))
    after = replace(state, roster=tuple(serving), diary=(*state.diary, entry), chosen=None, teams=())
    return replace(after, rivals=(_rival(state, after, BRITISH), _rival(state, after, GERMAN)))


def _sortie(rules: Rules, number: int, pilot: Pilot, his: PilotReport, die: int | None, dice: Dice) -> Sortie:
    skill = pilots.skill(rules, pilot, number)
    homecomings = pilot.homecomings + (not his.down)
    after = replace(
        pilot,
        kills=pilot.kills + his.kills,
        raider=pilot.raider or his.destroyed,
        flown=(*pilot.flown, number),
        homecomings=homecomings,
        senior=pilot.senior or homecomings >= rules.honours.promotion,
    )
    if not his.down:
        return Sortie(
            pilot, _absent(rules, after, number, "repairs") if his.damaged else after, skill, his, die
        )
    die = die or dice.die(f"the fate of {pilot.name}")
    fate = fates(rules, his.ending)[die - 1]
    points = scoring.points_for(rules, after, fate) * scoring.times(rules, number)
    match fate:
        case "killed" | "captured":
            after = replace(after, fate=fate)
        case _:
            after = _absent(rules, after, number, fate)
    return Sortie(pilot, after, skill, his, die, fate, points)


def missed(rules: Rules, absence: Absence) -> int:
    missions: int = getattr(rules.misses, absence.replace(" ", "_"))
    return missions


def _absent(rules: Rules, pilot: Pilot, number: int, absence: Absence) -> Pilot:
    return replace(pilot, fit_from=number + missed(rules, absence) + 1, absence=absence)


def _entry(rules: Rules, state: State, report: Report, sorties: tuple[Sortie, ...]) -> Entry:
    key = state.chosen or ""
    mission, times = rules.missions[key], scoring.times(rules, state.number)
    tasks = {
        state.attacker: mission.worth * report.done * times,
        state.defender: mission.defender_worth * report.answered * times,
    }
    british, german = (
        tasks[side] + sum(each.points for each in sorties if each.before.side != side) for side in SIDES
    )
    return Entry(
        number=state.number,
        attacker=state.attacker,
        offers=state.offers,
        chosen=key,
        report=report,
        sorties=sorties,
        task_points=(tasks[BRITISH], tasks[GERMAN]),
        scores=(british, german),
        front=state.front + british - german,
        rivals=state.rivals,
    )


def _rival(before: State, after: State, side: int) -> int:
    line = before.rivals[side]
    if after.roster[line].id == before.roster[line].id:
        return line
    return min(after.squadron(1 - side), key=lambda enemy: (-enemy.kills, enemy.line)).line
