"""A solo game as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any

from gymnasium import Env, spaces

from wingroot.common.errors import BadInput
from wingroot.envs.episode import ACTIONS, Episode, Observation


class SoloEnv(Env[Observation, Any]):
    """`scenario`, `aircraft`, `rules` and `sets` are as the commands' options."""

    def __init__(
        self,
        game: str,
        scenario: str | None = None,
        aircraft: Sequence[str] = (),
        rules: str | None = None,
        sets: Sequence[str] = (),
    ) -> None:
        self.episode = Episode(game, scenario, aircraft, rules, sets)
        if self.episode.sides != 1:
            raise BadInput(f"The {self.episode.name} game has two sides: use TwoSidedEnv.")
        self.action_space = spaces.Discrete(ACTIONS)
        self.observation_space = self.episode.observation_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.episode.start(int(self.np_random.integers(2**63)))
        return self.episode.observe(0), {}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        info = self.episode.play(action)
        if (outcome := self.episode.outcome) is None:
            return self.episode.observe(0), 0.0, False, False, info
        return self.episode.observe(0), float(outcome.score), True, False, info | {"outcome": outcome.name}
