"""The trench game's traps: a way home given up or falsely promised, needless crossfire, a fatal attack."""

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
from wingroot.games.trench.rules import front, scoring
from wingroot.games.trench.rules.condition import handling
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
        marks = planner(game, state).plan(action).marks
        promised = any(mark.kind == "good" and mark.text.startswith("Home is") for mark in marks)
        if promised and not gets_home(game, state, action):
            yield "promises a way home that is not there"
