"""A game in progress as an agent meets it: what both kinds of environment share."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from gymnasium import spaces
from msgspec.structs import astuple
from numpy.typing import NDArray

from wingroot.campaigns.registry import TOURS, load_game
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.engine.game import Outcome, Prompt
from wingroot.engine.match import choose_setup
from wingroot.envs.features import LARGEST, columns
from wingroot.settings.load import load_rules

ACTIONS = 128
# Room for lists that start empty and grow, such as the cards on the table.
FEWEST_SLOTS = 24

Observation = dict[str, NDArray[Any]]


class Episode:
    def __init__(
        self, game: str, scenario: str | None, aircraft: Sequence[str], rules: str | None, sets: Sequence[str]
    ) -> None:
        if isinstance(aircraft, str) or isinstance(sets, str):
            raise BadInput('Give aircraft and sets as lists, such as aircraft=["camel", "dr1"].')
        definition = load_game(game)
        if definition.name in TOURS:
            raise BadInput("A whole tour is not an environment. Its missions are: use dogfight or trench.")
        in_force = load_rules(definition, rules, sets)
        self.name, self.game = definition.name, definition.game(in_force)
        self.setup = choose_setup(definition, in_force, scenario, aircraft)
        self.sides = len(definition.sides(self.setup))
        self.start(0)
        lengths = [len(each) for each in astuple(self._state) if isinstance(each, tuple)]
        self._view = columns(definition.state_type, max([FEWEST_SLOTS, *lengths]))
        option = columns(definition.action_type, spelt=True)
        self._option_row = lru_cache(4096)(lambda action: np.array(option.read(action), np.float32))
        self.view_columns = ["my side", "my turn", *self._view.names]
        self.option_columns = option.names
        self._size = len(self.view_columns) + ACTIONS * len(self.option_columns)

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (self._size,), np.float32),
            action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
        )

    def start(self, seed: int) -> None:
        self._dice = RandomDice(seed)
        self._arrive(self.game.start(self.setup, self._dice)[0])

    def _arrive(self, state: Any) -> None:
        self._state, prompt = state, self.game.prompt(state)
        self.outcome = prompt if isinstance(prompt, Outcome) else None
        self.side = prompt.side if isinstance(prompt, Prompt) else None
        self.options = () if self.side is None else self.game.options(self.view(self.side))[:ACTIONS]

    def view(self, side: int) -> Any:
        return self.game.view(self._state, side)

    def play(self, action: Any) -> dict[str, Any]:
        """A masked action wraps round to a legal one, so that agents that know no masks can still play."""
        if self.outcome is not None:
            raise BadInput("The game is over. Call reset() for another.")
        if not hasattr(action, "__index__") or not 0 <= action < ACTIONS:
            raise BadInput(f"An action is a whole number from 0 to {ACTIONS - 1}, not {action!r}.")
        wraps, index = divmod(int(action), len(self.options))
        self._arrive(self.game.apply(self._state, self.options[index], self._dice)[0])
        return {"masked": wraps > 0}

    def observe(self, side: int) -> Observation:
        options = self.options if side == self.side else ()
        vector, mask = np.zeros(self._size, np.float32), np.zeros(ACTIONS, np.int8)
        view, rows = self.split(vector)
        view[:] = [side, side == self.side, *self._view.read(self.view(side))]
        for at, option in enumerate(options):
            rows[at], mask[at] = self._option_row(option), 1
        return {"observation": vector, "action_mask": mask}

    def split(self, vector: NDArray[np.float32]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """An observation's vector as the view, and a row for each action."""
        edge = len(self.view_columns)
        return vector[:edge], vector[edge:].reshape(ACTIONS, -1)
