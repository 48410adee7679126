"""The best bot: it weighs each move towards its leader's aim against the enemy's answers."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec.structs import replace

from wingroot.gamekit.geometry import advance, nose
from wingroot.games.sortie.bots import evaluation
from wingroot.games.sortie.bots.evaluation import Flyer
from wingroot.games.sortie.bots.leader import Leader, Task
from wingroot.games.sortie.bots.passes import NO_PASSES, Floats, Passes, passes
from wingroot.games.sortie.bots.shots import gunnery
from wingroot.games.sortie.bots.tactics import Style
from wingroot.games.sortie.model.actions import Action, Fire, Move
from wingroot.games.sortie.model.state import DEFENDERS, State
from wingroot.games.sortie.rules import flying, guns, menu, runway, to_hit
from wingroot.games.sortie.rules.card import HIGH, PHASES
from wingroot.games.sortie.rules.flying import Limits
from wingroot.games.sortie.rules.game import Sortie

STAY = Move(0, 0)


def _steps(moves: Sequence[Move]) -> Floats:
    return np.array([(*nose(each.pivot), each.inches, each.levels) for each in moves]).reshape(-1, 4)


@lru_cache(maxsize=1024)
def _open_steps(allowed: Limits) -> Floats:
    """From High it can go either way; the look ahead leaves out what another level forbids."""
    return _steps(menu.plain_moves(allowed, HIGH))


@lru_cache(maxsize=1024)
def _later_steps(allowed: Limits, coarse: bool) -> Floats:
    """Fewer, for the next phase: the search's time goes on pairs of these."""
    shares = (
        (0, 1 / 3, -1 / 3, 2 / 3, -2 / 3, 1) if allowed.pivot == flying.ANY_ANGLE else (0, 0.5, -0.5, 1, -1)
    )
    moves = [each for each in menu.plain_moves(allowed, HIGH) if not each.pivot]
    if coarse:
        paces = {0: allowed.level, -1: allowed.changing[1:], 1: allowed.changing[1:]}
        moves = [each for each in moves if each.inches in paces.get(each.levels, ())]
    pivots = dict.fromkeys(share * allowed.pivot for share in shares)
    return _steps([replace(each, pivot=pivot) for pivot in pivots for each in moves])


