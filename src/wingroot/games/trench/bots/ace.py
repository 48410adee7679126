"""The ace weighs targets, numbers of dice and going home by what the rest of the raid is then worth."""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random
from typing import Literal, NamedTuple

from wingroot.games.trench.analysis import odds
from wingroot.games.trench.bots.evaluation import Evaluation, evaluate, interpolate
from wingroot.games.trench.bots.steering import Steering
from wingroot.games.trench.model.actions import Action, Attack
from wingroot.games.trench.model.state import Condition, State
from wingroot.games.trench.rules import scoring
from wingroot.games.trench.rules.condition import can_clear, fresh, handling, ready_guns
from wingroot.games.trench.rules.game import Trench

# The moves that a pass takes, beside the turn cost. It was found by trial, and is more than a sound aircraft
# needs, because hits slow the later passes.
PASS_MOVES = 3.5
# The moves that a jam wastes.
JAM_MOVES = 0.7
# Points that a move is worth when fuel is no object, so that he does not dawdle.
HASTE = 0.03
# He leaves the work to a comrade whom the next hit is this much less likely to bring down.
FITTER = 0.25


class Course(NamedTuple):
    option: int
    why: Literal["attack", "done", "unarmed", "fuel", "relieved", "risk"]
    """All but the first are reasons for going home."""
    target: int = 0
    moves: int = 0


class Ace:
    def __init__(self, game: Trench) -> None:
        self.game, self.rules = game, game.rules
        self._evaluate = lru_cache(32)(partial(evaluate, game.rules))

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        if not view.crossed:
            return self.course(view).option
        worths = self.worths(view, options)
        return worths.index(max(worths))

    def course(self, state: State) -> Course:
        steering, condition = Steering(self.game, state), state.flier.condition
        standing, guns, bombs = _standing(state), self._guns(condition), condition.bombs
        if not standing:
            return Course(steering.homeward(), "done")
        if not guns and not bombs:
            return Course(steering.homeward(), "unarmed")
        if self._relieved(state):
            return Course(steering.homeward(), "relieved")
        ahead, rate, courses = self._ahead(state), self._passes_a_move(state), []
        prizes = [at for at in standing if state.targets[at].kind != "bay"]
        for place, target in enumerate(standing):
            if way := steering.toward(target, prizes):
                table = interpolate(ahead.attack[:, place], way.spare * rate)
                worth = max(
                    [*table[:guns, bombs], *(table[count, bombs - count - 1] for count in range(bombs))]
                )
                if worth > ahead.home:
                    courses.append(
                        (worth - HASTE * way.moves, Course(way.option, "attack", target, way.moves))
                    )
        if courses:
            return max(courses)[1]
        return Course(steering.homeward(), "risk" if any(map(steering.toward, standing)) else "fuel")

    def worths(self, state: State, options: Sequence[Action]) -> list[float]:
        """The points still to come after each answer to the attack prompt."""
        flier, ahead, rate = state.flier, self._ahead(state), self._passes_a_move(state)
        spare = scoring.moves_left(self.rules, state) - 1 - self.game.homing(state).way(flier.position).home
        if state.map.exit_at(flier.position.hex):
            spare = 0
        bombs, jams = flier.condition.bombs, self.rules.die.faces.count("A/J") / len(self.rules.die.faces)

        def worth(order: Action) -> float:
            if not isinstance(order, Attack):
                return float(interpolate(ahead.onward, spare * rate)[bombs]) - 2 * HASTE
            if order.weapon == "guns":
                wasted, bombs_left = JAM_MOVES * jams * order.count, bombs
            else:
                wasted, bombs_left = 0, bombs - order.count
            table = interpolate(ahead.attack, (spare - wasted) * rate)
            return float(table[_standing(state).index(order.target), order.count - 1, bombs_left])

        return [worth(each) for each in options]

    def _guns(self, condition: Condition) -> int:
        if can_clear(self.rules, condition) and self.rules.arms.clears_on <= 6:
            return sum(gun.bursts > 0 for gun in condition.guns)
        return len(ready_guns(condition))

    def _ahead(self, state: State) -> Evaluation:
        condition, wanted = (
            state.flier.condition,
            scoring.goal(self.rules, state) - scoring.target_points(state),
        )
        # Without its ammunition, so that one answer serves until it is next hit.
        frame = Condition(condition.kind, (), fresh(self.rules, condition.kind).bombs, condition.damage)
        standing = tuple(each for each in state.targets if each.stands)
        return self._evaluate(
            frame, self._guns(condition), standing, wanted if scoring.can_succeed(state) else None
        )

    def _passes_a_move(self, state: State) -> float:
        flying = sum(each.status == "flying" for each in state.aircraft)
        return flying / (PASS_MOVES + handling(self.rules, state.flier.condition).turn)

    def _relieved(self, state: State) -> bool:
        others = [
            each.condition
            for each in state.aircraft
            if each.status == "flying" and each is not state.flier and self._guns(each.condition)
        ]
        danger = partial(odds.next_hit, self.rules, extra=0)
        return any(danger(state.flier.condition) - danger(each) > FITTER for each in others)


def _standing(state: State) -> list[int]:
    return [at for at, each in enumerate(state.targets) if each.stands]
