"""The story of a finished raid: its result, its score, and its luck."""

from collections.abc import Sequence

from wingroot.common.words import counted, listed
from wingroot.engine.presenter import Debrief, Tally
from wingroot.games.trench.model.events import Attacked, Event, FiredOn, Hit, Shot
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.state import Face, State
from wingroot.games.trench.rules import scoring
from wingroot.games.trench.rules.front import on_own_side
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.rules.rolls import Fire
from wingroot.games.trench.ui.log import ending
from wingroot.games.trench.ui.mission import fate_of, task_caption

HEADLINES = {
    "success": "The line is broken",
    "returned": "Home, with the job undone",
    "lost": "Aircraft lost",
}
AVERAGE_D6 = 3.5


def standing(game: Trench, state: State) -> str:
    rules = game.rules
    if state.task is not None:
        task = task_caption(state.task, scoring.target_points(state))
        return (
            f"Move {state.turn} of {rules.mission.fuel} · {task.verdict if state.outcome else task.progress}"
        )
    if state.outcome:
        return f"Move {state.turn} · Score {state.outcome.score}"
    points, goal = scoring.target_points(state), scoring.goal(rules, state)
    return f"Move {state.turn} of {rules.mission.fuel} · {points} of {goal} points"


def debrief(game: Trench, state: State, events: Sequence[Event]) -> Debrief:
    assert state.outcome is not None
    rules = game.rules
    if state.task is not None:
        return _mission_debrief(rules, state, state.task, events)
    fates = listed([f"{each.name} {ending(rules, each.status)}" for each in state.aircraft])
    points, goal = scoring.target_points(state), scoring.goal(rules, state)
    reason = f"{fates}. {counted(points, 'point')} of targets destroyed, with {goal} needed (T14)."
    late = state.outcome.name == "returned" and points >= goal
    tally = Tally("Score", state.outcome.score, tuple(scoring.score_items(rules, state)))
    return Debrief(
        "Home late" if late else HEADLINES[state.outcome.name], reason, (tally,), tuple(_luck(rules, events))
    )


def _mission_debrief(rules: Rules, state: State, task: int, events: Sequence[Event]) -> Debrief:
    points, lines = scoring.target_points(state), state.lines
    reason = f"{counted(points, 'point')} of targets destroyed, with {task} needed (T19)."
    report = [f"The {each.name} was destroyed." for each in state.targets if not each.stands]
    report += [
        fate_of(each.name, each.status, on_own_side(lines, each.position.hex) if lines else None)
        for each in state.aircraft
    ]
    return Debrief(task_caption(task, points).verdict, reason, (), tuple(_luck(rules, events)), tuple(report))


def _luck(rules: Rules, events: Sequence[Event]) -> list[str]:
    results = [face for event in events if isinstance(event, Attacked | Shot) for face in event.results]
    hits = [sum(event.faces) for event in events if isinstance(event, Hit)]
    faces: tuple[Face, ...] = ("Target", "D", "A/J")
    lines = [
        f"{face} came up on {results.count(face)} of {counted(len(results), 'attack die', 'attack dice')},"
        f" where {len(results) * rules.die.faces.count(face) / len(rules.die.faces):.1f} is the average."
        for face in faces
        if results
    ]
    if fire := [event for event in events if isinstance(event, FiredOn)]:
        needs = {"posts": rules.front.post_hits_on, "scout": rules.enemy.hits_on}
        usual = sum(Fire(each.firer, len(each.faces), needs[each.firer]).mean_hits for each in fire)
        rolled = counted(sum(len(each.faces) for each in fire), "die", "dice")
        scored = sum(each.hits for each in fire)
        lines.append(f"Posts and scouts hit with {scored} of {rolled}, where {usual:.1f} is the average.")
    if hits:
        lines.append(
            f"The damage dice of {counted(len(hits), 'hit')} came to {sum(hits)}, where"
            f" {AVERAGE_D6 * rules.damage.dice * len(hits):g} is the average."
        )
    return lines
