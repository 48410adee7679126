"""The best bot: it weighs each move against the enemy's answers, and one raider escorts another."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from typing import Literal

import numpy as np
from msgspec.structs import replace

from wingroot.gamekit.geometry import advance, arc_edge, nose
from wingroot.games.sortie.analysis.odds import flak_chance
from wingroot.games.sortie.bots import evaluation
from wingroot.games.sortie.bots.evaluation import Aim, Floats, Flyer, Gunnery
from wingroot.games.sortie.bots.veteran import Veteran
from wingroot.games.sortie.model.actions import Action, Fire, Move
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.state import DEFENDERS, State
from wingroot.games.sortie.rules import flying, guns, menu, runway, to_hit
from wingroot.games.sortie.rules.card import EXTREME, HIGH, LOW, NOE, PHASES
from wingroot.games.sortie.rules.flying import Limits
from wingroot.games.sortie.rules.game import Sortie

Task = Literal["strike", "fight", "home"]
STAY = Move(0, 0)


def _steps(moves: Sequence[Move]) -> Floats:
    return np.array([(*nose(each.pivot), each.inches, each.levels) for each in moves]).reshape(-1, 4)


@lru_cache(maxsize=1024)
def _open_steps(allowed: Limits, coarse: bool) -> Floats:
    """From High it can go either way; the look ahead leaves out what another level forbids."""
    moves = menu.plain_moves(allowed, HIGH)
    if coarse:
        paces = {0: allowed.level, -1: allowed.changing[1:], 1: allowed.changing[1:]}
        moves = tuple(each for each in moves if each.inches in paces.get(each.levels, ()))
    return _steps(moves)


def gunnery(rules: Rules) -> Gunnery:
    table = rules.guns
    return Gunnery(
        edge=arc_edge(table.arc),
        levels=float(table.levels),
        start=table.to_hit / 100,
        close_share=table.close_share / 100,
        close=table.close / 100,
        astern_edge=arc_edge(table.astern_arc),
        astern=table.astern / 100,
        above=table.above / 100,
        noe=table.noe / 100,
        flak=float(flak_chance(rules)),
        depot_x=0.0,
    )


class Ace(Veteran):
    # As in `Aim`.
    later, guess, duel = 0.7, 0.7, 0.5
    depot_pull, hunt_pull, home_pull, height = 1.0, 0.15, 0.3, 0.7
    # How much a hit taken counts against one given.
    fear = 1.1
    # The share of the depot's points that is taken to hang on the raiders who can still attack it.
    at_stake = 0.3
    # A defender within so many phases of the depot keeps a raider on escort, or a jet.
    menace, barring = 6.0, 3.5
    # A raider that can attack the depot is awaited this many of its phases from there, and no further out.
    guard = 2.5
    # In inches. Further out than this, a jet that is passed never catches up.
    furthest_guard = 180

    def __init__(self, game: Sortie) -> None:
        super().__init__(game)
        self.gunnery = gunnery(self.rules)
        evaluation.warm_up(self.gunnery)

    def task(self, view: State) -> Task:
        me, enemies = view.actor, view.enemies_of(view.actor)
        strikers = self._strikers(view)
        # The last of several escorts the others.
        if me in strikers and not (me in strikers[1:][-1:] and self._menaced(view)):
            return "strike"
        if not enemies:
            return "home"
        prey = any(view.aircraft[at].hits for at in enemies)
        return "fight" if strikers or prey or not view.aircraft[me].hits else "home"

    def has_work(self, view: State) -> bool:
        return self.task(view) != "home"

    def _strikers(self, view: State) -> list[int]:
        return [
            at
            for at, each in enumerate(view.aircraft)
            if each.status in ("taking off", "flying") and guns.has_depot_to_attack(self.rules, view, at)
        ]

    def _menaced(self, view: State) -> bool:
        """A jet changes level too seldom to escort well.

        So a faster pair trust to their speed, and others heed only defenders that bar the way.
        """
        depot, me = view.depots[DEFENDERS].x, view.actor
        within = self.menace
        if flying.changes_once_a_turn(self.rules, view.aircraft[me]):
            if len(self._strikers(view)) <= 2 and self._outpaces(view, me):
                return False
            within = min(self.barring, self.phases_from(view, me, depot, 0))
        return any(
            view.aircraft[at].status != "landing" and self.phases_from(view, at, depot, 0) < within
            for at in view.enemies_of(me)
        )

    def _outpaces(self, view: State, index: int) -> bool:
        speeds = (flying.phase_move(self.rules, view.aircraft[at]) for at in view.enemies_of(index))
        return flying.phase_move(self.rules, view.aircraft[index]) > max(speeds, default=0)

    def shot_worth(self, view: State, shot: Action) -> float:
        """The points to be expected of it."""
        if not isinstance(shot, Fire):
            return 0
        chance = super().shot_worth(view, shot)
        if shot.target is None:
            return chance * self._depot_hit() - self.gunnery.flak * self._worth(view, view.actor)
        return chance * self._worth(view, shot.target)

    def _depot_hit(self) -> float:
        points = self.rules.points
        return points.depot_hit + points.depot_spared + points.depot_destroyed / self.rules.guns.depot_hits

    def _worth(self, view: State, index: int) -> float:
        """Of a hit on an aircraft. A kill also silences its guns, and a first hit is half way to that."""
        rules, points, aircraft = self.rules, self.rules.points, view.aircraft[index]
        last = aircraft.hits + 1 >= rules.guns.aircraft_hits
        worth = points.lost - points.damaged / 2 if last else (points.lost + points.damaged / 2) / 2
        strikers = self._strikers(view)
        if index in strikers and (last or aircraft.hits + 1 >= rules.guns.turned_back):
            left = rules.guns.depot_hits - view.depots[DEFENDERS].hits
            worth += self.at_stake * left * self._depot_hit() / len(strikers)
        return worth * self.fear if index == view.actor else worth

    def ranked(self, view: State, moves: Sequence[Move]) -> list[int]:
        involved = [view.actor, *view.enemies_of(view.actor)]
        plans = [self._plan(view, index, moves) for index in involved]
        places = [view.places[index] for index in involved]
        flyers = [self._flyer(view, *each) for each in zip(involved, plans, strict=True)]
        merits = evaluation.rate(
            [(at.x, at.y, *nose(at.heading), at.level) for at in places],
            flyers,
            plans,
            self.gunnery._replace(depot_x=float(view.depots[DEFENDERS].x)),
            self.aim(view),
        )
        order: list[int] = np.argsort(-merits.round(6), kind="stable").tolist()
        return order

    def may_go_straight_home(self, view: State) -> bool:
        here = view.places[view.actor]
        return not self.has_work(view) and all(
            view.aircraft[at].status != "flying" or self.phases_from(view, at, here.x, here.y) > 2
            for at in view.enemies_of(view.actor)
        )

    def _plan(self, view: State, index: int, moves: Sequence[Move]) -> tuple[Floats, Floats]:
        """What an aircraft may yet do in this phase, and in the next."""
        rules, aircraft, place = self.rules, view.aircraft[index], view.places[index]
        if index == view.actor:
            now = _steps(moves)
        elif index not in view.queue:
            now = _steps([STAY])
        elif aircraft.status == "flying":
            now = _open_steps(flying.limits(rules, aircraft, view.phase), False)
        else:
            now = _steps([runway.runway_move(rules, aircraft, place, view.phase)])
        if view.phase == PHASES and aircraft.status == "landing":
            return now, _steps([])
        if view.phase < PHASES and aircraft.status != "flying":
            place = replace(place, level=place.level + int(now[0, evaluation.LEVELS]))
            return now, _steps([runway.runway_move(rules, aircraft, place, view.phase + 1)])
        if view.phase == PHASES:
            aircraft = replace(aircraft, climbed=False)
        return now, _open_steps(flying.limits(rules, aircraft, view.phase % PHASES + 1), index != view.actor)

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
            to_be_hit=to_hit.total(to_hit.terms_for(rules, mover, aircraft, to_hit.Position())) / 100,
            to_hit=to_hit.total(to_hit.terms_for(rules, aircraft, mover, to_hit.Position())) / 100,
        )

    def aim(self, view: State) -> Aim:
        side, task = view.aircraft[view.actor].side, self.task(view)
        if task == "fight":
            x, y, level = self._quarry(view)
            goal = x, y, level, level, self.hunt_pull
        elif task == "strike":
            goal = view.depots[DEFENDERS].x, 0, NOE, LOW, self.depot_pull
        else:
            goal = view.depots[side].x, 0, NOE, EXTREME, self.home_pull
        second = 0.5 if view.phase == PHASES else 1.0 if view.first != side else 0.0
        return Aim(*goal, self.height, second, self.later, self.guess, self.duel)

    def _quarry(self, view: State) -> tuple[float, float, int]:
        """Where the likeliest quarry will be in a phase or so, and the level above it."""

        def effort(enemy: int) -> float:
            there = view.places[enemy]
            levels = abs(there.level - view.places[view.actor].level)
            phases = self.phases_from(view, view.actor, there.x, there.y)
            return (2 + phases + levels / 2) / (self._worth(view, enemy) + 0.01)

        quarry = min(view.enemies_of(view.actor), key=effort)
        there, here = view.places[quarry], view.places[view.actor]
        speed, level = flying.phase_move(self.rules, view.aircraft[quarry]), min(EXTREME, there.level + 1)
        lead = min(speed, hypot(there.x - here.x, there.y - here.y))
        x, y = advance(there.x, there.y, *nose(there.heading), lead, 0)
        if quarry in self._strikers(view) and there.level <= LOW:
            depot = view.depots[DEFENDERS].x
            share = min(1, min(self.guard * speed, self.furthest_guard) / (hypot(x - depot, y) or 1))
            return depot + (x - depot) * share, y * share, level
        return x, y, level
