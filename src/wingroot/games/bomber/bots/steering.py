"""Plain good sense for a move. It is the move that the table suggests, and the one that the veteran flies."""

from collections.abc import Sequence

from wingroot.gamekit.hexes.flight import Move, Position, fly
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.tracks import way_in
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.handling import handling


def better_escape(rules: Rules, state: State) -> do.BaleOut | do.CrashLand:
    """Whichever saves more men. A crash-landing is the only chance for those who cannot jump."""
    jumping = len(crew.fit(rules, state.condition)) * odds.lives(rules, True)
    staying = len(state.crew) * odds.lives(rules, False)
    return do.BaleOut() if mission.can_jump(rules, state) and jumping >= staying else do.CrashLand()


def loses_the_jump(rules: Rules, state: State, end: Position) -> bool:
    """Whether ending a move there leaves her bound to come down, and too low for the crew to bale out."""
    return (
        mission.can_jump(rules, state)
        and end.level < rules.escape.lowest_jump
        and not mission.ways(rules, state).way_after(end).edge_within(mission.fuel(rules, state) - 1)
    )


def should_jump_first(rules: Rules, state: State, move: Move) -> bool:
    """The last chance is let go only for the sake of men who cannot jump, and not to dive into flak."""
    flown = fly(mission.area(rules), handling(rules, state.condition), state.position, move)
    return loses_the_jump(rules, state, flown.end) and (
        better_escape(rules, state) == do.BaleOut() or bool(mission.firing(rules, state, flown.entered))
    )


def can_press_on(rules: Rules, state: State) -> bool:
    """Whether a run and the way back from it still look possible. It is an estimate, and promises nothing."""
    flying, at = handling(rules, state.condition), state.position
    if not state.condition.laden or not crew.free(rules, state.condition) or flying.must_dive:
        return False
    hexes, _ = way_in(state.target, flying.turn, at.hex, at.facing, at.run)
    return hexes + state.target.row <= flying.fastest * mission.fuel(rules, state)


def plain_order(rules: Rules, state: State, options: Sequence[do.Action]) -> do.Action:
    """It keeps a way home if there is one, and failing that a way off the map."""
    if mission.grounded(rules, state):
        return better_escape(rules, state)
    condition, area, ways = state.condition, mission.area(rules), mission.ways(rules, state)
    flying, left = handling(rules, condition), mission.fuel(rules, state) - 1
    burning, outbound = any(wing.tank_fire for wing in condition.wings), can_press_on(rules, state)
    airless = parts.oxygen_out(rules, condition)

    def demerit(move: Move) -> tuple[float, ...]:
        """Lowest is best. The first number ranks: 0 to the target, 1 home, 2 another edge, 3 no way out."""
        flown = fly(area, flying, state.position, move)
        end, way = flown.end, ways.way_after(flown.end)
        relief = (burning and move.levels < 0) + (airless and mission.is_low(rules, end.level))
        flak = len(mission.firing(rules, state, flown.entered))
        plainness = abs(move.levels), flak
        if way.home > left:
            if way.out <= left:
                return 2, -relief, way.out, *plainness
            return 3, end.level < rules.escape.lowest_jump, -relief, flak, end.hex.row
        if outbound and mission.is_run(state, move, flown.entered):
            return 0, -relief, -1, way.home, *plainness
        if outbound and not flown.exit:
            hexes, _ = way_in(state.target, flying.turn, end.hex, end.facing, end.run)
            return 0, -relief, abs(move.levels), hexes, not move.all_ahead, *plainness
        return 1, not flown.exit, -relief, way.home, *plainness, ways.hexes(end.hex, end.facing, end.run)[0]

    move = min((each for each in options if isinstance(each, Move)), key=demerit)
    return do.BaleOut() if should_jump_first(rules, state, move) else move
