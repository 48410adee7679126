"""The ace's opinion of the risks: rules of thumb, and not rules of the game."""

from functools import lru_cache
from math import ceil, exp, inf

from wingroot.gamekit.hexes.flight import HIGHEST
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.steering import legs
from wingroot.games.bomber.bots.tracks import way_in
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.handling import handling

LEVELS = range(1, HIGHEST + 1)
CAUTION = 0.85
# The fuel that leaks are expected to take, for each move beyond the coast.
LEAK_RESERVE = 0.1
# The risk that a part adds, by the hits that it can still take.
TAIL_RISK = {2: 0.006, 1: 0.035}
ROOT_RISK = {2: 0.004, 1: 0.025}
ENGINE_RISK = {1: 0.002, 0: 0.012}
WAIST_RISK = {4: 0.002, 3: 0.008, 2: 0.018, 1: 0.032}


def frailty(rules: Rules, condition: Condition) -> float:
    """The risk that one more hit brings."""
    structure = rules.structure
    risk = 0.024 if condition.laden else 0.016
    risk += TAIL_RISK.get(structure.tail_hits - condition.tail, 0)
    risk += WAIST_RISK.get(structure.waist_hits - condition.waist, 0)
    for wing in condition.wings:
        risk += ROOT_RISK.get(structure.root_hits - wing.root, 0)
        risk += ENGINE_RISK.get(rules.engine.hits - wing.engine, 0) + 0.003 * wing.leaks
    if len(crew.fit(rules, condition)) == 1:
        risk += 0.012
    return CAUTION * risk


def could_have_an_aimer(rules: Rules, condition: Condition) -> bool:
    """Whether there are men to fly and to aim, once any who have passed out come round."""
    return sum(not crew.out_of_action(rules, man) for man in condition.crew) > 1


def _mean_roll(sides: int) -> float:
    return (sides + 1) / 2


@lru_cache(maxsize=8192)
def _hits_to_come(
    steady: tuple[float, ...], evading: int, comes: float, moves: int, corkscrews: int
) -> float:
    """From fighters, if the corkscrews are kept for the worst. `steady` is the hits from each approach."""
    if not moves:
        return 0.0
    kept = _hits_to_come(steady, evading, comes, moves - 1, corkscrews)
    spent = evading + _hits_to_come(steady, evading, comes, moves - 1, corkscrews - 1) if corkscrews else inf
    return (1 - comes) * kept + comes * sum(min(hits + kept, spent) for hits in steady) / len(steady)


def _hits_a_move(
    rules: Rules, steady: tuple[float, ...], comes: float, moves: float, spare_fuel: float
) -> float:
    count = min(max(1, round(moves)), rules.aircraft.fuel)
    whole, part = divmod(max(0, spare_fuel) / rules.corkscrew.fuel * rules.corkscrew.allowed, 1)
    fewer, more = (_hits_to_come(steady, rules.corkscrew.hits, comes, count, int(whole) + n) for n in (0, 1))
    return (fewer + part * (more - fewer)) / count


