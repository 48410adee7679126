"""The ace's opinion of the risks: rules of thumb, and not rules of the game."""

from functools import lru_cache
from math import ceil, exp, inf

from wingroot.gamekit.hexes.flight import HIGHEST
from wingroot.gamekit.hexes.grid import Hex, distance
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.analysis.routes import Route, Routes, routes
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.handling import handling

LEVELS = range(1, HIGHEST + 1)
CAUTION = 1.05
# The fuel that leaks are expected to take, for each move beyond the coast.
LEAK_RESERVE = 0.1
# The risk, for each fighter to come, that a leak or a lost engine strands her, by the moves of fuel to spare.
STRANDING = {0: 0.04, 1: 0.008}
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
        self._home = self._routes(None)
        self._out = self._routes(target.hex) if target else None
        planned = self._out or self._home
        if route := planned and planned.onward(start.hex, start.facing, start.run):
            needed, exposed = route.toll.moves, float(route.toll.fighters)
        else:
            needed = ceil(self.ways.hexes(start.hex, start.facing, start.run)[0] / self.speed)
            exposed = min(max(0, needed - rules.raid.coast / self.speed), rules.aircraft.fuel)
        self._steady, self._exposed, self._spare = steady, exposed, self.fuel - needed
        burst = frail * _mean_roll(rules.flak.hit_die) * (7 - rules.flak.hits_on) / 6
        self.flak = {level: burst * rules.flak.dice[level - 1] for level in LEVELS}
        airless = parts.oxygen_out(rules, condition)
        self.fighter = {
            level: self._fighter(level, self._spare)
            + (0.03 if airless and not mission.is_low(rules, level) else 0)
            for level in LEVELS
        }
        aimer, aimer_if_low = bool(crew.free(rules, condition)), could_have_an_aimer(rules, condition)
        self.aim = {
            level: float(odds.bombs_hit(rules, level))
            if aimer or (aimer_if_low and mission.is_low(rules, level))
            else 0.0
            for level in LEVELS
        }
        self._cruises: dict[tuple[int, float, int], float] = {}
        self._shortages: dict[tuple[int, float], float] = {}
        self._runs: dict[tuple[Route, int, int], float] = {}

    def _routes(self, target: Hex | None) -> Routes | None:
        """They are flown level, so there are none for an aircraft that must dive."""
        return (
            None if self.flying.must_dive else routes(self.rules, self.flying, self.state.batteries, target)
        )

    def _fighter(self, level: int, spare: int) -> float:
        """The risk of a move beyond the coast, with so many moves of fuel to spare for corkscrews."""
        comes = float(odds.fighter_comes(self.rules, mission.fighter_needs(self.rules, self.state, level)))
        usable = spare - LEAK_RESERVE * self._exposed
        return self.frailty * _hits_a_move(self.rules, self._steady, comes, self._exposed, usable)

    def _shortage(self, spare: int, fighters: float) -> float:
        """The risk of so little fuel to spare: of fewer corkscrews than planned, and of stranding."""
        if (spare, fighters) not in self._shortages:
            level = self.state.position.level
            dearer = self._fighter(level, spare) - self._fighter(level, self._spare)
            self._shortages[spare, fighters] = dearer * self._exposed + STRANDING.get(spare, 0) * fighters
        return self._shortages[spare, fighters]

    def worth(self, risk: float, prize: float) -> float:
        return self.lost + exp(-risk) * (prize - self.lost)

    def _change(self, level: int, to: int) -> float:
        """The risk of the time that it takes to change level."""
        return self.fighter[level] * (0.6 * (to - level) if to > level else 0.15 * (level - to))

    def _leg(self, level: int, fighters: float, salvoes: int) -> float:
        return fighters * self.fighter[level] + salvoes * self.flak[level]

    def _cruise(self, level: int, fighters: float, salvoes: int = 0) -> float:
        """The risk of a leg at the best level. Its flak comes early, after one climb at most."""
        key = level, fighters, salvoes
        if key not in self._cruises:
            self._cruises[key] = min(
                self._change(level, to)
                + fighters * self.fighter[to]
                + salvoes * self.flak[min(to, level + 1)]
                for to in self.levels
            )
        return self._cruises[key]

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
            if route := self._home and self._home.onward(at, facing, run):
                salvoes, moves, fighters = route.toll
                risk = self._cruise(level, fighters, salvoes) + self._shortage(max(0, fuel - moves), fighters)
            else:
                risk = self._cruise(level, max(0, home - self.rules.raid.coast) / speed)
            best = max(best, self.worth(risk + 0.001 * home, 0))
        if out < home and out <= furthest:
            risk = self._cruise(level, max(0.1, out / speed - 0.5))
            best = max(best, self.worth(risk, self.astray(points)))
        return best

    def outward(self, target: Target, at: Hex, facing: int, run: int, level: int, fuel: int) -> float:
        """The worth of pressing on."""
        route = self._out and self._out.onward(at, facing, run)
        if not route:
            return self.lost
        key = route, level, fuel
        if key not in self._runs:
            self._runs[key] = max(self._run_from(target, *key, to) for to in self.levels)
        # Of routes that are alike, the one that is further on has hexes in hand for a climb.
        return self._runs[key] - 0.005 * distance(at, target.hex)

    def _run_from(self, target: Target, route: Route, level: int, fuel: int, to: int) -> float:
        """The worth of the route with its bombing run at level `to`."""
        (salvoes, moves, fighters), early, early_salvoes = route
        added = max(0, to - level - early, ceil((level - to) / self.flying.steepest) - early)
        left, spare = fuel - early - added - 1, fuel - moves - added
        if left < 1:
            return self.lost
        # The last move home, and as a rule the one before it, end short of the coast.
        late_fighters = min(fighters, max(1, moves - early - 2))
        approach = fighters - late_fighters + added, early_salvoes + added
        risk = self._change(level, to) + min(self._leg(level, *approach), self._leg(to, *approach))
        risk += self._leg(to, 0, salvoes - early_salvoes)
        points = self.aim[to] * target.worth
        if spare >= 0:
            back = self.fighter[to] + self._cruise(to, late_fighters - 1) + self._shortage(spare, fighters)
            after = self.worth(back, 0)
        else:
            after = self.worth(self._cruise(to, late_fighters), self.astray(points))
        return self.worth(risk, points + after)