class Ace(Leader):
    def __init__(self, game: Sortie) -> None:
        super().__init__(game)
        self.gunnery = gunnery(self.rules)
        evaluation.warm_up(self.gunnery)

    def shot_worth(self, view: State, shot: Action) -> float:
        """The points to be expected of it."""
        if not isinstance(shot, Fire):
            return 0
        chance = super().shot_worth(view, shot)
        if shot.target is None:
            if chance < self._poorest(view, view.actor):
                return -1
            return chance * self._depot_hit() - self._flak() * self._worth(view, view.actor)
        return chance * self._worth(view, shot.target)

    def _flak(self) -> float:
        return self.gunnery.flak * self.doctrine.flak_fear

    def _poorest(self, view: State, index: int) -> float:
        """The flak is the same for any shot (S20), so a raider with time and peace waits for a good one."""
        if view.enemies_of(index) or not self.gunnery.flak:
            return 0
        best = min(1, self.gunnery.start + self.gunnery.close + self.gunnery.noe)
        return min(best, self.doctrine.patience * self._spare_turns(view, index)) - 1e-6

    def _style(self, view: State, task: Task) -> Style:
        if task == "fight":
            return self._tactics(view).fight
        if task == "strike":
            return self.doctrine.pressing if self._outlasts(view) else self.doctrine.strike
        return self.doctrine.home

    def ranked(self, view: State, moves: Sequence[Move]) -> list[int]:
        involved = [view.actor, *view.enemies_of(view.actor)]
        plans = [self._plan(view, index, moves) for index in involved]
        places = [view.places[index] for index in involved]
        flyers = [self._flyer(view, *each) for each in zip(involved, plans, strict=True)]
        style, flight = self._style(view, self.task(view)), self._flight(view)
        # An enemy fires at only one of a flight.
        fear = style.fear * (max(1, len(involved) - 1) / len(flight)) ** style.company
        flyers[0] = flyers[0]._replace(worth=flyers[0].worth * fear)
        merits = evaluation.rate(
            [(at.x, at.y, *nose(at.heading), at.level) for at in places],
            flyers,
            plans,
            self._passes(view) if style.passes and flyers[0].strafes else NO_PASSES,
            self.gunnery._replace(depot_x=float(view.depots[DEFENDERS].x), flak=self._flak() / fear),
            self.aim(view),
            style,
        )
        if len(involved) > 1:
            merits -= style.spacing * self._crowding(view, plans[0][0], flight, flyers[0].speed / 2)
        order: list[int] = np.argsort(-merits.round(6), kind="stable").tolist()
        return order

    def _passes(self, view: State) -> Passes:
        """For the phase after the next, where the look ahead stops."""
        rules, aircraft = self.rules, replace(view.aircraft[view.actor], climbed=False)
        limits = tuple(flying.limits(rules, aircraft, phase) for phase in range(1, PHASES + 1))
        one_change, reach = flying.changes_once_a_turn(rules, aircraft), to_hit.gun_range(rules, aircraft)
        return passes(limits, one_change, reach, self.gunnery)[(view.phase + 1) % PHASES]

    def _crowding(self, view: State, steps: Floats, flight: Sequence[int], room: float) -> Floats:
        """How near each step ends to friends that have moved. One dodge escapes all who fly as one."""
        here, crowding = view.places[view.actor], np.zeros(len(steps))
        cos, sin = nose(here.heading)
        ahead, aside = (
            steps[:, each] * steps[:, evaluation.INCHES]
            for each in (evaluation.TURN_COS, evaluation.TURN_SIN)
        )
        for there in (view.places[at] for at in flight if at not in view.queue):
            x, y = advance(0, 0, cos, -sin, there.x - here.x, there.y - here.y)
            crowding += np.exp(-((ahead - x) ** 2 + (aside - y) ** 2) / room**2)
        return crowding

    def _plan(self, view: State, index: int, moves: Sequence[Move]) -> tuple[Floats, Floats]:
        """What an aircraft may yet do in this phase, and in the next."""
        rules, aircraft, place = self.rules, view.aircraft[index], view.places[index]
        if index == view.actor:
            now = _steps(moves)
        elif index not in view.queue:
            now = _steps([STAY])
        elif aircraft.status == "flying":
            now = _open_steps(flying.limits(rules, aircraft, view.phase))
        else:
            now = _steps([runway.runway_move(rules, aircraft, place, view.phase)])
        if view.phase == PHASES and aircraft.status == "landing":
            return now, _steps([])
        if view.phase < PHASES and aircraft.status != "flying":
            place = replace(place, level=place.level + int(now[0, evaluation.LEVELS]))
            return now, _steps([runway.runway_move(rules, aircraft, place, view.phase + 1)])
        if view.phase == PHASES:
            aircraft = replace(aircraft, climbed=False)
        return now, _later_steps(flying.limits(rules, aircraft, view.phase % PHASES + 1), index != view.actor)

    def _flyer(self, view: State, index: int, plan: tuple[Floats, Floats]) -> Flyer:
        rules, aircraft, mover = self.rules, view.aircraft[index], view.aircraft[view.actor]
        reach, armed = to_hit.gun_range(rules, aircraft), aircraft.status == "flying"
        strafes = aircraft.attack and guns.has_depot_to_attack(rules, view, index)
        return Flyer(
            reach=reach if armed else 0,
            next_reach=reach if armed or view.phase == PHASES else 0,
            steps=len(plan[0]),
            next_steps=len(plan[1]),
            one_change=view.phase < PHASES and flying.changes_once_a_turn(rules, aircraft),
            speed=max(1, flying.phase_move(rules, aircraft)),
            worth=self._worth(view, index),
            strafes=self._depot_hit() if strafes else 0,
            poorest=self._poorest(view, index) if strafes else 0,
            to_be_hit=to_hit.total(to_hit.terms_for(rules, mover, aircraft, to_hit.Position())) / 100,
            to_hit=to_hit.total(to_hit.terms_for(rules, aircraft, mover, to_hit.Position())) / 100,
        )
