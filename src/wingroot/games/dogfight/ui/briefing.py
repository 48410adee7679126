"""What a pilot is told of his task, of who is on the way, and of what his aircraft can still do."""

from wingroot.common.words import counted, listed
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import Task
from wingroot.games.dogfight.model.state import Critical, State
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.handling import Handling
from wingroot.games.dogfight.rules.scoring import worth_of
from wingroot.games.dogfight.ui.wording import is_balloon

HITS: dict[Critical, str] = {"engine": "Engine hit", "controls": "Controls hit", "pilot": "Pilot wounded"}


def objective(rules: Rules, view: State) -> str:
    side = view.aircraft[view.mover].side
    if carrier := next((each for each in view.aircraft if view.has_work(each)), None):
        if carrier.side == side:
            return f"Cover {carrier.name} on its way to the target."
        return f"Stop {carrier.name} before it does its work at the target."
    if task := view.table.task:
        return _duty(view, task, side)
    prizes = [
        each
        for each in view.aircraft
        if each.fate == "flying" and worth_of(rules, each) > (0 if each.post else rules.points.downed)
    ]
    if not prizes:
        return "Close with the enemy and shoot him down."
    prize = max(prizes, key=lambda each: (worth_of(rules, each), each.side != side))
    worth = f"it is worth {counted(worth_of(rules, prize), 'point')} (D27)"
    if prize.side == side:
        due = [each.arrives for each in view.aircraft if each.side == side and each.fate == "waiting"]
        helped = f" Help comes in round {min(due)}." if due and min(due) > view.round + 1 else ""
        return f"Fight, but do not lose {prize.name}: {worth}.{helped}"
    return f"{'Destroy' if prize.post else 'Shoot down'} {prize.name}: {worth}."


def _duty(view: State, task: Task, side: int) -> str:
    ours = task.side == side
    balloon = next((each for each in view.aircraft if is_balloon(each) and each.fate == "flying"), None)
    if task.kind == "balloon" and balloon and balloon.post:
        until = f" until it is hauled down, after round {last}" if (last := balloon.post.last_round) else ""
        return f"{'Attack' if ours else 'Guard'} the balloon{until} (D36)."
    if task.kind != "patrol":
        return "Close with the enemy and shoot him down."
    if ours:
        return "Shoot the enemy down or drive him off, and stay to hold the sky (D36)."
    return "The enemy fails if any of you is still flying at the end (D36)."


def hauling_due(view: State) -> str:
    due = [
        each.name
        for each in view.aircraft
        if each.post and each.fate == "flying" and each.post.last_round == view.round
    ]
    return f"{listed(due)} will be hauled down after this round's fire (D35)." if due else ""


def arrivals_due(view: State) -> str:
    due = [each.name for each in view.aircraft if each.fate == "waiting" and each.arrives == view.round + 1]
    if not due:
        return ""
    who = listed(due) if len(due) < 3 else f"{len(due)} aircraft"
    return f"{who} will arrive next round (D25)."


def tail_warning(game: Dogfight, view: State) -> str:
    """What the mover may do with an enemy on its tail, if it has one."""
    tail = next((each for each in view.tailed if each.aircraft == view.mover), None)
    if tail is None:
        return ""
    bands = game.handling(view, view.mover).bands
    limit = f"one turn only, of up to {bands[-1].up_to}°" if bands else "it cannot turn"
    return f"Tailed by {view.aircraft[tail.by].name}: {limit} (A3)."


def turns_left(handling: Handling) -> str:
    """The turns that are legal this round, each with its cost."""
    costs = ", ".join(f"{band.up_to}° {band.cost}″" for band in handling.bands)
    if not costs:
        return "no turns"
    if handling.tailed_turn:
        return f"one turn: {costs}"
    return f"turns: {costs}" + (f"; {handling.most_turning}° in all" if handling.most_turning else "")
