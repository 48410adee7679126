"""The trench game's traps: a way home given up or falsely promised, needless fire, a fatal attack."""

from collections.abc import Iterator

from msgspec.structs import replace

from benchmarks.hex_ways import path_out, way_traps
from wingroot.engine.dice import RandomDice
from wingroot.engine.match import Match
from wingroot.gamekit.hexes.flight import Move, fly
from wingroot.games.trench.analysis import odds
from wingroot.games.trench.analysis.threats import threat
from wingroot.games.trench.model.actions import Action, Attack
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules import front, rolls, scoring
from wingroot.games.trench.rules.condition import can_clear, handling, is_armed
from wingroot.games.trench.rules.game import Trench
from wingroot.games.trench.ui.move_preview import planner

VARIANTS = [{"scenario": "harry-tate"}, {"scenario": "pair"}]


def gets_home(game: Trench, state: State, first: Move) -> bool:
    """Whether the game itself lets the aircraft home after this move, flying alone and unopposed."""
    able, left = handling(game.rules, state.flier.condition), scoring.moves_left(game.rules, state) - 1
    end = fly(state.map, able, state.flier.position, first).end
    state = replace(state, aircraft=(state.flier,), up=0, targets=(), scout=None, alerted=False)
    for move in (first, *(path_out(state.map, (able,), end, left, home=True) or ())):
        state, _ = game.apply(state, move, RandomDice(0))
    return state.flier.status == "home"


def in_crossfire(game: Trench, state: State, move: Move) -> bool:
    under = threat(game.rules, state, fly(state.map, game.handling(state), state.flier.position, move).end)
    return under.posts > 0 and under.scout != "no"


def mean_hits(game: Trench, state: State, move: Move) -> float:
    under = threat(game.rules, state, fly(state.map, game.handling(state), state.flier.position, move).end)
    scout = 0 if under.scout == "no" else rolls.scout_fire(game.rules).mean_hits
    return under.posts * rolls.posts_fire(game.rules, 1).mean_hits + scout


def needless_fire(game: Trench, state: State, move: Move) -> Iterator[str]:
    def crossed(each: Move) -> set[int]:
        flown = fly(state.map, game.handling(state), state.flier.position, each)
        return set(front.crossed(state.targets, each, flown))

    if not (hits := mean_hits(game, state, move)):
        return
    moves = (each for each in game.options(state) if isinstance(each, Move))
    safer = (each for each in moves if mean_hits(game, state, each) < hits)
    rules, condition = game.rules, state.flier.condition
    done = scoring.target_points(state) >= scoring.goal(rules, state)
    if done or not (is_armed(condition) or can_clear(rules, condition)):
        if any(gets_home(game, state, each) for each in safer):
            yield "goes home under fire, with no need"
    elif (
        is_armed(condition)
        and (targets := crossed(move))
        and any(targets <= crossed(each) and gets_home(game, state, each) for each in safer)
    ):
        yield "attacks under more fire than the same attack needs"


def traps(match: Match, state: State, action: Action) -> Iterator[str]:
    game, rules, flier = match.game, match.rules, state.flier
    assert isinstance(game, Trench)
    if isinstance(action, Attack):
        extra = front.extra_damage(rules, state.targets, state.targets[action.target].hex)
        if odds.shot_down(game.rules, flier.condition, action.count, extra) == 1:
            yield "an attack that is certain death"
    elif isinstance(action, Move):
        able, fuel = handling(rules, flier.condition), scoring.moves_left(rules, state)
        yield from way_traps(state.map, (able,), flier.position, fuel, action)
        if in_crossfire(game, state, action) and any(
            isinstance(other, Move) and not in_crossfire(game, state, other) and gets_home(game, state, other)
            for other in game.options(state)
        ):
            yield "ends under both a post and the scout, with no need"
        yield from needless_fire(game, state, action)
        marks = planner(game, state).plan(action).marks
        promised = any(mark.kind == "good" and mark.text.startswith("Home is") for mark in marks)
        if promised and not gets_home(game, state, action):
            yield "promises a way home that is not there"
