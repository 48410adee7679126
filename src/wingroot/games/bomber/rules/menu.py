"""The moves that `options` offers a bot."""

from functools import lru_cache

from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import Handling, Move, Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.menu import MOST_MOVES, menu

SHORT_MOVES = 36


def moves(flying: Handling, start: Position) -> tuple[Move, ...]:
    return _moves(flying, min(start.run, flying.longest_wait), start.level)


@lru_cache(maxsize=2048)
def _moves(flying: Handling, run: int, level: int) -> tuple[Move, ...]:
    """The menu favours short moves, but fuel is counted in moves, so most of these are at full speed."""
    start = Position(Hex(0, 0), 0, level, run)
    usual, fast = menu(flying, start), menu(replace(flying, slowest=flying.fastest), start)
    return tuple(dict.fromkeys((*usual[:SHORT_MOVES], *fast, *usual)))[:MOST_MOVES]
