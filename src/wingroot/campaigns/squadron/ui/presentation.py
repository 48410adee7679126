"""The tour in its plainest words."""

from typing import Any

from wingroot.campaigns.squadron.model.actions import Action
from wingroot.campaigns.squadron.model.events import Event
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.common.errors import BadInput
from wingroot.engine.presenter import Choice, Debrief, Line, Presentation, Question


def _read(game: Squadron, state: State, typed: str) -> Any:
    raise BadInput("Give the number of a choice.")


PRESENTATION = Presentation[Squadron, State, Action, Event](
    tell=lambda game, event, state: [Line(repr(event))],
    standing=lambda game, state: f"Front {state.front:+}",
    captions=lambda game, state: None,
    situation=lambda game, state: [f"Mission {state.number}: {' or '.join(state.offers)}"],
    ask=lambda game, state: Question(state.phase, tuple(Choice(repr(it), it) for it in game.options(state))),
    read=_read,
    advise=lambda game, state, action: repr(action),
    debrief=lambda game, state, events: Debrief("The tour is over", f"Front {state.front:+}", (), ()),
)
