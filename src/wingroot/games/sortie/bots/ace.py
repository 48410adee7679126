"""The best raider: it weighs each move against the enemy's answers, and hunts while its fuel lasts."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from random import Random

import numpy as np
from msgspec.structs import replace

from wingroot.gamekit.geometry import arc_edge, nose, off_the_nose
from wingroot.games.sortie.bots import evaluation
from wingroot.games.sortie.bots.evaluation import Floats
from wingroot.games.sortie.bots.veteran import Veteran
from wingroot.games.sortie.model.actions import Fire, Move
from wingroot.games.sortie.model.state import UNDER_WAY, State
from wingroot.games.sortie.rules import flying, menu, runway, scoring, to_hit
from wingroot.games.sortie.rules.card import GROUND, LOW, NOE, PHASES
from wingroot.games.sortie.rules.flying import Limits
from wingroot.games.sortie.rules.game import Sortie

STAY = Move(0, 0)


def _steps(moves: Sequence[Move]) -> Floats:
    return np.array([(*nose(each.pivot), each.inches, each.levels) for each in moves]).reshape(-1, 4)


@lru_cache(maxsize=1024)
def _open_steps(allowed: Limits, level: int, changing: bool) -> Floats:
    return _steps([each for each in menu.plain_moves(allowed, level) if changing or not each.levels])


class Ace(Veteran):
    # How much the next phase counts, and the points for a phase nearer to the depot or to a quarry.
    later, depot_pull, hunt_pull = 0.7, 0.5, 0.3
    # How far to believe that an enemy will find its best answer, in this phase and the next.
    guess, next_guess = 0.5, 0.35
    # What a shot at the depot counts for: more than its points, since the first to destroy one gains.
    strafing = 1.3
    # A quarry within so many degrees of its way home is awaited, this share of the way out from its field.
    homeward, chase = 45, 0.3
    # How much a hit taken counts against one given, and how much more for each point that it leads by.
    fear = 0.5
    caution = 0.4

    def __init__(self, game: Sortie) -> None:
        super().__init__(game)
        evaluation.warm_up()

    def has_work(self, view: State) -> bool:
        side = view.aircraft[view.actor].side
        enemies_left = any(
            each.side != side and each.status in ("waiting", *UNDER_WAY) for each in view.aircraft
        )
        return super().has_work(view) or enemies_left

    def target(self, view: State, shots: Sequence[Fire]) -> Fire:
        return max(shots, key=lambda shot: self._worth(view, shot.target))

    def move(self, view: State, moves: Sequence[Move], chance: Random) -> int:
        if not self.has_work(view):
            return super().move(view, moves, chance)
        involved = [view.actor, *view.enemies_of(view.actor)]
        plans = [self._plans(view, index, moves) for index in involved]
        steps = np.empty((len(involved), 2, max(len(each) for plan in plans for each in plan), 4))
        for row, (now, then) in enumerate(plans):
            steps[row, 0, : len(now)], steps[row, 1, : len(then)] = now, then
        poses = [
            (at.x, at.y, *nose(at.heading), at.level) for at in (view.places[index] for index in involved)
        ]
        figures = np.array([self._figures(view, *each) for each in zip(involved, plans, strict=True)], float)
        figures[0, evaluation.WORTH] *= min(2, max(0.3, self.fear + self.caution * self._lead(view)))
        merits = np.empty(len(moves))
        evaluation.rate(np.array(poses, float), figures, steps, self._aim(view), merits)
        return self.first_safe(view, moves, np.argsort(-merits.round(6), kind="stable").tolist())

    def _lead(self, view: State) -> float:
        """In points, as if everybody now landed, and taking each standing depot to be doomed."""
        points, side = self.rules.points, view.aircraft[view.actor].side
        scores = scoring.points_of(self.rules, view)
        for each in view.aircraft:
            if each.hits and each.status in UNDER_WAY:
                scores[1 - each.side] += points.damaged
        for at, depot in enumerate(view.depots):
            scores[1 - at] += points.depot_hit * max(0, self.rules.guns.depot_hits - depot.hits)
        ahead = self._time_to_destroy(view, 1 - side) - self._time_to_destroy(view, side)
        race = max(-1, min(1, ahead / 2)) if all(depot.fell is None for depot in view.depots) else 0
        return scores[side] - scores[1 - side] + race * points.depot_destroyed

    def _time_to_destroy(self, view: State, side: int) -> float:
        """About the phases that a side needs to finish the other's depot."""
        rules, depot = self.rules, view.depots[1 - side]
        arrivals = (
            max(0, hypot(depot.x - at.x, at.y) - to_hit.gun_range(rules, each))
            / max(1, flying.phase_move(rules, each))
            - (1 if index in view.queue else 0)
            for index, (each, at) in enumerate(zip(view.aircraft, view.places, strict=True))
            if each.side == side and each.status in UNDER_WAY
        )
        return min(arrivals, default=99) - depot.hits

    def _worth(self, view: State, target: int | None) -> float:
        """The points to be expected of a shot."""
        rules, points = self.rules, self.rules.points
        chance = to_hit.total(to_hit.terms(rules, view, view.actor, target)) / 100
        if target is None:
            return chance * points.depot_hit * self.strafing
        hits = view.aircraft[target].hits
        last = hits + 1 >= rules.guns.aircraft_hits
        # A kill also silences its guns, and a first hit is half way to that.
        return chance * (
            points.lost - points.damaged / 2 if last else (points.lost + points.damaged / 2) / 2.5
        )

    def _plans(self, view: State, index: int, moves: Sequence[Move]) -> tuple[Floats, Floats]:
        """What an aircraft may yet do in this phase, and in the next."""
        rules, aircraft, place = self.rules, view.aircraft[index], view.places[index]
        if index == view.actor:
            now = _steps(moves)
        elif index not in view.queue:
            now = _steps([STAY])
        elif aircraft.status == "flying":
            now = _open_steps(flying.limits(rules, aircraft, view.phase), place.level, True)
        else:
            now = _steps([runway.runway_move(rules, aircraft, place, view.phase)])
        if view.phase == PHASES and aircraft.status == "landing":
            return now, _steps([])
        if view.phase < PHASES and aircraft.status != "flying":
            place = replace(place, level=place.level + int(now[0, evaluation.LEVELS]))
            return now, _steps([runway.runway_move(rules, aircraft, place, view.phase + 1)])
        allowed = flying.limits(rules, aircraft, view.phase % PHASES + 1)
        # From Low it may go either way, whatever level this phase's move leaves it at.
        return now, _open_steps(allowed, LOW, index == view.actor)

    def _figures(self, view: State, index: int, plan: tuple[Floats, Floats]) -> tuple[float, ...]:
        aircraft = view.aircraft[index]
        reach, armed = to_hit.gun_range(self.rules, aircraft), aircraft.status == "flying"
        armed_next = armed or view.phase == PHASES
        speed = max(1, flying.phase_move(self.rules, aircraft))
        trust = (
            self.guess if armed and index in view.queue else 1,
            self.next_guess if armed_next else self.later,
        )
        reaches = (reach if armed else 0, reach if armed_next else 0)
        return *reaches, *map(len, plan), *trust, self._worth(view, index), speed

    def _aim(self, view: State) -> Floats:
        side = view.aircraft[view.actor].side
        depot = view.depots[1 - side]
        goal = depot.x, 0.0, NOE, self.depot_pull, self._worth(view, None)
        if depot.fell is not None:
            goal = *self._ambush(view), self.hunt_pull, 0.0
        second = 0.5 if view.phase == PHASES else 1.0 if view.first != side else 0.0
        return np.array([*goal, arc_edge(self.rules.guns.arc), second, self.later, self.rules.guns.levels])

    def _ambush(self, view: State) -> tuple[float, float, int]:
        """Where to meet the likeliest quarry, which must go back to its own field in the end."""
        here, field = view.places[view.actor], view.depots[1 - view.aircraft[view.actor].side].x

        def effort(enemy: int) -> float:
            there = view.places[enemy]
            return hypot(there.x - here.x, there.y - here.y) / (self._worth(view, enemy) + 0.01)

        quarry = min(view.enemies_of(view.actor), key=effort, default=None)
        if quarry is None:
            return field, 0.0, NOE
        there = view.places[quarry]
        # Only from NOE do guns bear on a landing run.
        level = there.level if there.level > LOW else GROUND
        homing = abs(off_the_nose(field - there.x, -there.y, there.heading)) < self.homeward
        share = self.chase if homing else 1
        return field + (there.x - field) * share, there.y * share, level
