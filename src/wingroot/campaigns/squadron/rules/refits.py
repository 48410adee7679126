"""New aircraft (Q21)."""

from msgspec.structs import replace

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import SIDE_NAMES, SIDES
from wingroot.campaigns.squadron.model.state import NewAircraft, State
from wingroot.common.errors import Illegal


def lines_open(rules: Rules, state: State, side: int) -> list[int]:
    return [pilot.line for pilot in state.squadron(side) if pilot.aircraft != rules.nation(side).new_type]


def arrivals(rules: Rules, state: State) -> tuple[int, ...]:
    """A side for each aircraft that comes after the latest mission, and has a line to go to."""
    if len(state.diary) not in rules.tour.refits:
        return ()
    return tuple(
        side
        for side in SIDES
        for _ in range(min(rules.nation(side).new_aircraft, len(lines_open(rules, state, side))))
    )


def refit(rules: Rules, state: State, line: int) -> tuple[State, NewAircraft]:
    side, pilot = state.refits[0], state.roster[line]
    new = rules.nation(side).new_type
    if pilot.side != side:
        raise Illegal(
            "Q21", f"This aircraft is for the {SIDE_NAMES[side]} squadron, and not for {pilot.name}"
        )
    if pilot.aircraft == new:
        raise Illegal("Q21", f"{pilot.name} already has the {rules.aircraft[new].called}")
    given = NewAircraft(line, pilot.aircraft, new)
    *earlier, latest = state.diary
    diary = (*earlier, replace(latest, refits=(*latest.refits, given)))
    return replace(handed_over(state, given), refits=state.refits[1:], diary=diary), given


def handed_over(state: State, given: NewAircraft) -> State:
    roster = (replace(each, aircraft=given.new) if each.line == given.line else each for each in state.roster)
    return replace(state, roster=tuple(roster))