class Judgement:
    """Of one plan: to bomb `target`, or without one to go home.

    Risks add up, and `exp(-risk)` is the chance of coming through them. Worths count from the score so far.
    """

    def __init__(self, rules: Rules, state: State, target: Target | None) -> None:
        condition, score, start = state.condition, rules.score, state.position
        self.rules, self.state, self.target = rules, state, target
        self.area, self.flying = mission.area(rules), handling(rules, condition)
        self.levels = range(1, rules.hexes.ceiling + 1)
        self.ways, self.fuel = mission.ways(rules, state), mission.fuel(rules, state)
        self.speed = self.flying.fastest or self.flying.must_dive * self.flying.dive_bonus
        self.lost = score.aircraft + 2 * score.dead + score.prisoner
        self.earned = mission.aimed_at(state).worth if state.bombs == "hit" else 0
        self.strays_home = float(odds.home_from_astray(rules))
        self.frailty = frail = frailty(rules, condition)
        guns = (crew.gun_crews(rules, condition, (), each)[0].gunners for each in rules.fighter.approach)
        steady = tuple([odds.mean_fighter_hits(rules, len(each)) for each in guns])
        if target:
            needed = min(sum(legs(rules, state, target)) + 0.5, rules.aircraft.fuel)
            self.cover = len(mission.firing(rules, state, [target.hex]))
        else:
            needed = ceil(self.ways.hexes(start.hex, start.facing, start.run)[0] / self.speed)
        exposed = needed - (rules.raid.coast + max(0, rules.raid.coast - start.hex.row)) / self.speed
        spare = self.fuel - needed - LEAK_RESERVE * exposed
        burst = frail * _mean_roll(rules.flak.hit_die) * (7 - rules.flak.hits_on) / 6
        self.flak = {level: burst * rules.flak.dice[level - 1] for level in LEVELS}
        airless = parts.oxygen_out(rules, condition)
        self.fighter = {}
        for level in LEVELS:
            comes = float(odds.fighter_comes(rules, mission.fighter_needs(rules, state, level)))
            fainting = 0.03 if airless and not mission.is_low(rules, level) else 0
            self.fighter[level] = frail * _hits_a_move(rules, steady, comes, exposed, spare) + fainting
        aimer, aimer_if_low = bool(crew.free(rules, condition)), could_have_an_aimer(rules, condition)
        self.aim = {
            level: float(odds.bombs_hit(rules, level))
            if aimer or (aimer_if_low and mission.is_low(rules, level))
            else 0.0
            for level in LEVELS
        }
        self._cruises: dict[tuple[int, float], float] = {}
        self._runs: dict[tuple[int, float, int], float] = {}

    def worth(self, risk: float, prize: float) -> float:
        return self.lost + exp(-risk) * (prize - self.lost)

    def _change(self, level: int, to: int) -> float:
        """The risk of the time that it takes to change level."""
        return self.fighter[level] * (0.6 * (to - level) if to > level else 0.15 * (level - to))

    def _cruise(self, level: int, moves: float) -> float:
        if (level, moves) not in self._cruises:
            self._cruises[level, moves] = min(
                self._change(level, to) + moves * (self.fighter[to] + 0.25 * self.flak[to])
                for to in self.levels
            )
        return self._cruises[level, moves]

    def prospect(self) -> float:
        """The worth of the plan from where she is, without looking ahead."""
        start = self.state.position
        where = start.hex, start.facing, start.run, start.level, self.fuel
        return self.outward(self.target, *where) if self.target else self.homeward(*where, self.earned)

    def astray(self, points: float) -> float:
        """The worth of leaving by the wrong edge, with these points for a target at stake."""
        late = self.rules.score.late - points * (1 - self.rules.hexes.late_percent / 100)
        return self.strays_home * late + (1 - self.strays_home) * (self.lost + 1)

    def homeward(self, at: Hex, facing: int, run: int, level: int, fuel: int, points: float) -> float:
        """The worth of heading home, with these points for a target at stake."""
        home, out = self.ways.hexes(at, facing, run)
        speed, best = self.speed, self.lost + 1.0 + (0 if mission.beyond_coast(self.rules, at) else 2)
        furthest = self.ways.range_after(level, fuel)
        if home <= furthest:
            exposed = max(0, home - self.rules.raid.coast) / speed
            # A leak may yet take a move of fuel.
            tight = 0.04 * exposed if home > (fuel - 1) * speed else 0
            best = max(best, self.worth(self._cruise(level, exposed) + tight + 0.001 * home, 0))
        if out < home and out <= furthest:
            risk = self._cruise(level, max(0.1, out / speed - 0.5))
            best = max(best, self.worth(risk, self.astray(points)))
        return best

    def outward(self, target: Target, at: Hex, facing: int, run: int, level: int, fuel: int) -> float:
        """The worth of pressing on."""
        hexes, lined_up = way_in(target.hex, self.flying.turn, at, facing, run)
        moves = max(0.0 if lined_up else 1.0, hexes / self.speed - 1)
        key = level, round(moves * 6) / 6, fuel
        if key not in self._runs:
            self._runs[key] = max(self._run_from(target, *key, to) for to in self.levels)
        return self._runs[key]

    def _run_from(self, target: Target, level: int, moves: float, fuel: int, to: int) -> float:
        moves = max(moves, to - level, ceil((level - to) / self.flying.steepest))
        left, points = fuel - ceil(moves) - 1, self.aim[to] * target.worth
        if left < 1:
            return self.lost
        approach = min(self._cruise(level, moves), self._cruise(to, moves) + self._change(level, to))
        after = self.homeward(target.hex, 1, 0, to, left, points)
        risk = approach + self._change(level, to) / 2 + 1.4 * self.cover * self.flak[to] + self.fighter[to]
        return self.worth(risk, points + after)
