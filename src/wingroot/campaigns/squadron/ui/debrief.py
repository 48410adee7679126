"""How a tour came out, taking neither side."""

from collections.abc import Sequence

from wingroot.campaigns.squadron.model.events import Event
from wingroot.campaigns.squadron.model.setup import SIDE_NAMES, SIDES
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules import scoring
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.campaigns.squadron.ui.front import lead
from wingroot.campaigns.squadron.ui.last_page import marks
from wingroot.campaigns.squadron.ui.words import NATIONS
from wingroot.common.words import listed, sentence_case
from wingroot.engine.presenter import Debrief, Tally


def debrief(game: Squadron, state: State, events: Sequence[Event]) -> Debrief:
    rules, winner = game.rules, scoring.winner(state.front)
    grades = scoring.grades(rules, state.front)
    return Debrief(
        headline="The tour is drawn"
        if winner is None
        else f"{sentence_case(NATIONS[winner])} win: {grades[winner]}",
        reason=f"{lead(rules, state.front)} (Q22).",
        tallies=tallies(game, state),
        luck=(),
        report=(*(_losses(state, side) for side in SIDES), *marks(state)),
    )


def _losses(state: State, side: int) -> str:
    lost = [f"{pilot.name} ({pilot.fate})" for pilot in state.lost if pilot.side == side]
    return f"{sentence_case(NATIONS[side])} lost {listed(lost) or 'nobody'}."


def tallies(game: Squadron, state: State) -> tuple[Tally, ...]:
    return tuple(
        Tally(
            SIDE_NAMES[side],
            sum(entry.scores[side] for entry in state.diary),
            tuple(
                (f"Mission {entry.number}, {game.rules.missions[entry.chosen].name}", entry.scores[side])
                for entry in state.diary
                if entry.scores[side]
            ),
        )
        for side in SIDES
    )
