"""What a move would do, before it is confirmed. No dice are rolled."""

from math import atan2, degrees
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.errors import BadInput, Illegal
from wingroot.engine.definition import NoOptions
from wingroot.gamekit.geometry import advance, nose
from wingroot.games.dogfight.analysis.sights import Sight, sight
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.events import Leg
from wingroot.games.dogfight.model.state import Place, State
from wingroot.games.dogfight.rules import flying
from wingroot.games.dogfight.rules.firing import distance, loaded_facings
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.geometry import can_circle
from wingroot.games.dogfight.rules.handling import handling_of
from wingroot.games.dogfight.rules.movement import Move, Verdict
from wingroot.games.dogfight.ui.log import cost_of

# More lines than this would bury the table.
MOST_SIGHTS = 3
# A chance to hit that is too slim to steer by.
FORLORN = 0.03
# How hard the path-finder tries for a heading that was asked for, and for one that it only suggests.
INSIST, SUGGEST = 100.0, 0.03

Figure = Annotated[float, Meta(ge=-1000, le=1000)]


class Written(Struct, frozen=True):
    path: str


class Pointed(Struct, frozen=True):
    x: Figure
    y: Figure
    heading: Figure | None = None


class Preview(Struct, frozen=True, kw_only=True):
    path: str
    legs: tuple[Leg, ...]
    verdict: Verdict
    why: str
    cost: str
    left: float
    """Inches not yet spent."""
    end: Place
    notes: tuple[str, ...] = ()
    leaves: bool = False
    """Whether it would withdraw."""
    can_bomb: bool = False
    shots: tuple[Sight, ...] = ()
    threats: tuple[Sight, ...] = ()
    unbombed: "Preview | None" = None
    """A move that can bomb is shown as bombing. This is the same move with the bombs kept."""


def reach(game: Dogfight, view: State, _: NoOptions) -> list[list[tuple[float, float]]]:
    """Outlines of where the mover can end, in inches ahead and to its right."""
    from wingroot.games.dogfight.analysis import paths

    return paths.reach(game.handling(view, _mover(view)))


def find_path(game: Dogfight, view: State, wish: Pointed) -> Preview:
    from wingroot.games.dogfight.analysis import paths

    index = _mover(view)
    start = view.places[index]
    cos, sin = nose(start.heading)
    ahead, right = advance(0, 0, cos, -sin, wish.x - start.x, wish.y - start.y)
    heading, weight = (
        (_likely_heading(view, wish), SUGGEST) if wish.heading is None else (wish.heading, INSIST)
    )
    handling = game.handling(view, index)
    return preview(
        game, view, Written(paths.nearest_path(handling, ahead, right, heading - start.heading, weight))
    )


def _likely_heading(view: State, wish: Pointed) -> float:
    """A scout most likely wants to point at the nearest enemy; one with a load, to carry straight on."""
    there = Place(wish.x, wish.y, 0)
    if view.errand_of(view.aircraft[view.mover]) == "nothing":
        here = there
        there = min(
            (view.places[each] for each in view.enemies_of(view.mover)), key=lambda at: distance(here, at)
        )
    else:
        here = view.places[view.mover]
    return degrees(atan2(there.y - here.y, there.x - here.x))


def preview(game: Dogfight, view: State, written: Written) -> Preview:
    move = game.judge(game.handling(view, _mover(view)), written.path)
    unbombed = _foreseen(game, view, written.path, move, bomb=False)
    if not _can_bomb(game, view, move):
        return unbombed
    return replace(_foreseen(game, view, written.path, move, bomb=True), unbombed=unbombed)


def _foreseen(game: Dogfight, view: State, path: str, move: Move, bomb: bool) -> Preview:
    index, aircraft = view.mover, view.aircraft[view.mover]
    shots: tuple[Sight, ...] = ()
    threats: tuple[Sight, ...] = ()
    notes: list[str] = []
    events: list[ev.Event] = []
    if move.verdict == "legal":
        after = flying.fly(game.rules, view, move, bomb, events)
        notes = _notes(game, after, index, events)
        if after.aircraft[index].fate == "flying":
            shots, threats = sights_of(game, after, index)
    return Preview(
        path=path,
        legs=move.legs,
        verdict=move.verdict,
        why=str(Illegal(move.rule, move.why)) if move.why else "",
        cost=cost_of(move.legs),
        left=round(game.rules.aircraft[aircraft.type].move - move.spent, 6),
        end=move.end(view.places[index]),
        notes=tuple(notes),
        leaves=any(isinstance(event, ev.Withdrew) for event in events),
        can_bomb=bomb,
        shots=shots,
        threats=threats,
    )


