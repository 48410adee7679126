"""The ace weighs targets, dice, enemy fire and going home by what the rest of the raid is then worth."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import fly
from wingroot.gamekit.hexes.places import Numbers
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.analysis.distances import NEVER
from wingroot.games.trench.analysis.threats import Threat, threat, threat_once_destroyed
from wingroot.games.trench.bots.evaluation import BARRED, Evaluation, Values, evaluate, interpolate
from wingroot.games.trench.bots.steering import Steering
from wingroot.games.trench.model.actions import Action, Attack, Shoot
from wingroot.games.trench.model.state import Condition, State
from wingroot.games.trench.rules import scoring, scout
from wingroot.games.trench.rules.condition import can_clear, most_dice, ready_guns
from wingroot.games.trench.rules.game import Trench

# The moves that a pass takes, beside the turn cost. Like the numbers below, it was found by trial.
PASS_MOVES = 3.2
# The moves that a jam wastes.
JAM_MOVES = 0.7
# Points that a move is worth when fuel is no object, so that he does not dawdle.
HASTE = 0.03
# Points that a move is worth on the way to an attack.
PACE = 0.25
# The hits that a move is taken to draw, beyond the two moves that he looks at, once the enemy is roused.
EXPOSURE = 0.12
# Points for the crippling that a hit may bring, which the evaluation leaves out.
HURT = 0.2
# How much the second move's fire and shots count beside the first's.
LATER = 0.7
# How many of the best first moves he follows with a second.
FOLLOWED = 6
# He leaves the work to a comrade whom the next hit is this much less likely to bring down.
FITTER = 0.25

Why = Literal["attack", "task", "done", "unarmed", "fuel", "relieved", "risk"]


class Course(NamedTuple):
    option: int
    why: Why
    """All but the first are reasons for going home."""
    target: int = 0
    moves: int = 0


class Ace:
    def __init__(self, game: Trench) -> None:
        self.game, self.rules = game, game.rules
        self._evaluate = lru_cache(32)(partial(evaluate, game.rules))
        self._kills = lru_cache(None)(
            lambda guns: float(odds.attack(game.rules, guns).destroyed) if guns else 0.0
        )

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        if not view.aiming:
            return self.course(view).option
        worths = self.worths(view, options)
        return worths.index(max(worths))

    def course(self, state: State) -> Course:
        """Values every move toward every target and toward home, then looks a move beyond the best few."""
        steering, ahead = Steering(self.game, state), self._ahead(state)
        why = self.why_leave(state)
        if not steering.safe.any():
            return Course(steering.homeward(), why or "fuel")
        hit = self._hit_cost(state, ahead)
        drag = HASTE + (EXPOSURE * hit if state.alerted and self.rules.enemy.comes else 0)
        fire, shots = self.fire(steering, hit), self.shots(steering, hit)
        # A move that may clear a jam is worth a little, and far more if he has nothing else to attack with.
        passing = shots - fire + steering.clears * (PACE * JAM_MOVES if steering.armed else 1) * (not why)
        aims: list[int | None] = [None]
        rows = [ahead.home + shots - fire - drag * steering.home]
        for target in [] if why else _standing(state):
            moves, now = steering.moves_to(target), steering.attacks.get(target, [])
            moves[now] = 0
            reserve = steering.reserve(target)
            spare = steering.left - moves - reserve
            worth = self._attack_worth(state, ahead, target, spare) - drag * (moves + reserve)
            aims.append(target)
            rows.append(
                np.where(
                    moves == 0,
                    worth - fire,
                    np.where((spare >= 0) & (moves < NEVER), worth + passing, BARRED),
                )
            )
        table = np.where(steering.safe, rows, BARRED)
        best, aimed = table.max(axis=0), table.argmax(axis=0)
        followed = [int(at) for at in np.argsort(-best, kind="stable")[:FOLLOWED] if steering.safe[at]]
        option = max(
            followed, key=lambda at: best[at] + self._sequel(steering, at, aims[aimed[at]], hit, drag)
        )
        if (aim := aims[aimed[option]]) is None:
            return Course(option, why or ("risk" if (table[1:] > BARRED / 2).any() else "fuel"))
        now_attacks = option in steering.attacks.get(aim, [])
        return Course(option, "attack", aim, 0 if now_attacks else int(steering.moves_to(aim)[option]))

    def why_leave(self, state: State) -> Why | None:
        """A reason for going home that needs no weighing."""
        condition = state.flier.condition
        if state.task is not None and scoring.task_done(state.task, scoring.target_points(state)):
            return "task"
        if not _standing(state):
            return "done"
        if not self._guns(condition) and not condition.bombs:
            return "unarmed"
        return "relieved" if self._relieved(state) else None

    def fire(self, steering: Steering, hit: float) -> Values:
        """The points that each move loses to the posts and the scout."""
        return hit * (steering.post_hits + steering.scout_hits)

    def shots(self, steering: Steering, hit: float) -> Values:
        """The points that each move gains by a shot at the scout."""
        kill = self._kills(len(ready_guns(steering.state.flier.condition)))
        return steering.shots * kill * (self._scout_worth(steering.state) + hit * steering.scout_hits)

    def _sequel(self, first: Steering, option: int, aim: int | None, hit: float, drag: float) -> float:
        """What the best second move adds to a first: its fire, its shots, and any detour that they need."""
        state = first.state
        flown = fly(state.map, first.distances.handling, state.flier.position, first.menu[option])
        if flown.exit:
            return 0
        chaser = state.scout and scout.chase(self.rules.enemy, state.scout, flown.end.hex)[-1]
        alone = (replace(state.flier, position=flown.end),)
        second = Steering(self.game, replace(state, aircraft=alone, up=0, turn=state.turn + 1, scout=chaser))
        shots = self.shots(second, hit)
        if aim is None:
            detour = drag * (second.home + 1 - first.home[option])
        elif option in first.attacks.get(aim, []):
            # After an attack a climb is due, and then at best another.
            nearest = np.min([second.moves_to(each) for each in _standing(state)], axis=0)
            detour = (PACE + drag) * (np.minimum(nearest, 4) - 1)
        else:
            moves, now = second.moves_to(aim), second.attacks.get(aim, [])
            moves[now] = shots[now] = 0
            detour = (PACE + drag) * (moves + 1 - first.moves_to(aim)[option])
        worth = LATER * (shots - self.fire(second, hit)) - detour
        return float(worth.max(where=second.safe, initial=-self.rules.mission.loss))

    def _attack_worth(self, state: State, ahead: Evaluation, target: int, spare: Numbers) -> Values:
        """With the best number of dice, for each amount of fuel to spare after it."""
        condition = state.flier.condition
        table, bombs = ahead.attack[:, _standing(state).index(target)], condition.bombs
        choices = [table[:, count, bombs] for count in range(self._guns(condition))]
        choices += [table[:, count, bombs - count - 1] for count in range(bombs)]
        worth: Values = np.interp(
            spare * self._passes_a_move(state), np.arange(len(table)), np.max(choices, axis=0)
        )
        return worth

    def worths(self, state: State, options: Sequence[Action]) -> list[float]:
        """The points still to come after each answer to the attack prompt."""
        rules, flier, ahead, rate = self.rules, state.flier, self._ahead(state), self._passes_a_move(state)
        spare = scoring.moves_left(rules, state) - 1 - self.game.homing(state).way(flier.position).home
        if state.map.exit_at(flier.position.hex):
            spare = 0
        bombs, jams = flier.condition.bombs, rules.die.faces.count("A/J") / len(rules.die.faces)
        hit, missed = self._hit_cost(state, ahead), self._mean_hits(threat(rules, state, flier.position))

        def spared(target: int | None) -> float:
            return missed - self._mean_hits(threat_once_destroyed(rules, state, target))

        def worth(order: Action) -> float:
            if isinstance(order, Shoot):
                onward = interpolate(ahead.onward, (spare - JAM_MOVES * jams * order.count) * rate)[bombs]
                return float(onward) + self._kills(order.count) * (
                    self._scout_worth(state) + hit * spared(None)
                )
            if not isinstance(order, Attack):
                return float(interpolate(ahead.onward, spare * rate)[bombs]) - 2 * HASTE
            if order.weapon == "guns":
                wasted, bombs_left = JAM_MOVES * jams * order.count, bombs
            else:
                wasted, bombs_left = 0, bombs - order.count
            table = interpolate(ahead.attack, (spare - wasted) * rate)
            own = float(table[_standing(state).index(order.target), order.count - 1, bombs_left])
            return own + self._kills(order.count) * hit * spared(order.target)

        return [worth(each) for each in options]

    def _scout_worth(self, state: State) -> int:
        return self.rules.enemy.points if state.task is None else 0

    def _mean_hits(self, under: Threat) -> float:
        return sum(hits * float(chance) for hits, chance in odds.hits_under(self.rules, under).items())

    def _hit_cost(self, state: State, ahead: Evaluation) -> float:
        passes = (scoring.moves_left(self.rules, state) - 2) * self._passes_a_move(state)
        return HURT + float(interpolate(ahead.hit, passes)[state.flier.condition.bombs])

    def _guns(self, condition: Condition) -> int:
        if can_clear(self.rules, condition) and self.rules.arms.clears_on <= 6:
            return sum(gun.bursts > 0 for gun in condition.guns)
        return most_dice(condition, "guns")

    def _ahead(self, state: State) -> Evaluation:
        rules, condition = self.rules, state.flier.condition
        # He answers for his share of what a success still needs.
        wanted = ceil((scoring.goal(rules, state) - scoring.target_points(state)) / len(state.flying))
        # Without its guns, so that one answer serves until it is next hit.
        frame = Condition(condition.kind, (), condition.bombs, condition.damage)
        standing = tuple(each for each in state.targets if each.stands)
        passes = ceil(rules.mission.fuel / (PASS_MOVES + 1))
        task = state.task is not None
        needed = wanted if task or scoring.can_succeed(state) else None
        return self._evaluate(frame, self._guns(condition), standing, needed, passes, task)

    def _passes_a_move(self, state: State) -> float:
        return 1 / (PASS_MOVES + self.game.handling(state).turn)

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
