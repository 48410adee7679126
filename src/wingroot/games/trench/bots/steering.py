"""Flying, as the veteran and the ace both do it: the quickest move toward a target, or toward home."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np

from wingroot.gamekit.hexes.flight import fly
from wingroot.gamekit.hexes.menu import menu
from wingroot.games.trench.analysis.distances import NEVER, distances_for
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import front, scoring
from wingroot.games.trench.rules.condition import can_clear, handling, is_armed
from wingroot.games.trench.rules.game import Trench


class Approach(NamedTuple):
    option: int
    moves: int
    """After this one, up to and with the attack. 0 if this move makes it."""
    spare: int
    """The fuel that should be left after the attack, beyond what getting home takes."""


class Steering:
    """Compares the moves on the menu of the aircraft that is to move."""

    def __init__(self, game: Trench, state: State) -> None:
        self.game, self.state, rules, flier = game, state, game.rules, state.flier
        able = handling(rules, flier.condition)
        self.distances, self.menu = distances_for(state.map, able), menu(able, flier.position)
        self.ends, self.above, runs = self.distances.menu_ends(flier.position)
        self.left = scoring.moves_left(rules, state) - 1
        self.home = self.distances.to_home[self.ends].astype(int)
        self.armed = is_armed(flier.condition)
        jammed = can_clear(rules, flier.condition)
        self.clears = (
            np.array([front.clears_jams(move) for move in self.menu])
            if jammed
            else np.zeros(len(self.menu), bool)
        )
        self.attacks = {
            at: front.crossed(
                state.targets, self.menu[at], fly(state.map, able, flier.position, self.menu[at])
            )
            for at, _ in (runs if self.armed else ())
        }

    def homeward(self) -> int:
        move = self.game.homeward_move(self.state)
        return self.game.options(self.state).index(move) if move else int(self.home.argmin())

    def toward(self, target: int, then: Sequence[int] = ()) -> Approach | None:
        """None if it cannot attack and still get home. `then` are targets to be well placed for next."""
        at = self.state.targets[target].hex
        moves = self.distances.to_attack(at)[self.ends] + 2 * self.above
        safe = self.home <= self.left
        now = [option for option, crossed in self.attacks.items() if target in crossed and safe[option]]
        if now:
            # Of the runs that cross it, the one that is best placed for another pass.
            onward = [self.distances.to_attack(self.state.targets[each].hex)[self.ends] for each in then]
            nearest = np.min([moves, *onward], axis=0)
            option = min(now, key=lambda each: (nearest[each], moves[each], self.home[each]))
            return Approach(option, 0, self.left - int(self.home[option]))
        # A move that may clear a jam is worth a little, and far more if he has nothing else to attack with.
        cost = moves - np.where(self.clears, 0.5 if self.armed else NEVER / 2, 0) + self.home / 100
        option = int(np.where(safe & (moves < NEVER), cost, np.inf).argmin())
        spare = self.left - int(moves[option]) - self._reserve(at.row)
        return (
            Approach(option, int(moves[option]), spare)
            if safe[option] and moves[option] < NEVER and spare >= 0
            else None
        )

    def _reserve(self, row: int) -> int:
        """The fuel that he likes to keep for after an attack on this row, whichever way it leaves him facing.

        It is a habit, and only decides whether a pass is worth starting. `homing` says what is safe.
        """
        able = self.distances.handling
        return ceil(row / able.fastest) + able.turn - 1
