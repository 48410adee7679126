"""The ace's opinion of the risks: rules of thumb, and not rules of the game."""

from math import ceil, exp

from wingroot.gamekit.hexes.flight import HIGHEST
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.tracks import way_in
from wingroot.games.bomber.model.condition import Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.damage import parts
from wingroot.games.bomber.rules.handling import handling

LEVELS = range(1, HIGHEST + 1)
CAUTION = 0.55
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


class Judgement:
    """For one decision. Risks add up, and `exp(-risk)` is the chance of coming through them."""

    def __init__(self, rules: Rules, state: State, bombing: bool) -> None:
        condition, score = state.condition, rules.score
        self.rules, self.state, self.bombing = rules, state, bombing
        self.area, self.flying = mission.area(rules), handling(rules, condition)
        self.levels = range(1, rules.hexes.ceiling + 1)
        self.ways = mission.ways(rules, state)
        self.speed = self.flying.fastest or self.flying.must_dive * self.flying.dive_bonus
        # Worths are counted from the score so far, so being late forfeits part of a target already hit.
        self.lost = score.aircraft + 2 * score.dead + score.prisoner
        self.late = rules.hexes.late_points(score.target) - score.target
        frail = frailty(rules, condition)
        guns = [
            len(crew.gun_crews(rules, condition, state.fighting, each)[0].gunners)
            for each in rules.fighter.approach
        ]
        passes = 1 - sum(float(odds.driven_off(rules, count)) for count in guns) / len(guns)
        burst = frail * _mean_roll(rules.flak.hit_die) * (7 - rules.flak.hits_on) / 6
        self.flak = {level: burst * rules.flak.dice[level - 1] for level in LEVELS}
        airless = parts.oxygen_out(rules, condition)
        self.fighter = {
            level: (
                frail
                * _mean_roll(rules.fighter.hit_die)
                * passes
                * float(odds.fighter_comes(rules, mission.fighter_needs(rules, state, level)))
                + (0.03 if airless and not mission.is_low(rules, level) else 0)
            )
            for level in LEVELS
        }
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

    def homeward(self, at: Hex, facing: int, run: int, level: int, fuel: int, hit: float) -> float:
        """The worth of heading home, if the target has been hit with this chance."""
        home, out = self.ways.hexes(at, facing, run)
        speed, best = self.speed, self.lost + 1.0 + (0 if mission.beyond_coast(self.rules, at) else 2)
        furthest = self.ways.range_after(level, fuel)
        if out <= furthest:
            best = max(best, self.worth(self._cruise(level, max(0.1, out / speed - 0.5)), 0))
        with_hit = best + self.late
        if home <= furthest:
            exposed = max(0, home - self.rules.raid.coast) / speed
            # A leak may yet take a move of fuel.
            tight = 0.04 * exposed if home > (fuel - 1) * speed else 0
            with_hit = max(with_hit, self.worth(self._cruise(level, exposed) + tight + 0.001 * home, 0))
        return hit * max(with_hit, self.lost) + (1 - hit) * best

    def outward(self, at: Hex, facing: int, run: int, level: int, fuel: int) -> float:
        """The worth of pressing on."""
        hexes, lined_up = way_in(self.state.target, self.flying.turn, at, facing, run)
        moves = max(0.0 if lined_up else 1.0, hexes / self.speed - 1)
        key = level, round(moves * 6) / 6, fuel
        if key not in self._runs:
            self._runs[key] = max(self._run_from(*key, to) for to in self.levels)
        return self._runs[key]

    def _run_from(self, level: int, moves: float, fuel: int, to: int) -> float:
        moves = max(moves, to - level, ceil((level - to) / self.flying.steepest))
        left, aim = fuel - ceil(moves) - 1, self.aim[to]
        if left < 1:
            return self.lost
        approach = min(self._cruise(level, moves), self._cruise(to, moves) + self._change(level, to))
        after = self.homeward(self.state.target, 1, 0, to, left, aim)
        risk = approach + self._change(level, to) / 2 + 1.4 * self.flak[to] + self.fighter[to]
        return self.worth(risk, aim * self.rules.score.target + after)
