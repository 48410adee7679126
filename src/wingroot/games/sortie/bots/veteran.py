"""The middling bot: make for the depot or the nearest raider, take the best shot, and come home in time."""

from collections.abc import Sequence
from math import hypot
from random import Random

from wingroot.gamekit.geometry import off_the_nose
from wingroot.games.sortie.analysis import foresight, way_home
from wingroot.games.sortie.bots import autopilot
from wingroot.games.sortie.model.actions import Action, Fire, FlyOn, Land, Move, Wait
from wingroot.games.sortie.model.state import DEFENDERS, UNDER_WAY, State
from wingroot.games.sortie.rules import flying, guns, to_hit
from wingroot.games.sortie.rules.card import LOW, NOE, PHASES, card_of
from wingroot.games.sortie.rules.game import Sortie

# A search that finds no way down flies every turn of the fuel, so the more fuel, the fewer moves are tried.
MOST_TURNS_SEARCHED = 300
# With this many turns of fuel beyond a straight flight home, no search is made.
AMPLE_TURNS = 6


class Veteran:
    # A defender takes off when a raider is within so many phases of the depot.
    scramble = 11.0

    def __init__(self, game: Sortie) -> None:
        self.game, self.rules = game, game.rules
        way_home.warm_up()

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        if view.step == "fire":
            return max(range(len(options)), key=lambda at: self.shot_worth(view, options[at]))
        if view.step == "move":
            return self._move(view, [each for each in options if isinstance(each, Move)])
        if view.aircraft[view.actor].status == "waiting":
            # The first order offered is to take off straight at the enemy.
            return options.index(Wait()) if Wait() in options and self.waits(view) else 0
        return options.index(self._declare(view, options))

    def phases_from(self, view: State, index: int, x: float, y: float) -> float:
        there = view.places[index]
        return hypot(x - there.x, y - there.y) / max(1, flying.phase_move(self.rules, view.aircraft[index]))

    def waits(self, view: State) -> bool:
        """A defender saves its fuel while the raiders are far off, unless it has more than they."""
        fuel, depot = view.aircraft[view.actor].fuel, view.depots[DEFENDERS]
        return all(
            each.fuel > fuel and self.phases_from(view, at, depot.x, 0) > self.scramble
            for at, each in enumerate(view.aircraft)
            if each.raids and each.status in ("waiting", *UNDER_WAY)
        )

    def _declare(self, view: State, options: Sequence[Action]) -> Action:
        speeds = [each for each in options if isinstance(each, FlyOn)]
        if not self.wants_attack_turn(view):
            speeds.reverse()
        if Land() in options and not self.has_work(view):
            return Land()
        for speed in speeds:
            if self._has_ample_fuel(view) or foresight.can_fly_on(self.rules, view, speed.attack):
                return speed
        return Land() if Land() in options else speeds[-1]

    def wants_attack_turn(self, view: State) -> bool:
        """It slows a supersonic raider (S2), so only when the depot is within this turn's reach."""
        near = self.phases_from(view, view.actor, view.depots[DEFENDERS].x, 0) <= PHASES + 0.5
        return near and guns.has_depot_to_attack(self.rules, view, view.actor)

    def has_work(self, view: State) -> bool:
        if view.aircraft[view.actor].raids:
            return guns.has_depot_to_attack(self.rules, view, view.actor)
        return any(view.aircraft[at].status != "landing" for at in view.enemies_of(view.actor))

    def may_go_straight_home(self, view: State) -> bool:
        return not self.has_work(view)

    def shot_worth(self, view: State, shot: Action) -> float:
        if not isinstance(shot, Fire):
            return 0
        return to_hit.needed(self.rules, view, view.actor, shot.target) / 100

    def _move(self, view: State, moves: Sequence[Move]) -> int:
        """The best that is found to leave a way down; else the way home; else the best of all."""
        if self.may_go_straight_home(view) and (home := autopilot.homeward(self.game, view)) in moves:
            return moves.index(home)
        ranked = self.ranked(view, moves)
        if self._has_ample_fuel(view):
            return ranked[0]
        for at in ranked[: MOST_TURNS_SEARCHED // view.aircraft[view.actor].fuel]:
            if foresight.way_after(self.rules, view, moves[at]):
                return at
        way = foresight.way_now(self.rules, view)
        return moves.index(way.move) if way and way.move in moves else ranked[0]

    def _has_ample_fuel(self, view: State) -> bool:
        aircraft, here = view.aircraft[view.actor], view.places[view.actor]
        distance = hypot(view.depots[aircraft.side].x - here.x, here.y)
        turns = distance / (PHASES * card_of(self.rules.card, aircraft.kind).attack_per_phase)
        descent = max(0, here.level - LOW) / flying.most_levels(self.rules, aircraft.kind) / 2
        return aircraft.fuel >= turns + descent + AMPLE_TURNS

    def ranked(self, view: State, moves: Sequence[Move]) -> list[int]:
        goal = self._goal(view)
        # To 6 places, so that no maths library's last digit breaks a tie.
        return sorted(range(len(moves)), key=lambda at: -round(self._merit(view, moves[at], *goal), 6))

    def _goal(self, view: State) -> tuple[float, float, int]:
        aircraft = view.aircraft[view.actor]
        if not self.has_work(view):
            return view.depots[aircraft.side].x, 0, LOW
        if aircraft.raids:
            return view.depots[DEFENDERS].x, 0, LOW
        places = (view.places[at] for at in view.enemies_of(view.actor))
        there = min(places, key=lambda at: round(self.phases_from(view, view.actor, at.x, at.y), 6))
        return there.x, there.y, max(NOE, there.level + 1)

    def _merit(self, view: State, move: Move, x: float, y: float, level: int) -> float:
        aircraft, after = view.aircraft[view.actor], foresight.after(view, move)
        end, reach = after.places[view.actor], to_hit.gun_range(self.rules, aircraft)
        shots = (self.shot_worth(after, Fire(each)) for each in guns.targets(self.rules, after, view.actor))
        return (
            6 * max(shots, default=0)
            - abs(hypot(x - end.x, y - end.y) - reach) / flying.phase_move(self.rules, aircraft)
            - abs(off_the_nose(x - end.x, y - end.y, end.heading)) / 120
            - 0.6 * abs(end.level - level)
        )
