"""How near a move comes to losing the aircraft over the table's edge (D2)."""

from math import hypot
from typing import NamedTuple

from wingroot.gamekit.geometry import advance, nose
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules import flying
from wingroot.games.dogfight.rules.breaking_off import attempt_of
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import can_circle
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.rules.movement import Move


class Peril(NamedTuple):
    """The worst comes first, so the lesser of two is the safer."""

    withdraws: bool = False
    cornered: bool = False
    cornered_if_tailed: bool = False
    outward: float = 0
    """For one that may be cornered, how far from the middle another straight move would take it."""


def can_bomb(game: Dogfight, view: State, move: Move) -> bool:
    loaded = view.aircraft[view.mover].load == "bombs"
    return loaded and move.verdict == "legal" and flying.bombable(game.rules, view, move) is not None


def flown(game: Dogfight, view: State, move: Move) -> State:
    """The position after a move that bombs if it can."""
    return flying.fly(game.rules, view, move, can_bomb(game, view, move), [])


def peril_of(game: Dogfight, after: State, index: int) -> Peril:
    aircraft, end, table = after.aircraft[index], after.places[index], after.table
    if aircraft.fate != "flying" or aircraft.load in ("photograph", "bombed"):
        return Peril(withdraws=aircraft.fate == "withdrawn")
    place = (end.x, end.y, *nose(end.heading))
    free, tailed = (
        handling_of(game.rules, aircraft.type, aircraft.criticals, each)
        for each in (False, game.rules.tailchase.tailing)
    )
    cornered, if_tailed = (
        not can_circle(*place, game.menu(each).tightest, table.width, table.depth) for each in (free, tailed)
    )
    if not if_tailed:  # whatever it can do when tailed, it can do when not
        return Peril()
    x, y = advance(*place, free.move, 0)
    return Peril(False, cornered, if_tailed, hypot(x / table.width - 0.5, y / table.depth - 0.5))


def safest_path(game: Dogfight, view: State) -> str:
    """Straight on or, if that runs out of table, the gentlest turn that does not."""
    menu = game.menu(game.handling(view, view.mover))

    def peril(at: int) -> Peril:
        return peril_of(game, flown(game, view, menu.moves[at]), view.mover)

    if not any(peril(0)):
        return menu.actions[0].path

    def gambles(at: int) -> bool:
        return attempt_of(view, menu.moves[at], declared=False) is not None

    best = min(range(len(menu.moves)), key=lambda at: (gambles(at), peril(at), abs(menu.moves[at].turned)))
    return menu.actions[best].path
