"""The move that the red button offers, and what the pilot must be told of its risk."""

from typing import NamedTuple

import numpy as np

from wingroot.gamekit.hexes.flight import Move, fly
from wingroot.games.trench.analysis.threats import threat
from wingroot.games.trench.bots.steering import Steering
from wingroot.games.trench.bots.veteran import Veteran
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import rolls
from wingroot.games.trench.rules.game import Trench


class Suggestion(NamedTuple):
    option: int
    leaving: bool
    safer: int | None
    """A move that ends under less fire and keeps a way home, if there is one."""


def suggest(game: Trench, state: State) -> Suggestion:
    """The veteran's move, unless it needlessly ends under both a post's fire and the scout's."""
    steering, approach = Steering(game, state), Veteran(game).approach(state)
    leaving = approach is None
    option = steering.homeward() if approach is None else approach
    # The way home may be a move that is not on the menu, so its fire is not among the steering's.
    move = game.options(state)[option]
    assert isinstance(move, Move)
    under = threat(game.rules, state, fly(state.map, game.handling(state), state.flier.position, move).end)
    posts = under.posts * rolls.posts_fire(game.rules, 1).mean_hits
    scout = 0 if under.scout == "no" else rolls.scout_fire(game.rules).mean_hits
    safer = _safest(steering, posts + scout, leaving)
    if safer is not None and posts and scout:
        return Suggestion(safer, leaving, None)
    return Suggestion(option, leaving, safer)


def _safest(steering: Steering, risked: float, leaving: bool) -> int | None:
    """Of the moves under least fire, the nearest to home or to an attack, if it risks fewer hits."""
    hits = steering.post_hits + steering.scout_hits
    # Going home for good is no way to dodge, for a pilot who means to attack again.
    better = np.flatnonzero((hits < risked) & (leaving | (steering.home > 0))).tolist()
    usable = [at for at in better if steering.safe[at] or _barely_gets_home(steering, steering.menu[at])]
    if not usable:
        return None
    standing = [at for at, each in enumerate(steering.state.targets) if each.stands]
    moves = steering.home if leaving else np.min([steering.moves_to(at) for at in standing], axis=0)
    return int(min(usable, key=lambda at: (hits[at], moves[at], steering.home[at])))


def _barely_gets_home(steering: Steering, move: Move) -> bool:
    """The steering counts only the menu's moves, and a way home by others may be shorter."""
    game, state = steering.game, steering.state
    flown = fly(state.map, game.handling(state), state.flier.position, move)
    return not flown.exit and game.homing(state).way_after(flown.end).home <= steering.left
