"""What a move would do, before it is confirmed; and the move that comes nearest to where a player points."""

from math import hypot
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.common.words import counted
from wingroot.engine.odds import chance_of
from wingroot.engine.presenter import Chance, chance
from wingroot.gamekit.geometry import advance, nose, off_the_nose
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import Place, State
from wingroot.games.sortie.rules import flying, guns, runway
from wingroot.games.sortie.rules.card import EXTREME, LEVELS, NOE, PHASES
from wingroot.games.sortie.rules.game import Sortie
from wingroot.games.sortie.rules.menu import towards

Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Level = Annotated[int, Meta(ge=NOE, le=EXTREME)]


class Pointed(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    level: Level | None = None


class Given(Struct, frozen=True):
    move: Move


class Sight(Struct, frozen=True):
    firer: int
    target: int | None
    odds: tuple[Chance, ...] = ()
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


def hit_odds(rules: Rules, state: State, target: int | None) -> tuple[Chance, ...]:
    needed = guns.to_hit(rules, guns.is_sitting(state, target))
    return (chance("to hit", chance_of(lambda dice: guns.shot(needed, dice)[1])),)


def described(move: Move, end: Place) -> str:
    pivot = f"{abs(move.pivot):.0f}° {'right' if move.pivot > 0 else 'left'}, " if round(move.pivot) else ""
    height = f", {'climbing' if move.levels > 0 else 'diving'} to {LEVELS[end.level]}" if move.levels else ""
    return f"{pivot}{round(move.inches, 1):g}″{'' if pivot else ' straight on'}{height}"


def mover(view: State) -> int:
    if view.outcome or view.step != "move":
        raise BadInput("No aircraft is moving just now.")
    return view.actor


def nearest_move(rules: Rules, view: State, wish: Pointed) -> Move:
    index = mover(view)
    here, allowed = view.places[index], flying.limits(rules, view.aircraft[index], view.phase)
    levels = max(-allowed.levels, min(allowed.levels, (wish.level or here.level) - here.level))
    dx, dy = wish.x - here.x, wish.y - here.y
    pivot = towards(off_the_nose(dx, dy, here.heading), allowed.pivot) if hypot(dx, dy) else 0.0
    cos, sin = nose(here.heading + pivot)
    least, most = allowed.changing if levels else allowed.level
    return Move(pivot, max(least, min(most, round(advance(0, 0, cos, -sin, dx, dy)[0]))), levels)


def find_path(game: Sortie, view: State, wish: Pointed) -> Preview:
    return preview(game, view, Given(nearest_move(game.rules, view, wish)))


def after(view: State, move: Move) -> State:
    """The position with the mover moved, and nothing else yet."""
    index = view.actor
    aircraft = replace(view.aircraft[index], climbed=view.aircraft[index].climbed or bool(move.levels))
    places = (*view.places[:index], flying.end_of(view.places[index], move), *view.places[index + 1 :])
    return replace(
        view, aircraft=(*view.aircraft[:index], aircraft, *view.aircraft[index + 1 :]), places=places
    )


def preview(game: Sortie, view: State, given: Given) -> Preview:
    from wingroot.games.sortie.analysis import way_home  # numba: not needed for the first page

    index, rules, move = mover(view), game.rules, given.move
    if refused := game.refusal(view, move):
        raise refused
    state = after(view, move)
    aircraft, end, field = (
        state.aircraft[index],
        state.places[index],
        state.depots[state.aircraft[index].side].x,
    )
    way = way_home.way_down(rules, aircraft, end, field, view.phase)
    doomed = (
        way is None
        and way_home.next_move(rules, view.aircraft[index], view.places[index], field, view.phase) is None
    )
    if way is None:
        fuel = (
            "There is no way down in time, whatever you do (S4)."
            if doomed
            else "After this, no way can be found to land before the fuel is gone (S4)."
        )
    elif view.phase == PHASES and not isinstance(runway.glide(rules, aircraft.kind, end, field), Exception):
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
        way is None and not doomed,
        fuel,
    )


def _sight(rules: Rules, state: State, firer: int, target: int | None) -> Sight:
    if {firer, target} & set(state.queue[1:]):
        return Sight(firer, target, pending=True)
    return Sight(firer, target, hit_odds(rules, state, target))


def _shots(rules: Rules, state: State, index: int) -> tuple[Sight, ...]:
    if found := guns.targets(rules, state, index):
        return tuple(_sight(rules, state, index, target) for target in found)
    # With no shot, the nearest target says why not, if it is near enough to be wondered about.
    here, aircraft = state.places[index], state.aircraft[index]
    depot = state.depots[1 - aircraft.side]
    gaps: dict[int | None, float] = {
        at: hypot(state.places[at].x - here.x, state.places[at].y - here.y) for at in state.enemies_of(index)
    }
    if depot.fell is None:
        gaps[None] = hypot(depot.x - here.x, here.y)
    near = sorted(
        (target for target in gaps if gaps[target] < 2 * guns.gun_range(rules, aircraft)),
        key=gaps.__getitem__,
    )
    return tuple(
        Sight(index, target, why_not=str(guns.no_shot(rules, state, index, target))) for target in near[:1]
    )
