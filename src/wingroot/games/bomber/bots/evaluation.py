"""The ace's opinion of the risks: rules of thumb, and not rules of the game."""

from math import ceil, exp

from wingroot.gamekit.hexes.flight import HIGHEST, LOW
from wingroot.gamekit.hexes.grid import Hex
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.tracks import way_in
from wingroot.games.bomber.model.condition import MAN_HITS, Condition
from wingroot.games.bomber.model.settings import Rules
from wingroot.games.bomber.model.state import State
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.handling import handling

LEVELS = range(1, HIGHEST + 1)
HITS_A_BURST, HITS_A_PASS = 2, 3.5
CAUTION = 0.55


def frailty(condition: Condition) -> float:
    """The risk that one more hit brings."""
    risk = 0.016 + 0.008 * condition.laden + (0, 0.006, 0.035)[condition.tail] + 0.002 * condition.waist**2
    for wing in condition.wings:
        risk += (0, 0.004, 0.025)[wing.root] + (0, 0.002, 0.012)[wing.engine] + 0.003 * wing.leaks
    return CAUTION * (risk + 0.012 * (len(condition.fit) == 1))


class Judgement:
    """For one decision. Risks add up, and `exp(-risk)` is the chance of coming through them."""

    def __init__(self, rules: Rules, state: State, bombing: bool) -> None:
        condition, score = state.condition, rules.score
        self.rules, self.state, self.bombing = rules, state, bombing
        self.area, self.flying = mission.area(rules), handling(rules, condition)
        self.ways = mission.ways(rules, state)
        self.speed = self.flying.fastest or self.flying.must_dive * self.flying.dive_bonus
        # Worths are counted from the score so far, so being late forfeits half of a target already hit.
        self.lost = score.aircraft + 2 * score.dead + score.prisoner
        self.late = score.target // 2 - score.target
        frail = frailty(condition)
        guns = [len(mission.gun_crews(state, each)[0].gunners) for each in rules.fighter.approach]
        passes = 1 - sum(float(odds.driven_off(rules, count)) for count in guns) / len(guns)
        burst = frail * HITS_A_BURST * (7 - rules.flak.hits_on) / 6
        self.flak = {level: burst * rules.flak.dice[level - 1] for level in LEVELS}
        self.fighter = {
            level: (
                frail
                * HITS_A_PASS
                * passes
                * float(odds.fighter_comes(rules, mission.fighter_needs(rules, state, level)))
                + 0.03 * (condition.oxygen_out and level > LOW)
            )
            for level in LEVELS
        }
        aimer = len(condition.fit) > 1
        revived = sum(man.hits < MAN_HITS for man in condition.crew) > 1
        self.aim = {
            level: float(odds.bombs_hit(rules, level)) * (aimer or (revived and level <= LOW))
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
                self._change(level, to) + moves * (self.fighter[to] + 0.25 * self.flak[to]) for to in LEVELS
            )
        return self._cruises[level, moves]

    def homeward(self, at: Hex, facing: int, run: int, level: int, fuel: int, hit: float) -> float:
        """The worth of heading home, if the target has been hit with this chance."""
        home, out = self.ways.hexes(at, facing, run)
        speed, best = self.speed, self.lost + 1.0 + 2 * (not mission.beyond_coast(self.rules, at))
        furthest = self.ways.range_after(level, fuel)
        if out <= furthest:
            best = max(best, self.worth(self._cruise(level, max(0.1, out / speed - 0.5)), 0))
        with_hit = best + self.late
        if home <= furthest:
            exposed = max(0, home - self.rules.raid.coast) / speed
            # A leak may yet take a move of fuel.
            tight = 0.04 * exposed * (home > (fuel - 1) * speed)
            with_hit = max(with_hit, self.worth(self._cruise(level, exposed) + tight + 0.001 * home, 0))
        return hit * max(with_hit, self.lost) + (1 - hit) * best

    def outward(self, at: Hex, facing: int, run: int, level: int, fuel: int) -> float:
        """The worth of pressing on."""
        hexes, lined_up = way_in(self.state.target, self.flying.turn, at, facing, run)
        moves = max(0.0 if lined_up else 1.0, hexes / self.speed - 1)
        key = level, round(moves * 6) / 6, fuel
        if key not in self._runs:
            self._runs[key] = max(self._run_from(*key, to) for to in LEVELS)
        return self._runs[key]

    def _run_from(self, level: int, moves: float, fuel: int, to: int) -> float:
        moves = max(moves, to - level, (level - to + 1) // 2)
        left, aim = fuel - ceil(moves) - 1, self.aim[to]
        if left < 1:
            return self.lost
        approach = min(self._cruise(level, moves), self._cruise(to, moves) + self._change(level, to))
        after = self.homeward(self.state.target, 1, 0, to, left, aim)
        risk = approach + self._change(level, to) / 2 + 1.4 * self.flak[to] + self.fighter[to]
        return self.worth(risk, aim * self.rules.score.target + after)
