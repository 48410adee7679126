"""What the planner says about each move: attacks, ways out, jams and fuel."""

from wingroot.core.errors import Illegal
from wingroot.core.telling import chance
from wingroot.core.words import counted
from wingroot.games.hexes.flight import Flown, Move
from wingroot.games.hexes.planning import Mark, Planner
from wingroot.games.trench import front, scoring
from wingroot.games.trench.chart import NEVER, chart_for
from wingroot.games.trench.condition import can_clear, handling, is_armed
from wingroot.games.trench.game import Trench
from wingroot.games.trench.state import State


def planner(game: Trench, state: State) -> Planner:
    if state.outcome or state.crossed:
        raise Illegal("T2", "No aircraft is waiting to move")
    rules, condition = game.rules, state.flier.condition
    able, left = handling(rules, condition), scoring.moves_left(rules, state) - 1
    chart, clearing = chart_for(state.map, able), game.risks.clearing()

    def marks(move: Move, flown: Flown) -> list[Mark]:
        found = [
            Mark("attack", f"Attack the {target.name}, for {counted(target.points, 'point')}")
            for target in (state.targets[at] for at in front.crossed(state.targets, move, flown))
            if is_armed(condition)
        ]
        if flown.exit == "home":
            return [*found, _going_home(game, state)]
        if flown.exit:
            return [*found, Mark("danger", "Leaves by the wrong edge: half points, and no success (X9)")]
        if front.clears_jams(move) and can_clear(rules, condition):
            found.append(Mark("good", "May clear a jam (T10)", (chance("Each jammed gun clears", clearing),)))
        home = chart.home_from(flown.end)
        if not left:
            found.append(Mark("danger", "The fuel runs out, and the aircraft is lost (T13)"))
        elif home >= NEVER:
            found.append(Mark("danger", "Too near the edge to turn back from here (X9)"))
        elif home >= left:
            text = f"Home is about {counted(home, 'move')} from here, with fuel for {left} (T13)"
            found.append(Mark("danger", text))
        return found

    return Planner(state.map, able, state.flier.position, marks)


def _going_home(game: Trench, state: State) -> Mark:
    points, goal = scoring.target_points(state), scoring.goal(game.rules, state)
    if points >= goal:
        return Mark("good", f"Goes home, with {counted(points, 'point')} of targets destroyed (X9)")
    return Mark(
        "good" if points else "danger", f"Goes home for good, with {points} of the {goal} points needed (X9)"
    )
