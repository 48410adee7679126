"""What the planner has to say about each move."""

from collections.abc import Iterator
from functools import lru_cache
from math import prod

from wingroot.common.errors import Illegal
from wingroot.common.words import counted, listed
from wingroot.engine.definition import NoOptions
from wingroot.engine.odds import distribution
from wingroot.engine.presenter import chance
from wingroot.gamekit.hexes.flight import Flown, Move
from wingroot.gamekit.hexes.planning import Given, Mark, Plan, Planner, way_mark
from wingroot.gamekit.hexes.wording import late_cut
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.steering import loses_the_jump
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import crew, mission, rolls
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.game import Bomber, refusal
from wingroot.games.bomber.rules.handling import handling
from wingroot.games.bomber.ui.aims import only_passes


# Every screen at a table asks this of the same position.
@lru_cache(maxsize=16)
def reach(game: Bomber, view: State, _: NoOptions) -> list[Plan]:
    if view.phase != "move" or mission.grounded(game.rules, view):
        return []
    return planner(game.rules, view).reach()


def preview(game: Bomber, view: State, given: Given) -> Plan:
    passing = only_passes(game, view, given.move, given.proposer) if given.move else False
    return planner(game.rules, view, passing).preview(given)


def planner(rules: Rules, state: State, passing: bool = False) -> Planner:
    """With `passing`, a bombing run is marked as one on which the bombs are to be kept."""
    if refused := refusal(rules, state, Move("")):
        raise Illegal(refused.rule, refused.why)
    bits = mission.hazards(rules, state)
    return Planner(
        mission.area(rules),
        handling(rules, state.condition),
        state.position,
        lambda move, flown: sorted(
            marks(rules, state, move, flown, passing), key=lambda mark: mark.kind == "good"
        ),
        lambda at: bits.get(at, 0),
    )


def marks(rules: Rules, state: State, move: Move, flown: Flown, passing: bool) -> Iterator[Mark]:
    """The gravest first, since a phone has room for only two or three."""
    condition, level = state.condition, flown.end.level
    if loses_the_jump(rules, state, flown.end):
        yield Mark("danger", "Too low to bale out afterwards: it must end in a crash-landing (B26)")
    way, left = mission.ways(rules, state).way_after(flown.end), mission.fuel(rules, state) - 1
    if flown.exit:
        yield _exit_mark(rules, state, flown)
    elif way.home >= left or state.bombs != "aboard":
        yield way_mark(way, left, "B26")
    if burning := sum(wing.tank_fire for wing in condition.wings):
        yield _tank_fire_mark(rules, burning, move.levels)
    if batteries := len(mission.firing(rules, state, flown.entered)):
        dice = counted(batteries * rules.flak.dice[level - 1], "die", "dice")
        mean = batteries * _mean_flak_hits(rules, level)
        text = f"Flak: {dice} from {counted(batteries, 'battery', 'batteries')}; expect {mean:.1f} hits (B21)"
        yield Mark("danger", text, (chance("Flak hits you", odds.flak_hits(rules, level, batteries)),))
    yield from _target_marks(rules, state, move, flown, passing)
    if parts.oxygen_out(rules, condition):
        yield (
            Mark("good", "Low enough to breathe (B5)")
            if mission.is_low(rules, level)
            else Mark("danger", "Too high without oxygen: men may pass out (B5)")
        )
    if not flown.exit and mission.beyond_coast(rules, flown.end.hex):
        yield _fighter_mark(rules, state, level)


def _target_marks(rules: Rules, state: State, move: Move, flown: Flown, passing: bool) -> Iterator[Mark]:
    below = mission.targets_in(state, flown.entered) if state.condition.laden else []
    if below and not mission.is_run(state, move, flown.entered):
        yield Mark("danger", f"Over the {below[0].name}, but a bombing run must be level and straight (B25)")
    elif below and not crew.free(rules, state.condition):
        yield Mark("danger", "Nobody is free to drop the bombs (B25)")
    elif passing:
        names = listed([f"the {each.name}" for each in below])
        yield Mark("good", f"Passes over {names}: you may still bomb (B25)")
    else:
        level = flown.end.level
        for target in below:
            text = f"Run on the {target.name}: scores {target.worth} on {rules.raid.bombs[level - 1]}+ (B25)"
            yield Mark("attack", text, (chance("The bombs hit", odds.bombs_hit(rules, level)),), target.hex)


@lru_cache(maxsize=64)
def _mean_flak_hits(rules: Rules, level: int) -> float:
    """From one battery."""
    scoring = distribution(lambda dice: rolls.flak(rules, level, 1, dice)[1])
    burst = distribution(lambda dice: sum(rolls.bursts(rules, 1, dice)))
    return float(prod(sum(count * share for count, share in each.items()) for each in (scoring, burst)))


def _tank_fire_mark(rules: Rules, burning: int, levels: int) -> Mark:
    out, explodes = odds.tank_fire(rules, levels)
    fire, which = ("the tank fire", "It") if burning == 1 else ("the tank fires", "Each")
    chances = chance(f"{which} goes out", out), chance(f"{which} explodes", explodes)
    if levels < 0:
        return Mark("good", f"A dive helps {fire} (B16)", chances)
    does = "A climb feeds" if levels else "Level flight does nothing for"
    return Mark("danger", f"{does} {fire} (B16)", chances)


def _astray_mark(rules: Rules, state: State) -> Mark:
    home, late = odds.home_from_astray(rules), rules.score.late
    price = f", scoring {late}".replace("-", "−") if late else ""
    cut = f", with the target's points {late_cut(rules.hexes)}" if state.bombs == "hit" else ""
    chances = (chance("She gets home", home), chance("She crash-lands", 1 - home)) if home < 1 else ()
    return Mark("danger", f"Leaves the map: at best she is home late{price}{cut} (B28)", chances)


def _exit_mark(rules: Rules, state: State, flown: Flown) -> Mark:
    if rules.astray.needs_pilot and crew.at_controls(rules, state.condition) is None:
        return Mark("danger", "Leaves the map with nobody flying, and crash-lands (B28)")
    if flown.exit != "home":
        return _astray_mark(rules, state)
    if state.bombs == "aboard":
        return Mark("danger", "Home, with no target bombed (X9)")
    return Mark("good", "Home (X9)")


def _fighter_mark(rules: Rules, state: State, level: int) -> Mark:
    comes = odds.fighter_comes(rules, mission.fighter_needs(rules, state, level))
    chances = (chance("A fighter attacks", comes),)
    if level in state.cloud:
        return Mark("good", "In cloud (B22)", chances)
    return Mark("danger", "In clear sky (B22)", chances)
