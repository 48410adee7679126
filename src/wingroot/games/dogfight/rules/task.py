"""Whether a mission's task is done (D36). It needs no positions, so it serves the umpire's sheet too."""

from collections.abc import Sequence

from wingroot.games.dogfight.model.setup import Task
from wingroot.games.dogfight.model.state import Aircraft


def task_done(task: Task, fleet: Sequence[Aircraft]) -> bool:
    """If the game were to end now."""
    own = [each for each in fleet if each.side == task.side and not each.post]
    others = [each for each in fleet if each.side != task.side]
    flying = [each for each in own if each.fate == "flying"]
    unopposed = not any(each.fate == "flying" and not each.post for each in others)
    match task.kind:
        case "patrol":
            return unopposed and bool(flying)
        case "photograph":
            home = any(each.load == "photograph" and each.fate == "home" for each in own)
            return home or (unopposed and any(each.load in ("camera", "photograph") for each in flying))
        case "bomb":
            bombed = any(each.load == "bombed" for each in own)
            return bombed or (unopposed and any(each.load == "bombs" for each in flying))
        case "balloon":
            return any(
                each.post and each.post.kind == "balloon" and each.fate == "crashed" for each in others
            )
