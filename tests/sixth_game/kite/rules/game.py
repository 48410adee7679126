from wingroot.games.kite.model.actions import Action, PayOut, ReelIn
from wingroot.games.kite.model.events import Rolled
from wingroot.games.kite.model.settings import Rules
from wingroot.games.kite.model.setup import Setup
from wingroot.games.kite.model.state import State

from wingroot.common.errors import Illegal
from wingroot.engine.dice import Dice
from wingroot.engine.game import Outcome, Prompt


class Kite:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def start(self, setup: Setup, dice: Dice) -> tuple[State, list[Rolled]]:
        return State(), []

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or Prompt(0, "fly")

    def options(self, state: State) -> list[Action]:
        return [] if state.outcome else [PayOut(), ReelIn()]

    def view(self, state: State, side: int | None) -> State:
        return state

    def apply(self, state: State, action: Action, dice: Dice) -> tuple[State, list[Rolled]]:
        if state.outcome:
            raise Illegal("Z2", "The kite is down")
        if isinstance(action, ReelIn):
            return State(state.yards, Outcome("landed", state.yards)), []
        face = dice.die("the line")
        if face <= self.rules.snaps_on:
            return State(0, Outcome("lost", 0)), [Rolled(face, snapped=True)]
        return State(state.yards + face), [Rolled(face, snapped=False)]
