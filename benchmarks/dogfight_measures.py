"""What the dogfight's benchmark and its tests count in a run of games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import hypot
from random import Random
from statistics import mean
from typing import cast

from wingroot.common.words import ORDINALS
from wingroot.engine.game import Prompt
from wingroot.engine.match import Match
from wingroot.engine.record import AnyStep, first_step, next_step
from wingroot.games.dogfight.model.actions import Action
from wingroot.games.dogfight.model.events import BecameAce, Crashed, CriticalHit, Shot, Stalled, Withdrew
from wingroot.games.dogfight.model.state import State
from wingroot.games.dogfight.rules.game import Dogfight
from wingroot.games.dogfight.rules.menu import HEADING_INCHES
from wingroot.lab.run.playing import chances

NEAR_MISSES, BLUNDERS = 5, 0.1


class Tally:
    """Counts over whole games. A kill takes the aspect of the killer's burst."""

    def __init__(self, games: Iterable[Sequence[AnyStep]]) -> None:
        self.counts: Counter[str] = Counter()
        self.lengths: list[int] = []
        for steps in games:
            self._add(steps)

    def share(self, what: str, of: str = "games") -> float:
        """In per cent."""
        return 100 * self.counts[what] / self.counts[of]

    @property
    def rounds(self) -> float:
        return mean(self.lengths)

    @property
    def score(self) -> float:
        """The first side's, with a draw as half."""
        return self.share("first") + self.share("draw") / 2

    def _add(self, steps: Sequence[AnyStep]) -> None:
        end = steps[-1].state
        self.lengths.append(end.round)
        facts = {"games", end.outcome.name, end.ending}
        if all(each.fate == "crashed" for each in end.aircraft):
            facts.add("all killed")
        for before, step in pairwise(steps):
            shots = [event for event in step.events if isinstance(event, Shot)]
            self.counts.update(f"{shot.aspect} shots" for shot in shots)
            self.counts.update({"shots": len(shots), "rounds with a shot": int(bool(shots))})
            if shots and before.state.round <= 2:
                facts.add("early fire")
            for event in step.events:
                match event:
                    case Crashed():
                        self._add_kill(steps[0].state, event, shots)
                    case CriticalHit():
                        facts.add("critical hit")
                    case BecameAce():
                        facts.add("fifth kill")
                    case Withdrew() if _won_by_leaving(step.state, event.aircraft):
                        facts.add("home ahead")
                    case Withdrew() | Stalled():
                        self.counts["accidents"] += 1
        self.counts.update(facts)

    def _add_kill(self, start: State, crash: Crashed, shots: Sequence[Shot]) -> None:
        at_it = [shot for shot in shots if shot.target == crash.aircraft]
        shot = max((each for each in at_it if each.aircraft == crash.by), key=lambda each: each.burst.damage)
        self.counts.update(["kills", f"{shot.aspect} kills"])
        self.counts["one-burst kills"] += (
            shot.burst.damage >= shot.structure == start.aircraft[crash.aircraft].structure
        )


def _won_by_leaving(after: State, index: int) -> bool:
    """Any other withdrawal is an accident."""
    return after.outcome is not None and after.outcome.name == ORDINALS[after.aircraft[index].side]


def newcomer_game(match: Match, seed: int, number: int) -> list[AnyStep]:
    """A game in which a model of a beginner takes the first side."""
    dice, chance = chances(seed, number)
    steps = [first_step(match.game, match.setup, dice)]
    while isinstance(prompt := match.game.prompt(state := steps[-1].state), Prompt):
        side = prompt.side
        action = (
            match.decide(match.players[side], state, side, chance)
            if side
            else _newcomer(match, state, chance)
        )
        steps.append(next_step(match.game, state, action, dice))
    return steps


def _newcomer(match: Match, state: State, chance: Random) -> Action:
    """He always fires. His move is mostly one of the five that end most like the veteran's."""
    game = cast(Dogfight, match.game)
    options = game.options(state)
    if state.aiming:
        return options[1]
    if chance.random() < BLUNDERS:
        return options[match.bot("random").choose(state, options, chance)]
    ends = game.menu(game.handling(state, state.mover)).ends
    meant = ends[match.bot("veteran").choose(state, options, chance)]

    def unlikeness(at: int) -> float:
        ahead, right, cos, sin = (one - other for one, other in zip(ends[at], meant, strict=True))
        return hypot(ahead, right, HEADING_INCHES * cos, HEADING_INCHES * sin)

    return options[chance.choice(sorted(range(len(options)), key=unlikeness)[:NEAR_MISSES])]
