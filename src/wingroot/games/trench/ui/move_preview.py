"""What the planner says about each move: attacks, shots, enemy fire, ways out, jams and fuel."""

from functools import cache, lru_cache

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.definition import NoOptions
from wingroot.engine.presenter import chance
from wingroot.gamekit.hexes.flight import Flown, Move, Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.planning import Given, Mark, Plan, Planner, way_mark
from wingroot.gamekit.hexes.wording import late_share
from wingroot.gamekit.ww1.lines import Attempt
from wingroot.gamekit.ww1.lines_wording import chances, terms_of
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import front, scoring
from wingroot.games.trench.rules.condition import can_clear, is_armed, ready_guns
from wingroot.games.trench.rules.game import Trench, has_shot
from wingroot.games.trench.ui import dangers


# Every screen at a table asks this of the same position.
@lru_cache(maxsize=16)
def reach(game: Trench, state: State, _: NoOptions) -> list[Plan]:
    return [] if state.outcome or state.aiming else planner(game, state).reach()


def preview(game: Trench, state: State, given: Given) -> Plan:
    return planner(game, state).preview(given)


def planner(game: Trench, state: State) -> Planner:
    if state.outcome or state.aiming:
        raise Illegal("T2", "No aircraft is waiting to move")
    rules, condition = game.rules, state.flier.condition
    able, left = game.handling(state), scoring.moves_left(rules, state) - 1
    ways, clearing = game.homing(state), odds.clearing(rules)
    kept = late_share(rules.hexes)
    done = scoring.target_points(state) >= scoring.goal(rules, state)
    standing = {each.hex: each for each in state.targets if each.stands and is_armed(condition)}

    kill = odds.attack(rules, len(ready_guns(condition))).destroyed

    @cache
    def fire(at: Hex, level: int, aims: tuple[int | None, ...]) -> list[Mark]:
        return dangers.marks(rules, state, Position(at, 0, level), aims)

    def marks(move: Move, flown: Flown) -> list[Mark]:
        crossed = front.crossed(state.targets, move, flown) if is_armed(condition) else ()
        aims: list[int | None] = [*crossed]
        found = [
            Mark("attack", f"Attack the {target.name}, for {counted(target.points, 'point')}", (), target.hex)
            for target in (state.targets[at] for at in crossed)
        ]
        if flown.exit == "home":
            return [*found, _going_home(game, state)]
        if flown.exit and state.lines:
            attempt = Attempt(front.on_own_side(state.lines, flown.end.hex), wrong_edge=True)
            text = f"Not the home edge: {terms_of(state.lines, attempt)} (T18)"
            return [*found, Mark("danger", text, chances(state.lines, attempt))]
        if flown.exit:
            return [*found, Mark("danger", f"Leaves by the wrong edge: {kept} points, and no success (X9)")]
        if has_shot(rules, state, condition, flown.end):
            text = "Or shoot at the scout (T16)" if found else "A shot at the scout (T16)"
            found.append(Mark("attack", text, (chance("The scout goes down", kill),), state.scout))
            aims.append(None)
        found += fire(flown.end.hex, flown.end.level, tuple(aims))
        if not crossed and (below := standing.get(flown.end.hex)):
            text = f"No attack on the {below.name}: dive straight to level 1, across it and beyond (T2)"
            found.append(Mark("danger", text))
        if front.clears_jams(move) and can_clear(rules, condition):
            found.append(Mark("good", "May clear a jam (T10)", (chance("Each jammed gun clears", clearing),)))
        way = ways.way_after(flown.end)
        if done or way.home >= left:
            found.append(way_mark(way, left, "T13"))
        return found

    return Planner(state.map, able, state.flier.position, marks)


def _going_home(game: Trench, state: State) -> Mark:
    points, goal = scoring.target_points(state), scoring.goal(game.rules, state)
    if points >= goal:
        return Mark("good", f"Goes home, with {counted(points, 'point')} of targets destroyed (X9)")
    return Mark(
        "good" if points else "danger", f"Goes home for good, with {points} of the {goal} points needed (X9)"
    )
