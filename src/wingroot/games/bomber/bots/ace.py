"""The best bot: it weighs each move by the rest of the raid: flak, fighters, fire, fuel and the targets."""

from collections.abc import Sequence
from operator import attrgetter
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from wingroot.gamekit.hexes.flight import Move
from wingroot.games.bomber.analysis import odds
from wingroot.games.bomber.analysis.routes import ways_round_flak
from wingroot.games.bomber.bots.evaluation import Judgement, could_have_an_aimer
from wingroot.games.bomber.bots.steering import plain_order, should_jump_first
from wingroot.games.bomber.bots.tracks import Track, tracks
from wingroot.games.bomber.model import actions as do
from wingroot.games.bomber.model.state import State, Target
from wingroot.games.bomber.rules import crew, mission
from wingroot.games.bomber.rules.game import Bomber, overflown

# A plan is searched only if at first sight it is within so many points of the best.
NEARLY = 0.75
# Points off a target for each row still to fly. A plan's own worth leaves out the damage that piles up.
WEAR = 0.1


class Course(NamedTuple):
    worth: float
    move: Move


def _settled(worth: float) -> float:
    """Maths libraries may differ in a last digit, and no choice may hang on that."""
    return round(worth, 6)


def _best_course(plan: Judgement, choices: Sequence[Track]) -> Course:
    """Of moves that are worth the same, the first."""
    rules, state = plan.rules, plan.state
    alight = sum(wing.tank_fire for wing in state.condition.wings)
    fires = {levels: tuple(map(float, odds.tank_fire(rules, levels))) for levels in (1, 0, -1, -2)}
    target, must_dive = plan.target, plan.flying.must_dive

    def course(track: Track) -> Course:
        move, at, facing, run, level, salvoes, way_out, bombed = track
        out, explodes = fires[move.levels]
        risk = salvoes * plan.flak[level] + alight * 1.3 * explodes
        points = plan.aim[level] * target.worth if target and target in bombed else 0.0
        if way_out:
            prize = points + (plan.astray(plan.earned + points) if way_out == "astray" else 0.0)
            return Course(_settled(plan.worth(risk, prize)), move)
        risk += alight * (1 - out) * (0.3 - 0.03 * level)
        if mission.beyond_coast(rules, at):
            risk += plan.fighter[level]
        left = min(plan.fuel - 1, (level - 1) // must_dive) if must_dive else plan.fuel - 1
        if target and target not in bombed:
            prize = plan.outward(target, at, facing, run, level, left)
        else:
            prize = points + plan.homeward(at, facing, run, level, left, plan.earned + points)
        return Course(_settled(plan.worth(risk, prize)), move)

    return max(map(course, choices), key=attrgetter("worth"))


def _wear(plan: Judgement) -> float:
    return WEAR * max(0, plan.target.hex.row - plan.state.position.hex.row) if plan.target else 0.0


class Ace:
    def __init__(self, game: Bomber) -> None:
        self.game, self.rules = game, game.rules

    def widened(self, view: State) -> Sequence[do.Action]:
        """The game's options, and the other moves that a player could make."""
        options = self.game.options(view)
        steered = view.phase == "move" and crew.at_controls(self.rules, view.condition) is not None
        if not steered or mission.grounded(self.rules, view):
            return options
        return [*dict.fromkeys((*options, *ways_round_flak(self.rules, view)))]

    def choose(self, view: State, options: Sequence[do.Action], chance: Random) -> int:
        if len(options) == 1:
            return 0
        if view.phase == "fire":
            # A second man is worth his gun once the fire is doing damage, or where no fighter comes.
            both = view.condition.fire == "raging" or not mission.beyond_coast(self.rules, view.position.hex)
            return len(options) - 1 if both and not (view.leg and view.leg.bombing_run) else 0
        if view.phase == "drop":
            return options.index(self.drop(view))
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
        return _settled(evaded - worth(state, odds.mean_fighter_hits(self.rules, guns))) > 0

    def _raids(self, state: State) -> list[Judgement]:
        targets = self.targets(state) if state.condition.laden else ()
        return [Judgement(self.rules, state, each) for each in targets]

    def drop(self, state: State) -> do.Drop | do.Hold:
        below = overflown(state)
        here = next((each for each in below if each in self.targets(state)), None)
        if not here:
            return do.Hold()
        home = Judgement(self.rules, state, None)
        now = home.aim[state.position.level] * here.worth + home.prospect()
        others = (plan for plan in self._raids(state) if plan.target not in below)
        if any(_settled(plan.prospect() - _wear(plan) - now) > 0 for plan in others):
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
        likely = (plan for plan, worth in plans.items() if _settled(max(plans.values()) - worth) <= NEARLY)
        choices = tracks(rules, state, (each for each in options if isinstance(each, Move)))
        courses = {plan: _best_course(plan, choices) for plan in likely}
        worth, move = courses[max(courses, key=lambda plan: _settled(courses[plan].worth - _wear(plan)))]
        if (
            do.Jettison() in options
            and worth < 0
            and worth < _best_course(Judgement(rules, state, None), choices).worth
        ):
            return do.Jettison()
        return plain_order(rules, state, options) if should_jump_first(rules, state, move) else move
