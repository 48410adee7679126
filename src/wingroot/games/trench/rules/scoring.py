"""Fuel, points and the outcome (T13, T14, T16, X9)."""

from wingroot.gamekit.hexes.wording import late_cut
from wingroot.games.trench.model.settings import Rules
from wingroot.games.trench.model.setup import MOST_AIRCRAFT
from wingroot.games.trench.model.state import State


def moves_left(rules: Rules, state: State) -> int:
    """The moves that there is fuel for, counting the present one."""
    return rules.mission.fuel - state.turn + 1


def goal(rules: Rules, state: State) -> int:
    if state.task is not None:
        return state.task
    mission, count = rules.mission, len(state.aircraft)
    if count == 1:
        return mission.goal
    return max(0, mission.flight_goal - mission.short_handed * (MOST_AIRCRAFT - count))


def target_points(state: State) -> int:
    return sum(each.points for each in state.targets if not each.stands)


def task_done(task: int, destroyed: int) -> bool:
    """From the points of the ground targets destroyed, whatever has become of the pilots (T19)."""
    return destroyed >= task


def can_succeed(state: State) -> bool:
    return all(each.status in ("flying", "home") for each in state.aircraft)


def result(rules: Rules, state: State) -> str:
    if any(each.lost for each in state.aircraft):
        return "lost"
    return "success" if can_succeed(state) and target_points(state) >= goal(rules, state) else "returned"


def score_items(rules: Rules, state: State) -> list[tuple[str, int]]:
    """The bonus counts only once every aircraft is home."""
    items = [(f"The {each.name}", each.points) for each in state.targets if not each.stands]
    for at, aircraft in enumerate(state.aircraft):
        items += [(f"{aircraft.name} downs a scout (T16)", rules.enemy.points)] * aircraft.kills
        if aircraft.lost:
            items.append((f"{aircraft.name} {aircraft.status} (T13)", -rules.mission.loss))
        elif aircraft.status == "astray":
            own = sum(each.points for each in state.targets if each.destroyed_by == at)
            label = f"{aircraft.name} late home: its targets' points are {late_cut(rules.hexes)} (X9)"
            items.append((label, rules.hexes.late_points(own) - own))
    if all(each.status == "home" for each in state.aircraft) and result(rules, state) == "success":
        items.append(("Success (T14)", rules.mission.bonus))
    return items


def score(rules: Rules, state: State) -> int:
    return sum(points for _, points in score_items(rules, state))
