"""The best bot: it looks a few moves ahead, weighing flak, fighters, fire and fuel against the targets."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import Move
from wingroot.gamekit.hexes.grid import Hex, neighbour
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.bots.evaluation import Judgement, could_have_an_aimer
from wingroot.games.bomber.bots.steering import plain_order, should_jump_first
from wingroot.games.bomber.bots.tracks import edges, packed, slide, track, tracks
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import mission
from wingroot.games.bomber.rules.game import Bomber, overflown

DEPTH, BREADTH = 3, 3
# A plan is searched only if at first sight it is within so many points of the best.
NEARLY = 0.75
# Points off a target for each row still to fly. A plan's own worth leaves out the damage that piles up.
WEAR = 0.15


class Course(NamedTuple):
    """Where some moves lead, and the risks run on the way."""

    worth: float
    first: Move | None
    at: Hex
    facing: int
    run: int
    level: int
    risk: float
    burning: float
    """How many tank fires are likely to be still alight."""
    done: bool


class Search:
    """A beam search: it keeps the best `BREADTH` courses after each of `DEPTH` moves."""

    def __init__(self, judged: Judgement) -> None:
        rules, state = judged.rules, judged.state
        self.judged = judged
        self.batteries = [packed(mission.covered(each, rules.flak.reach)) for each in state.batteries]
        self.fires = {levels: tuple(map(float, odds.tank_fire(rules, levels))) for levels in (1, 0, -1, -2)}

    def best(self) -> Course:
        state, flying = self.judged.state, self.judged.flying
        start, fuel = state.position, mission.fuel(self.judged.rules, state)
        burning = sum(wing.tank_fire for wing in state.condition.wings)
        run = min(start.run, flying.longest_wait)
        beam = [Course(0, None, start.hex, start.facing, run, start.level, 0, burning, False)]
        for flown in range(1, min(DEPTH, fuel) + 1):
            onward = [each for course in beam for each in self._onward(course, fuel - flown)]
            kept: dict[tuple[Hex, int], Course] = {}
            for course in sorted(onward, key=itemgetter(0), reverse=True):
                kept.setdefault((course.at, course.level), course)
                if len(kept) == BREADTH:
                    break
            beam = list(kept.values())
        return beam[0]

    def _onward(self, course: Course, fuel: int) -> Iterator[Course]:
        judged, state = self.judged, self.judged.state
        if course.done or course.level <= judged.flying.must_dive:
            yield course
            return
        (column, row), shift = course.at, slide(course.at)
        batteries = [each >> shift for each in self.batteries]
        home, astray = (each >> shift for each in edges(judged.area))
        target, coast = judged.target, judged.rules.raid.coast
        aiming_point = packed([target.hex]) >> shift if target else 0
        setting_out = judged.flying, column % 2, course.facing, course.run
        onward = tracks(*setting_out, course.level)
        if not course.first and (homeward := mission.homeward_move(judged.rules, state)):
            onward += (track(*setting_out, homeward),)
        for move, path, east, north, facing, run, straight in onward:
            at, level = Hex(column + east, row + north), course.level + move.levels
            risk, burning = course.risk, course.burning
            for battery in batteries:
                if battery & path:
                    risk += judged.flak[level]
            if burning:
                out, explodes = self.fires[move.levels]
                risk, burning = risk + burning * 1.3 * explodes, burning * (1 - out)
            done = bool(path & home or path & astray)
            bombs = straight and not move.levels and path & aiming_point
            left = min(fuel, (level - 1) // judged.flying.must_dive) if judged.flying.must_dive else fuel
            points = judged.aim[level] * target.worth if bombs and target else 0.0
            if done:
                prize = points + (judged.astray(judged.earned + points) if path & astray else 0.0)
            else:
                if at.row >= coast:
                    risk += judged.fighter[level]
                if bombs:
                    done, prize = True, self._after_run(at, facing, run, level, left, points)
                elif target:
                    prize = judged.outward(target, at, facing, run, level, left)
                else:
                    prize = judged.homeward(at, facing, run, level, left, judged.earned)
            to_come = 0 if done and not bombs else burning * (0.3 - 0.03 * level)
            yield Course(
                judged.worth(risk + to_come, prize),
                course.first or move,
                at,
                facing,
                run,
                level,
                risk,
                burning,
                done,
            )

    def _after_run(self, at: Hex, facing: int, run: int, level: int, fuel: int, points: float) -> float:
        judged = self.judged
        ahead = packed([neighbour(at, facing)])
        parting = 0.6 * judged.flak[level] * sum(bool(each & ahead) for each in self.batteries)
        return points + judged.worth(parting, judged.homeward(at, facing, run, level, fuel, points))


def _wear(plan: Judgement) -> float:
    return WEAR * max(0, plan.target.hex.row - plan.state.position.hex.row) if plan.target else 0.0


class Ace:
    def __init__(self, game: Bomber) -> None:
        self.rules = game.rules

    def choose(self, view: State, options: Sequence[do.Action], chance: Random) -> int:
        if len(options) == 1:
            return 0
        if view.phase == "fire":
            # A second man is worth his gun once the fire is doing damage, or where no fighter comes.
            both = view.condition.fire == "raging" or not mission.beyond_coast(self.rules, view.position.hex)
            return len(options) - 1 if both and not (view.leg and view.leg.bombing_run) else 0
        if view.phase == "drop":
            return options.index(self._drop(view))
        if isinstance(steady := options[0], do.ManGuns):
            evades = do.Corkscrew() in options and self.corkscrews(view, len(steady.gunners))
            return options.index(do.Corkscrew()) if evades else 0
        return options.index(self._move(view, options))

    def targets(self, state: State) -> Sequence[Target]:
        """Those that it will consider."""
        return state.targets

    def corkscrews(self, state: State, guns: int) -> bool:
        def worth(after: State, hits: float) -> float:
            plans = [*self._raids(after), Judgement(self.rules, after, None)]
            return max(plan.worth(plan.frailty * hits, plan.prospect()) for plan in plans)

        evaded = worth(replace(state, corkscrews=state.corkscrews + 1), self.rules.corkscrew.hits)
        return evaded > worth(state, odds.mean_fighter_hits(self.rules, guns))

    def _raids(self, state: State) -> list[Judgement]:
        targets = self.targets(state) if state.condition.laden else ()
        return [Judgement(self.rules, state, each) for each in targets]

    def _drop(self, state: State) -> do.Drop | do.Hold:
        below = overflown(state)
        here = next((each for each in below if each in self.targets(state)), None)
        if not here:
            return do.Hold()
        home = Judgement(self.rules, state, None)
        now = home.aim[state.position.level] * here.worth + home.prospect()
        if any(
            plan.prospect() - _wear(plan) > now for plan in self._raids(state) if plan.target not in below
        ):
            return do.Hold()
        return do.Drop() if here == below[0] else do.Drop(here.hex)

    def _move(self, state: State, options: Sequence[do.Action]) -> do.Action:
        rules = self.rules
        if mission.grounded(rules, state):
            return plain_order(rules, state, options)
        if do.Jettison() in options and not could_have_an_aimer(rules, state.condition):
            return do.Jettison()
        plans = {
            plan: plan.prospect() - _wear(plan)
            for plan in self._raids(state) or [Judgement(rules, state, None)]
        }
        likely = (plan for plan, worth in plans.items() if worth >= max(plans.values()) - NEARLY)
        courses = {plan: Search(plan).best() for plan in likely}
        course = courses[max(courses, key=lambda plan: courses[plan].worth - _wear(plan))]
        if (
            do.Jettison() in options
            and course.worth < 0
            and course.worth < Search(Judgement(rules, state, None)).best().worth
        ):
            return do.Jettison()
        assert course.first, "an aircraft that is not grounded has a move"
        return (
            plain_order(rules, state, options)
            if should_jump_first(rules, state, course.first)
            else course.first
        )