def sights_of(game: Dogfight, state: State, index: int) -> tuple[tuple[Sight, ...], tuple[Sight, ...]]:
    """An aircraft's shots at the nearest enemies, and theirs at it. Those who have moved come first."""
    bears, places = game.firing.bears, state.places
    waiting = state.order[state.moved :]
    enemies = sorted(
        state.enemies_of(index), key=lambda enemy: (enemy in waiting, distance(places[index], places[enemy]))
    )
    facings = () if index in state.bombing else loaded_facings(state.aircraft[index])
    mine = [(index, facing, enemy) for enemy in enemies for facing in facings]
    theirs = [
        (enemy, facing, index)
        for enemy in enemies
        if enemy not in state.bombing
        for facing in loaded_facings(state.aircraft[enemy])
    ]
    shots, threats = (
        [each for each in lines if bears(places[each[0]], each[1], places[each[2]])][:MOST_SIGHTS]
        for lines in (mine, theirs)
    )
    # With no shot at all, the nearest enemy's line says why not.
    own, enemy = ([sight(game, state, *each) for each in lines] for lines in (shots or mine[:1], threats))
    worthwhile = [each for each in own if each.why_not or each.odds[0].share >= FORLORN]
    too_far = [replace(each, why_not="Too far: the range comes off the damage (D16).") for each in own[:1]]
    dangers = [each for each in enemy if each.odds[0].share >= FORLORN]
    return _without_odds_if_unmoved(state, worthwhile or too_far), _without_odds_if_unmoved(state, dangers)


def _without_odds_if_unmoved(state: State, sights: list[Sight]) -> tuple[Sight, ...]:
    """No aircraft may stay where it is (D10), so odds from where an unmoved one stands are never rolled."""
    waiting = set(state.order[state.moved :])
    return tuple(
        replace(each, odds=(), mean=0, pending=True) if waiting & {each.firer, each.target} else each
        for each in sights
    )


def _mover(view: State) -> int:
    if view.outcome or view.aiming:
        raise BadInput("No aircraft is moving just now.")
    return view.mover


def _can_bomb(game: Dogfight, view: State, move: Move) -> bool:
    loaded = view.aircraft[view.mover].load == "bombs"
    return loaded and move.verdict == "legal" and flying.bombable(game.rules, view, move) is not None


def _notes(game: Dogfight, after: State, index: int, events: list[ev.Event]) -> list[str]:
    notes = []
    for event in events:
        if isinstance(event, ev.Photographed):
            notes.append("Takes the photograph (D19).")
        elif isinstance(event, ev.Bombed):
            notes.append("Bombs the target, so its guns are silent this round (D20).")
        elif isinstance(event, ev.WentHome):
            notes.append("Leaves for home with the task done (D22).")
        elif isinstance(event, ev.Withdrew):
            notes.append("Ends off the table: the aircraft would withdraw from the game (D2).")
    if _cornered(game, after, index):
        notes.append("Close to the edge: there may be no room to turn next round (D2).")
    return notes


def _cornered(game: Dogfight, after: State, index: int) -> bool:
    aircraft, end, table = after.aircraft[index], after.places[index], after.table
    if aircraft.fate != "flying" or aircraft.load in ("photograph", "bombed"):
        return False
    tightest = game.menu(handling_of(game.rules, aircraft.type, aircraft.criticals)).tightest
    return not can_circle(end.x, end.y, *nose(end.heading), tightest, table.width, table.depth)


def safest_path(game: Dogfight, view: State) -> str:
    """Straight on or, if that runs out of table, the gentlest turn that does not."""
    menu = game.menu(game.handling(view, view.mover))

    def danger(at: int) -> tuple[bool, bool]:
        move = menu.moves[at]
        after = flying.fly(game.rules, view, move, _can_bomb(game, view, move), [])
        return after.aircraft[view.mover].fate == "withdrawn", _cornered(game, after, view.mover)

    if not any(danger(0)):
        return menu.actions[0].path
    best = min(range(len(menu.moves)), key=lambda at: (danger(at), abs(menu.moves[at].turned)))
    return menu.actions[best].path
