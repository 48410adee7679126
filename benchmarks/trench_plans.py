"""Fixed plans for the trench game: the ace, with one of his judgements replaced by a habit."""

from collections.abc import Sequence
from random import Random

import numpy as np

from wingroot.games.trench.bots.ace import Ace, Why
from wingroot.games.trench.bots.evaluation import BARRED, Values
from wingroot.games.trench.bots.steering import Steering
from wingroot.games.trench.model.actions import Action, Shoot
from wingroot.games.trench.model.state import State

# More points than a raid can score.
IRRESISTIBLE = 100


class Quickest(Ace):
    """Steers as if there were no scout and no posts. He still takes a shot that falls to him."""

    def fire(self, steering: Steering, hit: float) -> Values:
        return np.zeros(len(steering.menu))

    shots = fire


class Timid(Ace):
    """Goes home once a scout has come."""

    def why_leave(self, state: State) -> Why | None:
        seen = state.scout or any(each.kills for each in state.aircraft)
        return "risk" if seen else super().why_leave(state)


class NeverShoots(Ace):
    def shots(self, steering: Steering, hit: float) -> Values:
        return np.zeros(len(steering.menu))

    def worths(self, state: State, options: Sequence[Action]) -> list[float]:
        worths = zip(options, super().worths(state, options), strict=True)
        return [BARRED if isinstance(order, Shoot) else worth for order, worth in worths]


class AlwaysShoots(Ace):
    """Takes any move that gives a shot and leaves a way home."""

    def shots(self, steering: Steering, hit: float) -> Values:
        # A later move's shot is only weighed, so that he never passes up one shot for the next.
        gains = super().shots(steering, hit)
        return gains + IRRESISTIBLE * (gains > 0) * (steering.state.turn == self.turn)

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        self.turn = view.turn
        shots = [at for at, each in enumerate(options) if isinstance(each, Shoot)]
        return shots[-1] if shots else super().choose(view, options, chance)


# Each with the points that it must cost.
PLANS: dict[str, tuple[type[Ace], float]] = {
    "fly the quickest way": (Quickest, 0.7),
    "go home when the scout arrives": (Timid, 1.5),
    "never fire at the scout": (NeverShoots, 0),
    "turn for every shot at the scout": (AlwaysShoots, 0),
}
