"""What `options` offers a bot when it is time to move."""

from functools import lru_cache

from msgspec.structs import replace

from wingroot.engine.memo import cached_by_rules
from wingroot.gamekit.hexes.flight import Handling, Position
from wingroot.gamekit.hexes.grid import Hex
from wingroot.gamekit.hexes.menu import MOST_MOVES, Menu, menu, run_and_level
from wingroot.games.bomber.model.actions import Action, BaleOut, CrashLand, Jettison
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.handling import handling

SHORT_MOVES = 36
JUMP, JETTISON = (BaleOut(),), (Jettison(),)


@cached_by_rules
def orders(rules: Rules, condition: Condition, start: Position, fuel: int) -> tuple[Action, ...]:
    """A sample of the moves, always with the one for home, and then the other orders."""
    jump = JUMP if mission.can_jump_from(rules, condition, start.level) else ()
    if mission.why_grounded(rules, condition, start.level, fuel):
        return (*jump, CrashLand())
    jettison = JETTISON if condition.laden and crew.fit(rules, condition) else ()
    homeward = mission.ways_for(rules, condition).first_move(start, fuel)
    return moves(handling(rules, condition), start).extended(homeward, *jettison, *jump)


def moves(flying: Handling, start: Position) -> Menu:
    return _moves(flying, *run_and_level(flying, start))


@lru_cache(maxsize=2048)
def _moves(flying: Handling, run: int, level: int) -> Menu:
    """The menu favours short moves, but fuel is counted in moves, so most of these are at full speed."""
    start = Position(Hex(0, 0), 0, level, run)
    usual, fast = menu(flying, start), menu(replace(flying, slowest=flying.fastest), start)
    return Menu([*dict.fromkeys((*usual[:SHORT_MOVES], *fast, *usual))][:MOST_MOVES])
