"""Plain good sense: the best target within reach, two dice a pass, and home when done or badly hurt."""

from collections.abc import Sequence
from random import Random

from wingroot.games.trench.analysis import odds
from wingroot.games.trench.bots.steering import Approach, Steering
from wingroot.games.trench.model.actions import Action, Attack, Shoot
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import scoring
from wingroot.games.trench.rules.condition import can_clear, is_armed
from wingroot.games.trench.rules.game import Trench

DICE = 2
# The chance of the next hit being the last, at which he goes home.
BADLY_HIT = 1 / 3


class Veteran:
    def __init__(self, game: Trench) -> None:
        self.game = game

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        if view.aiming:
            if not view.crossed or self._has_had_enough(view):
                shots = [at for at, each in enumerate(options) if isinstance(each, Shoot)]
                return shots[-1] if shots else len(options) - 1
            attacks = {at: each for at, each in enumerate(options) if isinstance(each, Attack)}
            return max(
                attacks,
                key=lambda at: (view.targets[attacks[at].target].points, -abs(attacks[at].count - DICE)),
            )
        way = self.approach(view)
        return way.option if way else Steering(self.game, view).homeward()

    def approach(self, state: State) -> Approach | None:
        """The way to his next attack, or None if he is going home."""
        if self._has_had_enough(state):
            return None
        steering = Steering(self.game, state)
        ways = [
            way
            for at, target in enumerate(state.targets)
            if target.stands and (way := steering.toward(at)) and way.spare >= 0
        ]
        return max(
            ways, key=lambda way: (state.targets[way.target].points - way.moves / 2, way.option), default=None
        )

    def is_badly_hit(self, state: State) -> bool:
        return odds.next_hit(self.game.rules, state.flier.condition, 0) >= BADLY_HIT

    def _has_had_enough(self, state: State) -> bool:
        rules, condition = self.game.rules, state.flier.condition
        return (
            scoring.target_points(state) >= scoring.goal(rules, state)
            or not (is_armed(condition) or can_clear(rules, condition))
            or self.is_badly_hit(state)
        )
