"""What a move would do, before it is confirmed. No dice are rolled."""

from math import atan2, degrees
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from wingroot.common.errors import BadInput, Illegal
from wingroot.common.words import sentence_case
from wingroot.engine.definition import NoOptions
from wingroot.engine.presenter import Chance
from wingroot.gamekit.geometry import advance, nose
from wingroot.gamekit.ww1.lines import Attempt, Lines
from wingroot.gamekit.ww1.lines_wording import chances, terms_of
from wingroot.games.dogfight.analysis.edges import can_bomb, peril_of
from wingroot.games.dogfight.analysis.sights import Sight, shots_of, threats_to
from wingroot.games.dogfight.model import events as ev
from wingroot.games.dogfight.model.events import Leg
from wingroot.games.dogfight.model.state import Place, State
from wingroot.games.dogfight.rules import flying
from wingroot.games.dogfight.rules.arrivals import arrive
from wingroot.games.dogfight.rules.breaking_off import attempt_of, may_break_off
from wingroot.games.dogfight.rules.firing import distance
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.handling import Handling
from wingroot.games.dogfight.rules.movement import LONGEST_PATH, Move, Verdict, judge, write_path
from wingroot.games.dogfight.rules.scoring import round_limit
from wingroot.games.dogfight.rules.tailing import is_on_tail
from wingroot.games.dogfight.ui.log import cost_of

# The sizes of turn that have keys, besides the largest that is legal.
TURN_KEYS = (15, 45, 90, 180)
# How hard the path-finder tries for a heading that was asked for, and for one that it only suggests.
INSIST, SUGGEST = 100.0, 0.03

Figure = Annotated[float, Meta(ge=-1000, le=1000)]


class Written(Struct, frozen=True):
    path: str


class Pointed(Struct, frozen=True):
    x: Figure
    y: Figure
    heading: Figure | None = None


class TurnKey(Struct, frozen=True):
    degrees: int
    legal: bool
    """Whether it can be added to the move so far or, if that is whole, begin another."""


class Gamble(Struct, frozen=True):
    text: str
    odds: tuple[Chance, ...]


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
    wrong_edge: Gamble | None = None
    """The roll that it would have to make on leaving (D34)."""
    break_off: Gamble | None = None
    """The roll that it may choose to make after this move (D33)."""
    can_bomb: bool = False
    shots: tuple[Sight, ...] = ()
    threats: tuple[Sight, ...] = ()
    on_tail_of: tuple[int, ...] = ()
    """Enemies that it would tail next round (A3), of those whose places are settled."""
    tailed_by: tuple[int, ...] = ()
    turn_keys: tuple[TurnKey, ...] = ()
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
    enemies = [view.places[each] for each in view.enemies_of(view.mover)]
    if enemies and view.errand_of(view.aircraft[view.mover]) == "nothing":
        here = there
        there = min(enemies, key=lambda at: distance(here, at))
    else:
        here = view.places[view.mover]
    return degrees(atan2(there.y - here.y, there.x - here.x))


def preview(game: Dogfight, view: State, written: Written) -> Preview:
    move = game.judge(game.handling(view, _mover(view)), written.path)
    unbombed = _foreseen(game, view, written.path, move, bomb=False)
    if not can_bomb(game, view, move):
        return unbombed
    return replace(_foreseen(game, view, written.path, move, bomb=True), unbombed=unbombed)


def _foreseen(game: Dogfight, view: State, path: str, move: Move, bomb: bool) -> Preview:
    index, handling = view.mover, game.handling(view, view.mover)
    seen = Preview(
        path=path,
        legs=move.legs,
        verdict=move.verdict,
        why=str(Illegal(move.rule, move.why)) if move.why else "",
        cost=cost_of(move.legs),
        left=round(handling.move - move.spent, 6),
        end=move.end(view.places[index]),
        can_bomb=bomb,
        turn_keys=_turn_keys(handling, move),
    )
    if move.verdict != "legal":
        return seen
    events: list[ev.Event] = []
    after = flying.fly(game.rules, view, move, bomb, events)
    seen = replace(seen, notes=tuple(_notes(game, after, index, events)))
    if view.table.lines and may_break_off(view, index):
        seen = _over_lines(seen, view.table.lines, attempt_of(view, move, declared=True))
    if after.aircraft[index].fate != "flying":
        return replace(seen, leaves=after.aircraft[index].fate == "withdrawn")
    rivals = _placed_for_next_round(game, after, index) if game.rules.tailchase.tailing else []
    return replace(
        seen,
        shots=shots_of(game, after, index),
        threats=threats_to(game, after, index),
        on_tail_of=tuple(each for each in rivals if is_on_tail(game.firing, after, index, each)),
        tailed_by=tuple(each for each in rivals if is_on_tail(game.firing, after, each, index)),
    )


def _over_lines(seen: Preview, lines: Lines, attempt: Attempt | None) -> Preview:
    if attempt is None:
        return replace(seen, notes=("Leaves by his own edge, and is safely home with no roll (D34).",))
    terms, odds = terms_of(lines, attempt), chances(lines, attempt)
    if attempt.wrong_edge:
        return replace(seen, notes=(), wrong_edge=Gamble(f"Not his own edge: {terms} (D34).", odds))
    return replace(seen, break_off=Gamble(f"{sentence_case(terms)} (D33).", odds))


def _placed_for_next_round(game: Dogfight, after: State, index: int) -> list[int]:
    """Enemies who have moved, and those who arrive as the next round opens, if there is one."""
    if after.round >= round_limit(game.rules, after.table):
        return []
    return [
        at
        for at, each in enumerate(arrive(after.aircraft, after.round + 1, []))
        if each.fate == "flying"
        and each.side != after.aircraft[index].side
        and at not in after.order[after.moved :]
    ]


def _turn_keys(handling: Handling, move: Move) -> tuple[TurnKey, ...]:
    most = max((band.up_to for band in handling.bands), default=0)
    sizes = [
        size
        for size in sorted({*TURN_KEYS, min(most, TURN_KEYS[-1])})
        if any(handling.least_angle(band) <= size <= band.up_to for band in handling.bands)
    ]
    so_far = move.legs if move.legs and move.spent < handling.move else (Leg(handling.least_leg),)
    paths = {size: write_path((*so_far, Leg(0, size))) for size in sizes}
    return tuple(
        TurnKey(size, len(path) <= LONGEST_PATH and judge(handling, path).verdict != "illegal")
        for size, path in paths.items()
    )


def _mover(view: State) -> int:
    if view.outcome or view.aiming:
        raise BadInput("No aircraft is moving just now.")
    return view.mover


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
    peril = peril_of(game, after, index)
    if peril.cornered:
        notes.append("Close to the edge: there may be no room to turn next round (D2).")
    elif peril.cornered_if_tailed:
        notes.append("Close to the edge: if tailed, it may have no room to turn (A3).")
    return notes
