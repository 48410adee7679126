from wingroot.games.kite.model.actions import Action, PayOut, ReelIn
from wingroot.games.kite.model.state import State
from wingroot.games.kite.rules.game import Kite

from wingroot.common import names
from wingroot.engine.presenter import Choice, Question

ORDERS: dict[str, Action] = {"Pay out": PayOut(), "Reel in": ReelIn()}


def standing(game: Kite, view: State) -> str:
    return f"{view.yards} yards out"


def ask(game: Kite, view: State) -> Question:
    return Question("More line?", tuple(Choice(label, action) for label, action in ORDERS.items()))


def read(game: Kite, view: State, typed: str) -> Action:
    return ORDERS[names.match(typed, list(ORDERS), "order")]


def advise(game: Kite, view: State, action: Action) -> str:
    return next(f"{label}." for label, order in ORDERS.items() if order == action)
