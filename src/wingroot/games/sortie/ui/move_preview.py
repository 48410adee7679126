"""What a move would do, before it is confirmed."""

from math import hypot

from msgspec import Struct

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.definition import NoOptions
from wingroot.engine.presenter import Chance
from wingroot.games.sortie.analysis import foresight
from wingroot.games.sortie.analysis.good_shots import Spot, good_shots
from wingroot.games.sortie.analysis.pointing import Pointed, mover, nearest_move
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Place, State
from wingroot.games.sortie.rules import guns, runway, to_hit
from wingroot.games.sortie.rules.card import LEVELS, PHASES
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.ui.shot_words import odds_of, working


class Given(Struct, frozen=True):
    move: Move


class Sight(Struct, frozen=True):
    firer: int
    target: int | None
    odds: tuple[Chance, ...] = ()
    working: str = ""
    """The sum that it needs."""
    why_not: str = ""
    pending: bool = False
    """The enemy has yet to move, so there may be no such shot, and no odds are given."""


class Preview(Struct, frozen=True):
    action: Move
    words: str
    end: Place
    shots: tuple[Sight, ...]
    threats: tuple[Sight, ...]
    stranded: bool
    """No way down can be found after this move, though one can now. The page has it confirmed."""
    fuel: str


def described(move: Move, end: Place) -> str:
    pivot = f"{abs(move.pivot):.0f}° {'right' if move.pivot > 0 else 'left'}, " if round(move.pivot) else ""
    height = f", {'climbing' if move.levels > 0 else 'diving'} to {LEVELS[end.level]}" if move.levels else ""
    return f"{pivot}{round(move.inches, 1):g}″{'' if pivot else ' straight on'}{height}"


def find_shots(game: Sortie, view: State, _: NoOptions) -> list[Spot]:
    mover(view)
    return good_shots(game.rules, view)


def find_path(game: Sortie, view: State, wish: Pointed) -> Preview:
    return preview(game, view, Given(nearest_move(game.rules, view, wish)))


def preview(game: Sortie, view: State, given: Given) -> Preview:
    index, rules, move = mover(view), game.rules, given.move
    if refused := game.refusal(view, move):
        raise refused
    state = foresight.after(view, move)
    aircraft, end = state.aircraft[index], state.places[index]
    field = state.depots[aircraft.side].x
    way = foresight.way_after(rules, view, move)
    stranded = way is None and foresight.strands(rules, view, move)
    if way is None:
        fuel = (
            "After this, no way can be found to land before the fuel is gone (S4)."
            if stranded
            else "There is no way down in time, whatever you do (S4)."
        )
    elif view.phase == PHASES and not isinstance(runway.glide(rules, aircraft.kind, end, field), Illegal):
        fuel = "On the approach: it can land next turn (S18)."
    else:
        spare = aircraft.fuel - 1 - way.turns
        fuel = (
            f"It could land in turn {view.turn + way.turns}, with"
            f" {counted(spare, 'turn') if spare else 'no fuel'} to spare."
        )
    threats = tuple(
        _sight(rules, state, enemy, index)
        for enemy in state.enemies_of(index)
        if index in guns.targets(rules, state, enemy)
    )
    return Preview(
        move,
        described(move, end),
        end,
        _shots(rules, state, index),
        threats,
        stranded,
        fuel,
    )


def _sight(rules: Rules, state: State, firer: int, target: int | None) -> Sight:
    if {firer, target} & set(state.queue[1:]):
        return Sight(firer, target, pending=True)
    return Sight(firer, target, odds_of(rules, state, firer, target), working(rules, state, firer, target))


def _shots(rules: Rules, state: State, index: int) -> tuple[Sight, ...]:
    if found := guns.targets(rules, state, index):
        return tuple(_sight(rules, state, index, target) for target in found)
    # With no shot, the nearest target says why not, if it is near enough to be wondered about.
    here, aircraft = state.places[index], state.aircraft[index]
    depot = state.depots[1 - aircraft.side]
    gaps: dict[int | None, float] = {
        at: hypot(state.places[at].x - here.x, state.places[at].y - here.y) for at in state.enemies_of(index)
    }
    if guns.has_depot_to_attack(rules, state, index):
        gaps[None] = hypot(depot.x - here.x, here.y)
    near = sorted(
        (target for target in gaps if gaps[target] < 2 * to_hit.gun_range(rules, aircraft)),
        key=gaps.__getitem__,
    )
    return tuple(
        Sight(index, target, why_not=str(guns.no_shot(rules, state, index, target))) for target in near[:1]
    )
