"""What the planner has to say about each move."""

from collections.abc import Iterator

from wingroot.common.errors import Illegal
from wingroot.common.words import counted
from wingroot.engine.presenter import chance
from wingroot.gamekit.hexes.flight import LOW, Flown, Move
from wingroot.gamekit.hexes.planning import Mark, Planner, way_mark
from wingroot.games.bomber.analysis import odds as prospects
from wingroot.games.bomber.bots.steering import loses_the_jump
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.game import refusal
from wingroot.games.bomber.rules.handling import handling


def planner(rules: Rules, state: State) -> Planner:
    if refused := refusal(rules, state, Move("")):
        raise Illegal(refused.rule, refused.why)
    bits = mission.hazards(rules, state)
    return Planner(
        mission.area(rules),
        handling(rules, state.condition),
        state.position,
        lambda move, flown: list(marks(rules, state, move, flown)),
        lambda at: bits.get(at, 0),
    )


def marks(rules: Rules, state: State, move: Move, flown: Flown) -> Iterator[Mark]:
    condition, level = state.condition, flown.end.level
    if loses_the_jump(rules, state, flown.end):
        yield Mark("danger", "Too low to bale out afterwards: it must end in a crash-landing (B26)")
    way, left = mission.ways(rules, state).way_after(flown.end), mission.fuel(rules, state) - 1
    if not flown.exit and (way.home >= left or state.bombs != "aboard"):
        yield way_mark(way, left, "B26")
    if mission.is_run(state, move, flown.entered):
        if condition.free():
            odds = (chance("The bombs hit", prospects.bombs_hit(rules, level)),)
            text = f"Bombing run, hitting on {rules.raid.bombs[level - 1]} or more (B25)"
            yield Mark("attack", text, odds, state.target)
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
    if batteries := len(mission.firing(rules, state, flown.entered)):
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
        if mission.beyond_coast(rules, end.hex):
            comes = prospects.fighter_comes(rules, mission.fighter_needs(rules, state, end.level))
            odds, hidden = (chance("A fighter attacks", comes),), end.level in state.cloud
            yield (
                Mark("good", "In cloud (B22)", odds) if hidden else Mark("danger", "In clear sky (B22)", odds)
            )
