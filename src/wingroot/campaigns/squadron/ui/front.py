"""The front as the map shows it. The villages are scenery, and count for nothing."""

from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import BRITISH, GERMAN
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules import scoring
from wingroot.campaigns.squadron.ui.mess_types import Front, FrontStep, Village
from wingroot.campaigns.squadron.ui.words import NATIONS, for_side, points, yards
from wingroot.common.words import sentence_case

# West to east, by the points from the old front line.
VILLAGES = {
    "Aubrecy": -62,
    "St-Orme": -45,
    "Houvain": -34,
    "Bellerive": -23,
    "Marlancy": -13,
    "Le Tilloy": -5,
    "Corbeval": 5,
    "Vaudrel": 13,
    "Fresnelle": 23,
    "Orvigny": 34,
    "Quesnel": 45,
    "Montaude": 62,
}


def holder(village: str, front: int) -> int:
    """A village falls when the front reaches it."""
    at = VILLAGES[village]
    return BRITISH if front > at or front == at > 0 else GERMAN


def taken(side: int, before: int, after: int) -> list[str]:
    """The villages that a side wins as the front moves, in the order that it comes to them."""
    won = [name for name in VILLAGES if holder(name, after) == side != holder(name, before)]
    return won[::-1] if side == GERMAN else won


def lead(rules: Rules, front: int) -> str:
    side = scoring.winner(front)
    if side is None:
        return "The front is where it began"
    return f"{sentence_case(NATIONS[side])} have gained {yards(rules, front)}"


def standing_of(rules: Rules, state: State, side: int) -> str:
    """A side's grade, or how far off its next one is. It follows `lead`, which gives the yards."""
    ours = for_side(side, state.front)
    grade = scoring.grades(rules, state.front)[side]
    if state.outcome:
        return f"Our grade: {grade}."
    ahead = [(least - ours, name) for least, name, _ in _grades(rules) if least > ours]
    if not ahead:
        return f"That is {_a(grade)}, if it holds."
    short, name = ahead[0]
    return f"{points(short)} more would {'put us ahead' if ours <= 0 else f'make it {_a(name)}'}."


def _a(grade: str) -> str:
    return f"{'an' if grade[0] in 'AEIOU' else 'a'} {grade}"


def _grades(rules: Rules) -> tuple[tuple[int, str, str], ...]:
    leasts = (1, rules.grades.advance, rules.grades.breakthrough)
    return tuple((least, won, lost) for least, (won, lost) in zip(leasts, scoring.GRADES, strict=True))


def front_of(rules: Rules, state: State) -> Front:
    return Front(
        at=state.front,
        text=f"{lead(rules, state.front)}.",
        places=tuple(Village(name, at, holder(name, state.front)) for name, at in VILLAGES.items()),
        course=tuple(
            FrontStep(
                each.number, rules.missions[each.chosen].name, each.scores[0] - each.scores[1], each.front
            )
            for each in state.diary
        ),
        missions=rules.tour.missions,
        push_from=rules.tour.push_from,
        grades=_grades(rules),
    )
