"""What each move on the menu leads to: how near a target or home, and under how much fire."""

from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.hexes.flight import fly
from wingroot.gamekit.hexes.menu import menu
from wingroot.games.trench.analysis.distances import NEVER, distances_for
from wingroot.games.trench.analysis.exposure import ranges_from, shots_at
from wingroot.games.trench.analysis.threats import scout_reach
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import front, rolls, scoring
from wingroot.games.trench.rules.condition import can_clear, is_armed
from wingroot.games.trench.rules.game import Trench

# The detour that he would fly to be spared one hit.
MOVES_A_HIT = 1.2


class Approach(NamedTuple):
    target: int
    option: int
    moves: int
    """After this one, up to and with the attack. 0 if this move makes it."""
    spare: int
    """The fuel that should be left after the attack, beyond what getting home takes."""


class Steering:
    """Compares the moves on the menu of the aircraft that is to move. Each array has an entry for each."""

    def __init__(self, game: Trench, state: State) -> None:
        self.game, self.state, flier = game, state, state.flier
        able = game.handling(state)
        self.distances, self.menu = distances_for(state.map, able), menu(able, flier.position)
        self.ends, self.above, self.levels, self._runs = self.distances.menu_ends(flier.position)
        self.places = self.ends % self.distances.places
        self.left = scoring.moves_left(game.rules, state) - 1
        self.home = self.distances.to_home[self.ends]
        self.safe = self.home <= self.left
        self.armed = is_armed(flier.condition)

    @cached_property
    def clears(self) -> NDArray[np.bool_]:
        if not can_clear(self.game.rules, self.state.flier.condition):
            return np.zeros(len(self.menu), bool)
        return np.array([front.clears_jams(move) for move in self.menu])

    @cached_property
    def attacks(self) -> dict[int, list[int]]:
        """For each target, the moves that attack it and leave a way home."""
        state, found = self.state, dict[int, list[int]]()
        for at, _ in self._runs if self.armed else ():
            if self.safe[at]:
                flown = fly(state.map, self.distances.handling, state.flier.position, self.menu[at])
                for target in front.crossed(state.targets, self.menu[at], flown):
                    found.setdefault(target, []).append(at)
        return found

    @cached_property
    def post_hits(self) -> NDArray[np.float64]:
        """The hits to be expected."""
        rules, state = self.game.rules, self.state
        posts = np.zeros(len(self.menu))
        for each in state.targets:
            if each.kind == "post" and each.stands:
                posts += ranges_from(state.map, each.hex)[self.places] <= rules.front.post_reach
        return posts * (self.levels <= rules.front.post_ceiling) * rolls.posts_fire(rules, 1).mean_hits

    @cached_property
    def scout_hits(self) -> NDArray[np.float64]:
        rules, state = self.game.rules, self.state
        if not state.scout:
            return np.zeros(len(self.menu))
        caught = ranges_from(state.map, state.scout)[self.places] <= scout_reach(rules, state)
        return np.where(caught, rolls.scout_fire(rules).mean_hits, 0.0)

    @cached_property
    def shots(self) -> NDArray[np.bool_]:
        """Whether the move ends with the scout in the sights."""
        if not self.state.scout:
            return np.zeros(len(self.menu), bool)
        return shots_at(self.state.map, self.game.rules.enemy, self.state.scout)[self.places]

    def moves_to(self, target: int) -> NDArray[np.int32]:
        """The moves after this one, up to and with an attack on the target."""
        moves: NDArray[np.int32] = (
            self.distances.to_attack(self.state.targets[target].hex)[self.ends] + self.above
        )
        return moves

    def homeward(self) -> int:
        """Of the quickest moves home, the one under least fire."""
        option = int((self.home + (self.post_hits + self.scout_hits) / 10).argmin())
        if (
            self.safe[option]
            and self.home[option] < self.game.homing(self.state).way(self.state.flier.position).home
        ):
            return option
        move = self.game.homeward_move(self.state)
        return self.game.options(self.state).index(move) if move else option

    def toward(self, target: int) -> Approach | None:
        """None if it cannot attack and still get home."""
        moves, safe = self.moves_to(target), self.safe
        fire = (self.post_hits + self.scout_hits) * MOVES_A_HIT
        if now := self.attacks.get(target):
            # Of the runs that cross it, the one that is safest and best placed for another pass.
            nearest = moves + fire
            option = min(now, key=lambda each: (nearest[each], self.home[each]))
            return Approach(target, option, 0, self.left - int(self.home[option]))
        # A move that may clear a jam is worth a little, and far more if he has nothing else to attack with.
        cost = moves + fire - np.where(self.clears, 0.5 if self.armed else NEVER / 2, 0) + self.home / 100
        option = int(np.where(safe & (moves < NEVER), cost, np.inf).argmin())
        spare = self.left - int(moves[option]) - self.reserve(target)
        return (
            Approach(target, option, int(moves[option]), spare)
            if safe[option] and moves[option] < NEVER and spare >= 0
            else None
        )

    def reserve(self, target: int) -> int:
        """The fuel that he likes to keep for after an attack on it, whichever way it leaves him facing.

        It is a habit, and only decides whether a pass is worth starting. `homing` says what is safe.
        """
        able = self.distances.handling
        return ceil(self.state.targets[target].hex.row / able.fastest) + able.turn - 1
