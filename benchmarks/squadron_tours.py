"""Whole tours between the sensible squadron and a rival, shared among processes."""

from functools import cache
from typing import NamedTuple

from joblib import Parallel, delayed

from benchmarks.games import match_of
from benchmarks.squadron_plans import PLANS
from wingroot.campaigns.squadron.bots.commander import Veteran
from wingroot.campaigns.squadron.model.settings import Rules
from wingroot.campaigns.squadron.model.setup import Setup
from wingroot.campaigns.squadron.model.state import State
from wingroot.campaigns.squadron.rules.flying import FLIERS
from wingroot.campaigns.squadron.rules.game import Squadron
from wingroot.engine.game import Prompt
from wingroot.lab.run.batches import rare_garbage_collection
from wingroot.lab.run.playing import chances

BATCH = 25


class Run(NamedTuple):
    seed: int
    jobs: int
    sets: tuple[str, ...]


@cache
def rules_of(sets: tuple[str, ...]) -> Rules:
    rules: Rules = match_of("squadron", "random", sets=sets).rules
    return rules


@cache
def contest(rival: str, sets: tuple[str, ...]) -> tuple[Squadron, Veteran, Veteran]:
    plan = PLANS.get(rival)
    game = Squadron(rules_of(sets), {"veteran": FLIERS["veteran"], **({rival: plan.flier} if plan else {})})
    other = (plan.commander if plan else Veteran)(game)
    other.pilots = rival if plan else other.pilots
    return game, Veteran(game), other


@rare_garbage_collection()
def play_tours(run: Run, rival: str, numbers: range) -> list[State]:
    """The sensible squadron is British in the even tours."""
    game, sensible, other = contest(rival, run.sets)
    ends = []
    for number in numbers:
        dice, chance = chances(run.seed, number)
        state, _ = game.start(Setup(), dice)
        while isinstance(prompt := game.prompt(state), Prompt):
            options, bot = game.options(state), sensible if prompt.side == number % 2 else other
            state, _ = game.apply(state, options[bot.choose(state, options, chance)], dice)
        ends.append(state)
    return ends


def tours(run: Run, rival: str, count: int) -> list[State]:
    batches = (range(first, min(first + BATCH, count)) for first in range(0, count, BATCH))
    played = Parallel(run.jobs)(delayed(play_tours)(run, rival, numbers) for numbers in batches)
    return [end for batch in played for end in batch]
