"""Who is on the roster, and what they are called (Q1, Q18). No two pilots of a tour share a name."""

from collections.abc import Collection, Iterable
from itertools import count

from msgspec.structs import replace

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import LINES, LONGEST_NAME, SIDES, Setup
from wingroot.campaigns.squadron.model.state import Pilot, Sortie, State
from wingroot.common.errors import Illegal
from wingroot.common.fields import as_shown


def first_roster(rules: Rules, setup: Setup) -> tuple[Pilot, ...]:
    typed = {line: name for line, name in enumerate(setup.pilots) if as_shown(name)}
    roster: dict[int, Pilot] = {}
    # The typed names come last, so that a clash is blamed on one that the player can change.
    for line in sorted(range(len(SIDES) * LINES), key=typed.__contains__):
        side, at = divmod(line, LINES)
        nation = rules.nation(side)
        try:
            name = _checked(typed.get(line, nation.pilots[at]), roster.values())
        except Illegal as error:
            raise error.at("pilots", line) from None
        roster[line] = Pilot(line, name, nation.aircraft[at], nation.kills[at], senior=not at)
    return tuple(roster[line] for line in sorted(roster))


def _checked(typed: str, others: Iterable[Pilot]) -> str:
    name = as_shown(typed)
    if not name:
        raise Illegal("Q1", "A pilot needs a name").at("name")
    if name.casefold() in {other.name.casefold() for other in others}:
        raise Illegal("Q1", f"This tour already has a pilot called {name}").at("name")
    return name


def find(state: State, pilot_id: int) -> Pilot:
    for pilot in (*state.roster, *state.lost):
        if pilot.id == pilot_id:
            return pilot
    raise Illegal("Q1", "There is no such pilot in this tour").at("pilot")


def renamed(state: State, pilot: Pilot, typed: str) -> State:
    """The diary takes the new name too, so that he is one man from its first page to its last."""
    name = _checked(typed, (other for other in (*state.roster, *state.lost) if other.id != pilot.id))

    def named(each: Pilot) -> Pilot:
        return replace(each, name=name) if each.id == pilot.id else each

    def retold(sortie: Sortie) -> Sortie:
        replacement = sortie.replacement and named(sortie.replacement)
        return replace(
            sortie, before=named(sortie.before), after=named(sortie.after), replacement=replacement
        )

    diary = tuple(replace(entry, sorties=tuple(map(retold, entry.sorties))) for entry in state.diary)
    return replace(state, roster=tuple(map(named, state.roster)), diary=diary)


def new_name(rules: Rules, state: State, side: int, promised: Collection[str]) -> str:
    """The next on the nation's list that is free. Once the list is used up, it goes round with a number."""
    listed, lost = rules.nation(side).replacements, state.lost
    taken = {name.casefold() for name in (*promised, *(pilot.name for pilot in (*state.roster, *lost)))}
    # Starting past those already drawn means that renaming a replacement does not free his first name.
    turns = (divmod(at, len(listed)) for at in count(sum(pilot.side == side for pilot in lost)))
    names = (f"{listed[at][: LONGEST_NAME - 4]} {lap + 1}" if lap else listed[at] for lap, at in turns)
    return next(name for name in names if name.casefold() not in taken)
