"""A task and its result in words (D36). Nothing here needs positions, so the umpire's sheet uses it too."""

from collections.abc import Sequence

from wingroot.common.words import counted
from wingroot.engine.presenter import TaskCaption
from wingroot.gamekit.ww1.lines_wording import where
from wingroot.games.dogfight.model.setup import Task, TaskKind
from wingroot.games.dogfight.model.state import Aircraft
from wingroot.games.dogfight.rules.breaking_off import is_scout
from wingroot.games.dogfight.rules.task import task_done

DOWN = ("crashed", "stalled", "down")
# What the attacker is to do, and when it counts as done.
TASKS: dict[TaskKind, tuple[str, str]] = {
    "patrol": ("clear the sky", "end with an aircraft flying, and no enemy"),
    "photograph": ("take a photograph", "bring it home, or end with the two-seater flying and no enemy"),
    "bomb": ("bomb the target", "hit it, or end with the two-seater flying and no enemy"),
    "balloon": ("burn the balloon", "shoot it down"),
}


def task_caption(task: Task, sides: Sequence[str], fleet: Sequence[Aircraft]) -> TaskCaption:
    side, (deed, test), done = sides[task.side], TASKS[task.kind], task_done(task, fleet)
    if last := next((each.post.last_round for each in fleet if each.post), None):
        test += f" by the end of round {last}"
    verdict = f"{side}: task {'done' if done else 'not done'}"
    settled = done or any(each.fate == "hauled down" for each in fleet)
    progress = verdict if settled else f"{side} task: {deed}"
    return TaskCaption(f"The {side} task is to {deed}: {test} (D36).", progress, done, verdict)


def fate_of(aircraft: Aircraft, over_lines: bool) -> str:
    """Once the game is over."""
    if aircraft.post:
        ends = {"crashed": "was destroyed", "hauled down": "was hauled down"}
        return f"{aircraft.name} {ends.get(aircraft.fate, 'still stands')}."
    place = f" {where(aircraft.own_side)}" if over_lines and is_scout(aircraft) else ""
    kills = f", with {counted(aircraft.kills, 'kill')}" if aircraft.kills else ""
    return f"{aircraft.name} {f'is down{place}' if aircraft.fate in DOWN else 'came home'}{kills}."
