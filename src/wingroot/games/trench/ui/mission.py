"""A raid's task and its result in words (T19). The umpire's sheet uses them too."""

from wingroot.common.words import counted
from wingroot.engine.presenter import TaskCaption
from wingroot.gamekit.ww1.lines_wording import where
from wingroot.games.trench.model.state import Status
from wingroot.games.trench.rules.scoring import task_done


def task_caption(task: int, destroyed: int) -> TaskCaption:
    done = task_done(task, destroyed)
    words = (
        f"The task: destroy {counted(task, 'point')} of ground targets, whatever becomes of the pilot (T19)."
    )
    verdict = "Task done" if done else "Task not done"
    return TaskCaption(words, verdict if done else f"Task: {destroyed} of {task} points", done, verdict)


def fate_of(name: str, status: Status, own_side: bool | None) -> str:
    """Once the raid is over. Where there are no lines, `own_side` is None."""
    if status in ("home", "astray"):
        return f"{name} came home."
    return f"{name} is down{'' if own_side is None else f' {where(own_side)}'}."
