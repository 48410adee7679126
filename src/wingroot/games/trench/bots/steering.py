"""Flying, as the veteran and the ace both do it: the quickest move toward a target, or toward home."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wingroot.gamekit.hexes.flight import fly
from wingroot.gamekit.hexes.menu import menu
from wingroot.games.trench.analysis.distances import NEVER, chart_for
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


class Helm:
    """The moves of the aircraft that is up, weighed."""

    def __init__(self, game: Trench, state: State) -> None:
        self.game, self.state, rules, flier = game, state, game.rules, state.flier
        able = handling(rules, flier.condition)
        self.chart, self.menu = chart_for(state.map, able), menu(able, flier.position)
        self.ends, self.above, runs = self.chart.ways(flier.position)
        self.left = scoring.moves_left(rules, state) - 1
        self.home = self.chart.to_home[self.ends].astype(int)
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
        moves = self.chart.to_attack(at)[self.ends] + 2 * self.above
        safe = self.home <= self.left
        now = [option for option, crossed in self.attacks.items() if target in crossed and safe[option]]
        if now:
            # Of the runs that cross it, the one that is best placed for another pass.
            onward = [self.chart.to_attack(self.state.targets[each].hex)[self.ends] for each in then]
            nearest = np.min([moves, *onward], axis=0)
            option = min(now, key=lambda each: (nearest[each], moves[each], self.home[each]))
            return Approach(option, 0, self.left - int(self.home[option]))
        cost = moves - self.clears * (0.5 if self.armed else NEVER / 2) + self.home / 100
        option = int(np.where(safe & (moves < NEVER), cost, np.inf).argmin())
        way_back = -(-at.row // self.chart.handling.fastest) + self.chart.handling.turn - 1
        spare = self.left - int(moves[option]) - way_back
        return (
            Approach(option, int(moves[option]), spare)
            if safe[option] and moves[option] < NEVER and spare >= 0
            else None
        )
