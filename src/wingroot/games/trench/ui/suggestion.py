"""The move that the red button offers, and what the pilot must be told of its risk."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wingroot.gamekit.hexes.flight import Move, Position, fly
from wingroot.games.trench.analysis.distances import NEVER
from wingroot.games.trench.analysis.exposure import ranges_from
from wingroot.games.trench.analysis.threats import threat
from wingroot.games.trench.bots.steering import Approach, Steering
from wingroot.games.trench.bots.veteran import Veteran
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import rolls
from wingroot.games.trench.rules.game import Trench

Purpose = Literal["home", "attack", "jam", "approach"]


class Suggestion(NamedTuple):
    option: int
    purpose: Purpose
    safer: int | None = None
    """A move that ends under less fire and keeps a way home, but gives up the purpose."""


def suggest(game: Trench, state: State) -> Suggestion:
    """The veteran's plan, by the move under least fire that serves it. Nothing is worth a crossfire."""
    steering, way = Steering(game, state), Veteran(game).approach(state)
    if way is None:
        return Suggestion(_homeward(steering), "home")
    option, fire = way.option, steering.post_hits + steering.scout_hits
    if (other := _safest_that_serves(steering, way)) is not None and fire[other] < fire[option]:
        option = other
    posts, scout = _fire(steering, option)
    safer = _safest(steering, posts + scout, leaving=False)
    if safer is not None and posts and scout:
        return Suggestion(safer, "approach")
    return Suggestion(option, _purpose(steering, way), safer)


def _homeward(steering: Steering) -> int:
    game, state, ways = steering.game, steering.state, [steering.homeward()]
    # The quickest way may be off the steering's menu, and the only one that outruns the scout.
    if quickest := game.homeward_move(state):
        ways.append(game.options(state).index(quickest))
    option = min(ways, key=lambda each: sum(_fire(steering, each)))
    safer = _safest(steering, sum(_fire(steering, option)), leaving=True)
    return option if safer is None else safer


def _purpose(steering: Steering, way: Approach) -> Purpose:
    if not way.moves:
        return "attack"
    return "jam" if not steering.armed and steering.clears[way.option] else "approach"


def _end(steering: Steering, option: int) -> Position:
    game, state = steering.game, steering.state
    move = game.options(state)[option]
    assert isinstance(move, Move)
    return fly(state.map, game.handling(state), state.flier.position, move).end


def _fire(steering: Steering, option: int) -> tuple[float, float]:
    """The hits to expect from the posts and the scout. The way home may not be on the steering's menu."""
    rules = steering.game.rules
    under = threat(rules, steering.state, _end(steering, option))
    scout = 0 if under.scout == "no" else rolls.scout_fire(rules).mean_hits
    return under.posts * rolls.posts_fire(rules, 1).mean_hits, scout


def _safest_that_serves(steering: Steering, way: Approach) -> int | None:
    """It attacks as good a target now, if his move does. Otherwise it leaves the fuel to attack one later."""
    targets, purpose = steering.state.targets, _purpose(steering, way)
    costs = np.full(len(steering.menu), np.inf)
    for at, target in enumerate(targets):
        if not target.stands or target.points < targets[way.target].points:
            continue
        moves = steering.moves_to(at)
        if purpose == "attack":
            serves = np.isin(np.arange(len(costs)), steering.attacks.get(at, []))
        else:
            serves = steering.safe & (moves < NEVER) & (moves + steering.reserve(at) <= steering.left)
        if purpose == "jam":
            serves &= steering.clears
        cost = (0 if purpose == "attack" else moves / 2) - target.points
        costs = np.where(serves, np.minimum(costs, cost), costs)
    return _least_fire(steering, np.flatnonzero(costs < np.inf).tolist(), costs)


def _safest(steering: Steering, risked: float, leaving: bool) -> int | None:
    """Of the moves under least fire, the nearest to home or to an attack, if it risks fewer hits."""
    hits = steering.post_hits + steering.scout_hits
    # Going home for good is no way to dodge, for a pilot who means to attack again.
    better = np.flatnonzero((hits < risked) & (leaving | (steering.home > 0))).tolist()
    usable = [at for at in better if steering.safe[at] or _barely_gets_home(steering, at)]
    standing = [at for at, each in enumerate(steering.state.targets) if each.stands]
    moves = steering.home if leaving else np.min([steering.moves_to(at) for at in standing], axis=0)
    return _least_fire(steering, usable, moves)


def _least_fire(steering: Steering, among: list[int], costs: NDArray[np.number]) -> int | None:
    """In a tie the cheapest, and then the furthest from the scout, which will follow."""
    state, hits = steering.state, steering.post_hits + steering.scout_hits
    lead = ranges_from(state.map, state.scout)[steering.places] if state.scout else np.zeros(len(hits))
    return min(among, key=lambda at: (hits[at], costs[at], -lead[at], steering.home[at]), default=None)


def _barely_gets_home(steering: Steering, option: int) -> bool:
    """The steering counts only the menu's moves, and a way home by others may be shorter."""
    state, end = steering.state, _end(steering, option)
    return not state.map.exit_at(end.hex) and steering.game.homing(state).way_after(end).home <= steering.left
