"""A two-sided game as a PettingZoo environment, in which the agents act in turn."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from wingroot.common.errors import BadInput
from wingroot.envs.episode import ACTIONS, Episode, Observation

AGENTS = ("side_0", "side_1")


class TwoSidedEnv(AECEnv):  # type: ignore[misc]
    """`scenario`, `aircraft`, `rules` and `sets` are as the commands' options."""

    def __init__(
        self,
        game: str,
        scenario: str | None = None,
        aircraft: Sequence[str] = (),
        rules: str | None = None,
        sets: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self.episode = Episode(game, scenario, aircraft, rules, sets)
        if self.episode.sides != len(AGENTS):
            raise BadInput(f"The {self.episode.name} game is for one: use SoloEnv.")
        self.metadata = {"name": f"wingroot_{self.episode.name}", "render_modes": []}
        self.possible_agents = list(AGENTS)
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in AGENTS}
        self.observation_spaces = {agent: self.episode.observation_space() for agent in AGENTS}
        self._seeds = np.random.default_rng()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def observe(self, agent: str) -> Observation:
        return self.episode.observe(AGENTS.index(agent))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self.episode.start(int(self._seeds.integers(2**63)))
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self._move_on()

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self.infos[self.agent_selection] = self.episode.play(action)
            self._move_on()

    def _move_on(self) -> None:
        self.agent_selection = AGENTS[self.episode.side or 0]
        if (outcome := self.episode.outcome) is not None:
            self.rewards = dict(zip(AGENTS, (float(outcome.score), float(-outcome.score)), strict=True))
            self.terminations = dict.fromkeys(AGENTS, True)
            self.infos = {agent: info | {"outcome": outcome.name} for agent, info in self.infos.items()}
            self._accumulate_rewards()
