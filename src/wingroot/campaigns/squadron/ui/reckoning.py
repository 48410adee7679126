"""A mission's report, dice and score in plain words, taking neither side."""

from collections.abc import Iterator
from itertools import pairwise

from wingroot.campaigns.squadron.model.reports import How, PilotReport, Report
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import SIDE_NAMES
from wingroot.campaigns.squadron.model.state import Entry, Fate, Sortie
from wingroot.campaigns.squadron.rules import scoring
from wingroot.campaigns.squadron.ui.front import lead
from wingroot.campaigns.squadron.ui.words import NATIONS, points
from wingroot.common.words import counted, sentence_case
from wingroot.engine.presenter import Line, Throw

SETTLED: dict[How, str] = {
    "flown": "Flown on screen",
    "bots": "Left to bots",
    "table": "Fought on a real table",
    "typed": "Report typed in",
    "unopposed": "Not flown",
}
FATES: dict[Fate, str] = {
    "killed": "is killed",
    "captured": "is captured",
    "wounded": "is wounded",
    "shaken": "is shaken",
    "walks back": "walks back",
}
ENDINGS = {"home": "home", "own side": "down on his own side", "enemy side": "down on the enemy's side"}


def reckoning(rules: Rules, entry: Entry) -> Iterator[Line]:
    tasks = [(entry.attacker, entry.report.done)]
    if rules.missions[entry.chosen].raid:
        flew = {each.before.side for each in entry.sorties}
        tasks = [each for each in (*tasks, (1 - entry.attacker, entry.report.answered)) if each[0] in flew]
    for side, done in tasks:
        result = f"did the task: {points(entry.task_points[side])}" if done else "did not do the task"
        yield Line(f"{sentence_case(NATIONS[side])} {result} (Q12).", side)
    yield from map(_sortie, entry.sorties)
    times = scoring.times(rules, entry.number)
    push = f", the Push's ×{times} included" if times > 1 else ""
    scores = ", ".join(f"{name} {score}" for name, score in zip(SIDE_NAMES, entry.scores, strict=True))
    yield Line(f"{scores}{push} (Q19). {lead(rules, entry.front)}.")


def _sortie(sortie: Sortie) -> Line:
    pilot = sortie.after
    text = f"{pilot.name}: {_claim(sortie.report)}."
    if not (sortie.fate and sortie.die):
        return Line(text, pilot.side)
    scored = f"{points(sortie.points)} to {NATIONS[1 - pilot.side]}"
    fate = f"On a {sortie.die} he {FATES[sortie.fate]} (Q17): {scored}."
    heir = f" {sentence_case(sortie.replacement.name)} takes his line (Q18)." if sortie.replacement else ""
    return Line(
        f"{text} {fate}{heir}", pilot.side, (Throw((sortie.die,)),), "grave" if pilot.fate else "plain"
    )


def _claim(his: PilotReport) -> str:
    parts = [counted(his.kills, "kill")] * bool(his.kills) + ["destroyed a target"] * his.destroyed
    return ", ".join([*parts, ENDINGS[his.ending] + " but damaged" * his.damaged])


def marks(entry: Entry) -> tuple[str, ...]:
    """What a reader should know before trusting an entry."""
    undone = ["Dice were undone in this mission."] * entry.report.undone
    reports = (*entry.corrected, entry.report)
    corrections = [
        f"The host corrected this report. It had said: {_changed(entry, old, new)}."
        for old, new in pairwise(reports)
    ]
    return (*undone, *corrections)


def _changed(entry: Entry, old: Report, new: Report) -> str:
    names = {each.before.line: each.before.name for each in entry.sorties}
    tasks = (("task", old.done, new.done), ("the defender's task", old.answered, new.answered))
    said = [f"{task} {'done' if was else 'not done'}" for task, was, now in tasks if was != now]
    return "; ".join(
        said + [f"{names[his.line]} {_claim(his)}" for his in old.pilots if his not in new.pilots]
    )
