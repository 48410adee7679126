"""What the board shows of each aircraft: worked out here, so that the page need not."""

from math import hypot

from msgspec import Struct

from wingroot.engine.definition import NoOptions
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying, guns, runway
from wingroot.games.sortie.rules.card import EXTREME, LEVELS, NOE, Card, card_of
from wingroot.games.sortie.rules.game import Sortie


class Figures(Struct, frozen=True):
    card: Card
    pivot: int
    levels: int
    inches: tuple[float, float]
    inches_changing: tuple[float, float]
    """This phase's reach, level and with a change of level."""
    gun_range: float
    approach: tuple[float, float]
    """How near its depot and how far, pointing straight at it, it can start to land."""
    from_home: int
    level: str
    to_levels: list[tuple[int, str]]
    """The levels at which it could end this phase."""


def figures(rules: Rules, state: State) -> list[Figures]:
    each_aircraft = []
    for aircraft, place in zip(state.aircraft, state.places, strict=True):
        allowed, way_in = (
            flying.limits(rules, aircraft, max(1, state.phase)),
            runway.approach_of(rules, aircraft.kind),
        )
        window = max(0, way_in.shortest + way_in.run - way_in.radius), way_in.longest + way_in.radius
        from_home = round(hypot(place.x - state.depots[aircraft.side].x, place.y))
        card, reach = card_of(rules.card, aircraft.kind), guns.gun_range(rules, aircraft)
        levels = [
            (at, LEVELS[at]) for at in range(NOE, EXTREME + 1) if abs(at - place.level) <= allowed.levels
        ]
        each_aircraft.append(Figures(card, *allowed, reach, window, from_home, LEVELS[place.level], levels))
    return each_aircraft


def turns_home(game: Sortie, view: State, _: NoOptions) -> list[int | None]:
    """For each aircraft that is flying, the turns of fuel that it needs to get down; None if it cannot."""
    from wingroot.games.sortie.analysis import way_home

    needs: list[int | None] = []
    for index, aircraft in enumerate(view.aircraft):
        if aircraft.status != "flying":
            needs.append(int(aircraft.status == "landing"))
            continue
        field, place = view.depots[aircraft.side].x, view.places[index]
        if view.step == "move" and index in view.queue:
            way = way_home.next_move(game.rules, aircraft, place, field, view.phase)
        else:
            way = way_home.way_down(game.rules, aircraft, place, field, view.phase)
        needs.append(way and way.turns + 1)
    return needs
