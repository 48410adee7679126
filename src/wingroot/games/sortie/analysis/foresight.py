"""What a move would leave the aircraft that is about to make it."""

from msgspec.structs import replace

from wingroot.games.sortie.analysis import way_home
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying, guns


def way_after(rules: Rules, view: State, move: Move) -> way_home.WayDown | None:
    aircraft, end = view.aircraft[view.actor], flying.end_of(view.places[view.actor], move)
    if move.levels:
        aircraft = replace(aircraft, climbed=True)
    return way_home.way_down(rules, aircraft, end, view.depots[aircraft.side].x, view.phase)


def shots_after(rules: Rules, view: State, move: Move) -> list[int | None]:
    """What would bear if nobody else moved."""
    index, places = view.actor, list(view.places)
    places[index] = flying.end_of(places[index], move)
    return guns.targets(rules, replace(view, places=tuple(places)), index)
