"""What a move would leave the aircraft that is about to make it."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying, guns, to_hit

if TYPE_CHECKING:
    from wingroot.games.sortie.analysis.way_home import WayDown


def after(view: State, move: Move) -> State:
    """The position with the mover moved, and nothing else yet."""
    index = view.actor
    aircraft = replace(view.aircraft[index], climbed=view.aircraft[index].climbed or bool(move.levels))
    places = (*view.places[:index], flying.end_of(view.places[index], move), *view.places[index + 1 :])
    return replace(
        view, aircraft=(*view.aircraft[:index], aircraft, *view.aircraft[index + 1 :]), places=places
    )


def way_now(rules: Rules, view: State) -> "WayDown | None":
    """The soonest landing, with this phase's move still to make."""
    from wingroot.games.sortie.analysis import way_home  # Imports numba, which is slow.

    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    return way_home.next_move(rules, aircraft, here, view.depots[aircraft.side].x, view.phase)


def way_after(rules: Rules, view: State, move: Move) -> "WayDown | None":
    from wingroot.games.sortie.analysis import way_home

    aircraft, end = view.aircraft[view.actor], flying.end_of(view.places[view.actor], move)
    if move.levels:
        aircraft = replace(aircraft, climbed=True)
    return way_home.way_down(rules, aircraft, end, view.depots[aircraft.side].x, view.phase)


def strands(rules: Rules, view: State, move: Move) -> bool:
    """Whether the move gives up a way down that is still open."""
    return way_after(rules, view, move) is None and way_now(rules, view) is not None


def can_fly_on(rules: Rules, view: State, attack: bool = True) -> bool:
    """Whether the aircraft that is declaring can fly this turn, and still get down."""
    from wingroot.games.sortie.analysis import way_home

    aircraft, here = view.aircraft[view.actor], view.places[view.actor]
    aircraft = replace(aircraft, attack=attack and aircraft.raids)
    return way_home.next_move(rules, aircraft, here, view.depots[aircraft.side].x, 1) is not None


def shots_after(rules: Rules, view: State, move: Move) -> list[int | None]:
    """What would bear if nobody else moved."""
    index, places = view.actor, list(view.places)
    places[index] = flying.end_of(places[index], move)
    return guns.targets(rules, replace(view, places=tuple(places)), index)


def sure_shots(rules: Rules, view: State, move: Move) -> dict[int | None, int]:
    """What each shot would need, of those at the depot and at enemies that have moved."""
    sure = [at for at in shots_after(rules, view, move) if at not in view.queue]
    if not sure:
        return {}
    state = after(view, move)
    return {at: to_hit.needed(rules, state, view.actor, at) for at in sure}
