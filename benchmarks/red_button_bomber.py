"""The bomber's traps: a way home given up or burnt, a false promise of one, and a jump left too late."""

from collections.abc import Iterator

from msgspec.structs import replace

from benchmarks.hex_ways import Forecast, path_out, way_traps
from wingroot.engine.dice import GivenDice
from wingroot.engine.match import Match
from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.planning import way_mark
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import lasting
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.handling import handling
from wingroot.games.bomber.ui.move_preview import planner


def forecast(rules: Rules, condition: Condition) -> Forecast:
    """With no more damage, but with the oil leaks running their course."""
    found = [handling(rules, condition)]
    while any(wing.oil for wing in condition.wings):
        turn = lasting.new_turn(condition)
        condition = lasting.oil_leaks(rules, turn, lasting.Turn(), GivenDice([])).condition
        found.append(handling(rules, condition))
    return tuple(found)


def gets_home(rules: Rules, state: State, first: Move) -> bool:
    """Whether the game itself lets her home after this move, if nothing fires at her or burns."""
    wings = tuple(
        replace(wing, engine_fire=False, tank_fire=False, wing_fires=0) for wing in state.condition.wings
    )
    condition = replace(state.condition, wings=wings, fire="none", oxygen=0, laden=False)
    quiet = Bomber(replace(rules, fighter=replace(rules.fighter, attacks_on=7, in_cloud=7)))
    dice = GivenDice([1] * 200)
    state, _ = quiet.apply(replace(state, condition=condition, batteries=()), first, dice)
    ahead, fuel = forecast(rules, state.condition), mission.fuel(rules, state)
    for move in path_out(mission.area(rules), ahead, state.position, fuel, home=True) or ():
        state, _ = quiet.apply(state, move, dice)
    return state.ending == "home"


def corkscrew_traps(rules: Rules, state: State) -> Iterator[str]:
    area, ahead, fuel = mission.area(rules), forecast(rules, state.condition), mission.fuel(rules, state)
    for home, edge in ((True, "home"), (False, "off the map")):
        before, after = (
            path_out(area, ahead, state.position, left, home=home)
            for left in (fuel, fuel - rules.corkscrew.fuel)
        )
        if before and not after:
            yield f"corkscrews away the fuel to get {edge}"


def traps(match: Match, state: State, action: do.Action) -> Iterator[str]:
    rules = match.rules
    if isinstance(action, do.Corkscrew):
        yield from corkscrew_traps(rules, state)
    if state.phase != "move" or mission.grounded(rules, state):
        return
    move, fuel = action if isinstance(action, Move) else None, mission.fuel(rules, state)
    yield from way_traps(mission.area(rules), forecast(rules, state.condition), state.position, fuel, move)
    if not move:
        return
    plan = planner(rules, state).plan(move)
    way = way_mark(mission.ways(rules, state).way_after(plan.end), fuel - 1, "B26")
    promised = way.kind == "good" and way in plan.marks
    if promised and not gets_home(rules, state, move):
        yield "promises a way home that is not there"
    stranded = plan.end.level < rules.escape.lowest_jump and handling(rules, state.condition).must_dive
    if stranded and not plan.exit and len(crew.fit(rules, state.condition)) == len(state.crew):
        yield "glides past the last chance to bale out"
