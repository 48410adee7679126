"""Getting away from a fight over the lines (D32 to D34)."""

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.gamekit.ww1.lines import Attempt, Lines, roll_to_break_off
from wingroot.games.dogfight.model.events import Event
from wingroot.games.dogfight.model.state import Aircraft, State, Table
from wingroot.games.dogfight.rules.damage import AnyAircraft
from wingroot.games.dogfight.rules.flying import edge_crossed, on_own_side
from wingroot.games.dogfight.rules.geometry import on_table
from wingroot.games.dogfight.rules.movement import Move, corners


def is_scout(aircraft: Aircraft) -> bool:
    """Any aircraft but a two-seater, which is one that set out with a camera or bombs."""
    return aircraft.load == "nothing" and not aircraft.post


def may_break_off(state: State, index: int) -> bool:
    return state.table.lines is not None and is_scout(state.aircraft[index])


def attempt_of(state: State, move: Move, declared: bool) -> Attempt | None:
    """The roll that the mover must make after this move, if any. It refuses a wrong declaration."""
    table, aircraft, start = state.table, state.aircraft[state.mover], state.places[state.mover]
    if not may_break_off(state, state.mover) or move.verdict != "legal":
        if declared:
            raise Illegal("D33", _why_not(table, aircraft))
        return None
    end = move.end(start)
    leaves = not on_table(end.x, end.y, table.width, table.depth)
    if leaves and edge_crossed(table, corners(start, move.legs)) == table.edges[aircraft.side]:
        return None
    return Attempt(on_own_side(table, aircraft.side, end.x), leaves) if leaves or declared else None


def _why_not(table: Table, aircraft: Aircraft) -> str:
    if table.lines is None:
        return "This game has no lines, so the only way out is over an edge"
    return "Breaking off needs a full move" if is_scout(aircraft) else "A two-seater may not break off"


def roll(
    lines: Lines, attempt: Attempt, aircraft: AnyAircraft, index: int, dice: Dice, events: list[Event]
) -> AnyAircraft:
    """The aircraft after its roll. If it is still flying, its guns are silent this round."""
    rolled = roll_to_break_off(lines, attempt, dice, index, "D34" if attempt.wrong_edge else "D33")
    events.append(rolled)
    if rolled.made:
        return replace(aircraft, fate="withdrawn")
    return replace(aircraft, fate="down") if attempt.wrong_edge else aircraft


def settle(
    lines: Lines, attempt: Attempt, flown: State, index: int, dice: Dice, events: list[Event]
) -> State:
    """The position after the roll, from that after the move."""
    fleet = list(flown.aircraft)
    fleet[index] = roll(lines, attempt, fleet[index], index, dice, events)
    stayed = (index,) if fleet[index].fate == "flying" else ()
    return replace(flown, aircraft=tuple(fleet), breaking_off=flown.breaking_off + stayed)
