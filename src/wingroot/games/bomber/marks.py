"""What the planner has to say about each move."""

from collections.abc import Iterator

from wingroot.core.errors import Illegal
from wingroot.core.telling import chance
from wingroot.core.words import counted
from wingroot.games.bomber import prospects, raid
from wingroot.games.bomber.game import refusal
from wingroot.games.bomber.handling import handling
from wingroot.games.bomber.rules import Rules
from wingroot.games.bomber.state import State
from wingroot.games.hexes.flight import LOW, Flown, Handling, Move, Position
from wingroot.games.hexes.planning import Mark, Planner


def way_home(flying: Handling, at: Position) -> int:
    """The fewest level moves to the home edge: the turns to face south, and then the rows."""
    row, facing, run, hexes = at.hex.row * 2, at.facing, at.run, 0
    rise = (2, 1, -1, -2, -1, 1)
    while row > 1 and hexes < 999:
        if facing != 3 and run >= flying.turn:
            facing, run = facing + 1 if facing < 3 else facing - 1, 0
        row, run, hexes = row + rise[facing], run + 1, hexes + 1
    return -(-hexes // (flying.fastest or flying.must_dive * flying.dive_bonus))


def planner(rules: Rules, state: State) -> Planner:
    if refused := refusal(rules, state, Move("")):
        raise Illegal(refused.rule, refused.why)
    bits = raid.hazards(rules, state)
    return Planner(
        raid.area(rules),
        handling(rules, state.condition),
        state.position,
        lambda move, flown: list(marks(rules, state, move, flown)),
        lambda at: bits.get(at, 0),
    )


def marks(rules: Rules, state: State, move: Move, flown: Flown) -> Iterator[Mark]:
    condition, level = state.condition, flown.end.level
    if raid.is_run(state, move, flown.entered):
        if condition.free():
            odds = (chance("The bombs hit", prospects.bombs_hit(rules, level)),)
            yield Mark("attack", f"Bombing run, hitting on {rules.raid.bombs[level - 1]} or more (B25)", odds)
        else:
            yield Mark("danger", "Nobody is free to drop the bombs (B25)")
    elif condition.laden and state.target in flown.entered:
        yield Mark("danger", "Over the target, but a bombing run must be level and straight (B25)")
    if burning := sum(wing.tank_fire for wing in condition.wings):
        out, explodes = prospects.tank_fire(move.levels)
        does = (
            "A dive helps"
            if move.levels < 0
            else "A climb feeds"
            if move.levels
            else "Level flight does nothing for"
        )
        fire, which = ("the tank fire", "It") if burning == 1 else ("the tank fires", "Each")
        odds_of_fire = chance(f"{which} goes out", out), chance(f"{which} explodes", explodes)
        yield Mark("good" if move.levels < 0 else "danger", f"{does} {fire} (B16)", odds_of_fire)
    if condition.oxygen_out:
        yield (
            Mark("good", "Low enough to breathe (B5)")
            if level <= LOW
            else Mark("danger", "Too high without oxygen: men may pass out (B5)")
        )
    if batteries := len(raid.firing(rules, state, flown.entered)):
        dice = counted(batteries * rules.flak.dice[level - 1], "die", "dice")
        text = f"Flak: {dice} from {counted(batteries, 'battery', 'batteries')} (B21)"
        yield Mark("danger", text, (chance("Flak hits you", prospects.flak_hits(rules, level, batteries)),))
    yield from _afterwards(rules, state, flown)


def _afterwards(rules: Rules, state: State, flown: Flown) -> Iterator[Mark]:
    end = flown.end
    if flown.exit == "home":
        yield (
            Mark("good", "Home (X9)")
            if state.bombs != "aboard"
            else Mark("danger", "Home, with the target not bombed (X9)")
        )
    elif flown.exit:
        halved = ", and the target's points are halved" * (state.bombs == "hit")
        yield Mark("danger", f"Leaves the map: the raid ends, she gets home late{halved} (X9)")
    else:
        if raid.beyond_coast(rules, end.hex):
            comes = prospects.fighter_comes(rules, raid.fighter_needs(rules, state, end.level))
            odds, hidden = (chance("A fighter attacks", comes),), end.level in state.cloud
            yield (
                Mark("good", "In cloud (B22)", odds) if hidden else Mark("danger", "In clear sky (B22)", odds)
            )
        left, flying = raid.fuel(rules, state) - 1, handling(rules, state.condition)
        needed = way_home(flying, end)
        if not flying.must_dive and (needed >= left or state.bombs != "aboard"):
            text = f"Leaves fuel for {counted(left, 'move')}, with home about {needed} away (B26)"
            yield Mark("danger" if needed > left else "good", text)
