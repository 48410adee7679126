"""The moves that `options` offers a bot: every straight one, and a sample of the rest."""

from functools import lru_cache
from itertools import chain, zip_longest

from wingroot.gamekit.hexes.flight import LOWEST, STEEPEST, Handling, Move, Position, turns_and_slips
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.reach import reach

# A little under the 128 options allowed, to leave a game room for its other orders.
MOST_MOVES = 124


def with_move(moves: tuple[Move, ...], move: Move | None) -> tuple[Move, ...]:
    """So that a sample never lacks the one move that a bot may need."""
    return moves if move is None or move in moves else (*moves, move)


def menu(handling: Handling, start: Position) -> tuple[Move, ...]:
    """The same tuple wherever the aircraft is, so a bot may cache what it works out about one."""
    # All levels that allow a climb and the steepest dive have the same moves.
    level = start.level if start.level >= handling.ceiling else min(start.level, LOWEST + STEEPEST)
    return _menu(handling, min(start.run, handling.longest_wait), level)


@lru_cache(maxsize=2048)
def _menu(handling: Handling, run: int, level: int) -> tuple[Move, ...]:
    moves = reach(None, handling, Position(Hex(0, 0), 0, level, run)).values()
    # Short, plain moves first; each change of level in turn, so that none is crowded out.
    ranked = sorted(
        moves, key=lambda move: (not move.all_ahead, 2 * turns_and_slips(move.steps) + move.hexes, move.steps)
    )
    by_level = [[move for move in ranked if move.levels == levels] for levels in (0, 1, -1, -2)]
    dealt = [move for move in chain.from_iterable(zip_longest(*by_level)) if move is not None]
    return tuple(dealt[:MOST_MOVES])
