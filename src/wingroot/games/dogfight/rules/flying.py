"""What comes of flying a move: photographs, bombs, a stall, or leaving the table (D2, D10, D19 to D21)."""

from itertools import pairwise

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.gamekit.geometry import SLACK
from wingroot.games.dogfight.model.events import Bombed, Event, Photographed, Stalled, WentHome, Withdrew
from wingroot.games.dogfight.model.settings import Rules
from wingroot.games.dogfight.model.setup import Edge
from wingroot.games.dogfight.model.state import Place, State, Table
from wingroot.games.dogfight.rules.geometry import on_table, touches
from wingroot.games.dogfight.rules.movement import Move, corners


def fly(rules: Rules, state: State, move: Move, bomb: bool, events: list[Event]) -> State:
    """The mover flies a move that is legal or a confirmed stall."""
    index = state.mover
    aircraft = before = state.aircraft[index]
    start = state.places[index]
    end = move.end(start)
    if bomb:
        if aircraft.load != "bombs":
            raise Illegal("D21", f"{aircraft.name} has no bombs")
        target = bombable(rules, state, move)
        if target is None:
            raise Illegal("D20", "No leg of that move is over a target that still stands")
        aircraft = replace(aircraft, load="bombed", task_worth=state.targets[target].worth)
        targets = tuple(
            replace(each, bombed=True) if at == target else each for at, each in enumerate(state.targets)
        )
        state = replace(state, targets=targets, bombing=(*state.bombing, index))
        events.append(Bombed(index, target))
    elif aircraft.load == "camera" and (target := photographable(rules, state, move)) is not None:
        aircraft = replace(aircraft, load="photograph", task_worth=state.targets[target].worth)
        events.append(Photographed(index, target))
    if state.table.lines and aircraft.own_side != on_own_side(state.table, aircraft.side, end.x):
        aircraft = replace(aircraft, own_side=not aircraft.own_side)
    if move.verdict == "stall":
        aircraft = replace(aircraft, fate="stalled")
        events.append(Stalled(index))
    elif not on_table(end.x, end.y, state.table.width, state.table.depth):
        edge = edge_crossed(state.table, corners(start, move.legs))
        photograph = aircraft.load == "photograph" and edge not in enemy_edges(state.table, aircraft.side)
        done = photograph or aircraft.load == "bombed"
        aircraft = replace(aircraft, fate="home" if done else "withdrawn")
        events.append(WentHome(index, photograph) if done else Withdrew(index))
    fleet = state.aircraft
    if aircraft is not before:
        fleet = (*fleet[:index], aircraft, *fleet[index + 1 :])
    places = list(state.places)
    places[index] = end
    return replace(state, aircraft=fleet, places=tuple(places), moved=state.moved + 1)


def targets_under(rules: Rules, state: State, move: Move) -> list[int]:
    legs = list(pairwise(corners(state.places[state.mover], move.legs)))
    radius = rules.table.target_radius
    return [
        index
        for index, target in enumerate(state.targets)
        if any(touches(one.x, one.y, other.x, other.y, target.x, target.y, radius) for one, other in legs)
    ]


def photographable(rules: Rules, state: State, move: Move) -> int | None:
    whole_and_straight = move.verdict == "legal" and move.straight
    return next(iter(targets_under(rules, state, move)), None) if whole_and_straight else None


def bombable(rules: Rules, state: State, move: Move) -> int | None:
    return next((at for at in targets_under(rules, state, move) if not state.targets[at].bombed), None)


def on_own_side(table: Table, side: int, x: float) -> bool:
    """On the lines, or between them and the side's own edge. With no lines, nowhere is the enemy's."""
    if table.lines is None:
        return True
    beyond = x - table.lines.at if table.edges[side] == "west" else table.lines.at - x
    return beyond < SLACK


def enemy_edges(table: Table, side: int) -> set[Edge]:
    return set(table.edges) - {table.edges[side]}


def edge_crossed(table: Table, path: list[Place]) -> Edge:
    """Where a path that ends off the table last left it."""
    last = max(at for at, place in enumerate(path) if on_table(place.x, place.y, table.width, table.depth))
    inside, outside = path[last], path[last + 1]
    dx, dy = outside.x - inside.x, outside.y - inside.y
    gaps: dict[Edge, tuple[float, float]] = {
        "west": (inside.x, -dx),
        "east": (table.width - inside.x, dx),
        "north": (inside.y, -dy),
        "south": (table.depth - inside.y, dy),
    }
    return min((gap / closing, edge) for edge, (gap, closing) in gaps.items() if closing > 1e-9)[1]
