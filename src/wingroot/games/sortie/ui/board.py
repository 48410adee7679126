"""What the board shows of each aircraft: worked out here, so that the page need not."""

from math import hypot

from msgspec import Struct

from wingroot.engine.definition import NoOptions
from wingroot.games.sortie.bots.autopilot import Task, tasks_of
from wingroot.games.sortie.model.actions import Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying, guns, runway, to_hit
from wingroot.games.sortie.rules.card import EXTREME, LEVELS, NOE, PHASES, Card, card_of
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
    why_level: str
    """Why it cannot change level in this phase, if it cannot."""
    straight_next: bool
    """The heading on which it ends this phase is the one that it must keep in the next."""
    tasks: list[Task]
    """The standing orders that there is any point in, the usual one first."""
    role: str
    finished: bool
    """Nothing is left for it to attack, now or later, so it has only to land."""


def captions(game: Sortie, view: State) -> list[Figures]:
    return [_figures(game.rules, view, index) for index in range(len(view.aircraft))]


def _figures(rules: Rules, view: State, index: int) -> Figures:
    aircraft, place = view.aircraft[index], view.places[index]
    allowed = flying.limits(rules, aircraft, max(1, view.phase))
    way_in = runway.approach_of(rules, aircraft.kind)
    tasks = tasks_of(rules, view, index)
    to_come = any(each.status == "waiting" and each.side != aircraft.side for each in view.aircraft)
    return Figures(
        card=card_of(rules.card, aircraft.kind),
        pivot=allowed.pivot,
        levels=allowed.levels,
        inches=allowed.level,
        inches_changing=allowed.changing,
        gun_range=to_hit.gun_range(rules, aircraft),
        approach=(max(0, way_in.shortest + way_in.run - way_in.radius), way_in.longest + way_in.radius),
        from_home=round(hypot(place.x - view.depots[aircraft.side].x, place.y)),
        level=LEVELS[place.level],
        to_levels=[
            (at, LEVELS[at]) for at in range(NOE, EXTREME + 1) if abs(at - place.level) <= allowed.levels
        ],
        why_level="" if allowed.levels else str(flying.refusal(allowed, place, Move(0, 0, 1))),
        straight_next=view.phase == PHASES and not flying.limits(rules, aircraft, 1).pivot,
        tasks=tasks,
        finished=tasks == ["home"] and not to_come,
        role=_role(rules, view, index),
    )


def _role(rules: Rules, view: State, index: int) -> str:
    aircraft = view.aircraft[index]
    # In a game that was finished with two depots, both sides raided.
    if not view.depots[1 - aircraft.side].present:
        return "Defender"
    return "Raider" if guns.fit_to_strafe(rules, aircraft) else "Turned back"


def turns_home(game: Sortie, view: State, _: NoOptions) -> list[int | None]:
    """For each aircraft that is flying, the turns of fuel that it needs to get down; None if it cannot."""
    from wingroot.games.sortie.analysis import way_home

    needs: list[int | None] = []
    for index, aircraft in enumerate(view.aircraft):
        if aircraft.status != "flying":
            needs.append(1 if aircraft.status == "landing" else 0)
            continue
        field, place = view.depots[aircraft.side].x, view.places[index]
        if view.step == "move" and index in view.queue:
            way = way_home.next_move(game.rules, aircraft, place, field, view.phase)
        else:
            way = way_home.way_down(game.rules, aircraft, place, field, view.phase)
        needs.append(way and way.turns + 1)
    return needs
