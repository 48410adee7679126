"""Plain good sense for each decision. The veteran follows it, and the table's suggestion starts from it."""

from collections.abc import Callable, Sequence
from math import ceil

from wingroot.gamekit.hexes.flight import Move, Position, fly
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.tracks import way_in
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.game import overflown
from wingroot.games.bomber.rules.handling import handling

# What a move in the air is reckoned to cost, in choosing between targets.
POINTS_A_MOVE = 1.3
# The flak that is worth a move more on the way home to avoid.
FLAK_DICE_A_MOVE = 10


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


def legs(rules: Rules, state: State, target: Target) -> tuple[float, float]:
    """The moves to a run on it, and from there home. They are estimates, and promise nothing."""
    flying, at = handling(rules, state.condition), state.position
    out, lined_up = way_in(target.hex, flying.turn, at.hex, at.facing, at.run)
    home, _ = mission.ways(rules, state).hexes(target.hex, at.facing if lined_up else 0, flying.turn)
    speed = max(1, flying.fastest)
    return out / speed, home / speed


def moves_by_way_of(rules: Rules, state: State, target: Target) -> int:
    return sum(map(ceil, legs(rules, state, target)))


def _profit(rules: Rules, state: State, target: Target) -> float:
    return target.worth - POINTS_A_MOVE * sum(legs(rules, state, target))


def objective(rules: Rules, state: State) -> Target | None:
    """The target that best repays the flying, of those that the fuel seems to allow."""
    condition, fuel = state.condition, mission.fuel(rules, state)
    if not condition.laden or not crew.free(rules, condition) or handling(rules, condition).must_dive:
        return None
    in_range = [each for each in state.targets if moves_by_way_of(rules, state, each) <= fuel]
    return max(in_range, key=lambda each: _profit(rules, state, each), default=None)


def plain_drop(rules: Rules, state: State) -> do.Drop | do.Hold:
    """The bombs are held only for a richer target that is worth the extra moves."""
    here, onward, at = overflown(state)[0], objective(rules, state), state.position
    if not onward or onward.worth <= here.worth:
        return do.Drop()
    home, _ = mission.ways(rules, state).hexes(at.hex, at.facing, at.run)
    now = here.worth - POINTS_A_MOVE * home / handling(rules, state.condition).fastest
    return do.Hold() if _profit(rules, state, onward) > now else do.Drop()


def _should_corkscrew(rules: Rules, state: State, guns: int) -> bool:
    """Only with fuel to spare, and the better the guns the more is kept back for leaks and later fighters."""
    saved = odds.mean_fighter_hits(rules, guns) - rules.corkscrew.hits
    way, target = mission.ways(rules, state).way(state.position), objective(rules, state)
    fuel = mission.fuel(rules, state)
    match way.edge_within(fuel):
        case "home":
            needed = max(way.home, moves_by_way_of(rules, state, target) if target else 0)
        case "any":
            needed = way.out
        case _:
            needed = 0
    reserve = 0 if not guns else 1 if saved > 1 else 3
    return saved > 0 and fuel - rules.corkscrew.fuel >= needed + reserve


def plain_order(rules: Rules, state: State, options: Sequence[do.Action]) -> do.Action:
    first = options[0]
    if state.phase == "drop":
        return plain_drop(rules, state)
    if isinstance(first, do.ManGuns) and do.Corkscrew() in options:
        return do.Corkscrew() if _should_corkscrew(rules, state, len(first.gunners)) else first
    return _plain_move(rules, state, options) if state.phase == "move" else first


def _plain_move(rules: Rules, state: State, options: Sequence[do.Action]) -> do.Action:
    """It keeps a way home if there is one, and failing that a way off the map."""
    if mission.grounded(rules, state):
        return better_escape(rules, state)
    move = min((each for each in options if isinstance(each, Move)), key=demerits(rules, state))
    return do.BaleOut() if should_jump_first(rules, state, move) else move


def demerits(rules: Rules, state: State) -> Callable[[Move], tuple[float, ...]]:
    condition, area, ways = state.condition, mission.area(rules), mission.ways(rules, state)
    flying, left = handling(rules, condition), mission.fuel(rules, state) - 1
    burning, target = any(wing.tank_fire for wing in condition.wings), objective(rules, state)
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
        if target and target.hex in flown.entered and mission.is_run(state, move, flown.entered):
            return 0, -relief, -1, way.home, *plainness
        if target and not flown.exit:
            hexes, _ = way_in(target.hex, flying.turn, end.hex, end.facing, end.run)
            return 0, -relief, abs(move.levels), hexes, not move.all_ahead, *plainness
        moves = way.home + flak * rules.flak.dice[end.level - 1] / FLAK_DICE_A_MOVE
        return 1, not flown.exit, -relief, moves, *plainness, ways.hexes(end.hex, end.facing, end.run)[0]

    return demerit
