"""The middling bot: go for the depot, take any shot on the way, and come home in time."""

from collections.abc import Iterable, Sequence
from math import hypot
from random import Random

from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.sortie.analysis import foresight, way_home
from wingroot.games.sortie.bots import autopilot
from wingroot.games.sortie.model.actions import Action, Fire, FlyOn, Land, Move
from wingroot.games.sortie.model.state import State
from wingroot.games.sortie.rules import flying, to_hit
from wingroot.games.sortie.rules.card import LOW
from wingroot.games.sortie.rules.game import Sortie

# A search that finds no way down flies every turn of the fuel, so the more fuel, the fewer moves are tried.
MOST_TURNS_SEARCHED = 300


class Veteran:
    def __init__(self, game: Sortie) -> None:
        self.game, self.rules = game, game.rules
        way_home.warm_up()

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        if view.step == "fire":
            return options.index(self.target(view, [each for each in options if isinstance(each, Fire)]))
        if view.step == "move":
            return self.move(view, [each for each in options if isinstance(each, Move)], chance)
        if view.aircraft[view.actor].status == "waiting":
            return 0  # The first order offered is to take off straight at the enemy.
        return options.index(self._declare(view, options))

    def _declare(self, view: State, options: Sequence[Action]) -> Action:
        if Land() in options and not (self.has_work(view) and foresight.can_fly_on(self.rules, view)):
            return Land()
        # A ground-attack turn slows a supersonic jet (S2), which may leave it short of home.
        full_speed = (
            FlyOn(attack=False) in options
            and not foresight.can_fly_on(self.rules, view)
            and foresight.can_fly_on(self.rules, view, attack=False)
        )
        return FlyOn(attack=not full_speed)

    def has_work(self, view: State) -> bool:
        return view.depots[1 - view.aircraft[view.actor].side].stands

    def target(self, view: State, shots: Sequence[Fire]) -> Fire:
        return Fire(None) if Fire(None) in shots else shots[0]

    def move(self, view: State, moves: Sequence[Move], chance: Random) -> int:
        if not self.has_work(view) and (home := autopilot.homeward(self.game, view)) in moves:
            return moves.index(home)
        return self.first_safe(
            view, moves, sorted(range(len(moves)), key=lambda at: -self._merit(view, moves[at]))
        )

    def first_safe(self, view: State, moves: Sequence[Move], ranked: Iterable[int]) -> int:
        """The first that is found to leave a way down; else the way home; else the first of all."""
        ranked, aircraft = list(ranked), view.aircraft[view.actor]
        for at in ranked[: MOST_TURNS_SEARCHED // aircraft.fuel]:
            if foresight.way_after(self.rules, view, moves[at]):
                return at
        way = foresight.way_now(self.rules, view)
        return moves.index(way.move) if way and way.move in moves else ranked[0]

    def _merit(self, view: State, move: Move) -> float:
        aircraft, end = view.aircraft[view.actor], flying.end_of(view.places[view.actor], move)
        goal = view.depots[1 - aircraft.side if self.has_work(view) else aircraft.side]
        distance, reach = hypot(goal.x - end.x, end.y), to_hit.gun_range(self.rules, aircraft)
        shots = foresight.shots_after(self.rules, view, move)
        return (
            (3 if shots else 0)
            + (1 if None in shots else 0)
            - abs(distance - reach) / flying.phase_move(self.rules, aircraft)
            - abs(off_the_nose(goal.x - end.x, -end.y, end.heading)) / 120
            - max(0, end.level - LOW)
        )
