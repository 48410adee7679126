"""The trench game's bots and fixed plans on the same seeds, and whether the game plays well for the best."""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.games import SEED, match_of
from benchmarks.harness import Report, margin_of, use_one_core
from benchmarks.red_button import red_button
from benchmarks.trench_plans import PLANS
from wingroot.engine.match import Match
from wingroot.games.trench.bots.ace import Ace
from wingroot.games.trench.bots.steering import Steering
from wingroot.games.trench.bots.veteran import Veteran
from wingroot.games.trench.model.actions import Action
from wingroot.games.trench.model.state import State
from wingroot.games.trench.rules.game import Trench
from wingroot.lab.run.playing import chances, play

PLAYS_WELL = {"success": (30, 60), "lost": (15, 40)}
# Of the random games, in per cent. The flights' games are longer.
SHARES = {"lone": 85, "pair": 5, "harry-tate": 5, "flight": 5}


class Raid(NamedTuple):
    outcome: str
    score: int
    seconds: float


class RedButton:
    """Takes whatever the table suggests."""

    def __init__(self, match: Match, game: Trench) -> None:
        self.match = match

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        return options.index(red_button(self.match, view))


def raids(
    match: Match,
    maker: Callable[[Trench], Ace | Veteran | RedButton],
    count: int,
    moves: Counter[str] | None = None,
) -> Iterator[Raid]:
    """The ace's moves are sorted into `moves`, off the clock."""
    game = Trench(match.rules)
    bot = maker(game)
    for number in range(1, count + 1):
        dice, chance = chances(SEED, number)
        state, _ = game.start(match.setup, dice)
        seconds = 0.0
        while not state.outcome:
            if moves is not None and isinstance(bot, Ace) and not state.aiming:
                sort_move(bot, state, moves)
            began = time.process_time()
            options = game.options(state)
            state, _ = game.apply(state, options[bot.choose(state, options, chance)], dice)
            seconds += time.process_time() - began
        yield Raid(state.outcome.name, state.outcome.score, seconds)


def sort_move(ace: Ace, state: State, moves: Counter[str]) -> None:
    """Compares his move with the quickest to where he is going. Of several as quick, that is the plainest."""
    course, steering = ace.course(state), Steering(ace.game, state)
    if not steering.safe.any():
        return
    far = steering.home
    if course.why == "attack":
        far = steering.moves_to(course.target)
        far[steering.attacks.get(course.target, [])] = 0
    quickest = min(steering.safe.nonzero()[0], key=lambda option: far[option])
    moves.update(all=1, differ=int(course.option != quickest), slower=int(far[course.option] > far[quickest]))


def describe(report: Report, who: str, flown: Sequence[Raid], targets: dict[str, tuple[int, int]]) -> None:
    report.figure(f"{who}: score", mean(each.score for each in flown))
    for outcome in ("success", "returned", "lost"):
        share = 100 * mean(each.outcome == outcome for each in flown)
        report.figure(f"{who}: {outcome}", share, "%", *targets.get(outcome, (None, None)))


def cost(report: Report, who: str, best: Sequence[Raid], flown: Sequence[Raid], least: float) -> None:
    leads = [one.score - other.score for one, other in zip(best, flown, strict=True)]
    report.figure(f"{who}: costs (± {margin_of(leads):.2f})", mean(leads), least=least)


def lone_camel(report: Report, count: int) -> None:
    match, moves = match_of("trench", "ace"), Counter[str]()
    ace = list(raids(match, Ace, count, moves))
    describe(report, "ace", ace, PLAYS_WELL)
    report.figure(
        "ace: moves that differ from the quickest", 100 * moves["differ"] / moves["all"], "%", least=50
    )
    report.figure("ace: moves that are slower than it", 100 * moves["slower"] / moves["all"], "%")
    report.figure("ace: a game, mean", 1000 * mean(each.seconds for each in ace), "ms", most=200)
    veteran = list(raids(match, Veteran, count))
    describe(report, "veteran", veteran, {})
    cost(report, "veteran", ace, veteran, 0)
    for name, (plan, least) in PLANS.items():
        cost(report, name, ace, list(raids(match, plan, count)), least)


def flights(report: Report, count: int) -> None:
    for name, match in (
        ("pair", match_of("trench", "ace", "pair")),
        ("three", match_of("trench", "ace", aircraft=("camel", "camel", "se5a"))),
        ("flight", match_of("trench", "ace", "flight")),
    ):
        ace = list(raids(match, Ace, count))
        describe(report, f"{name}, ace", ace, PLAYS_WELL)
        plan, least = PLANS["fly the quickest way"]
        cost(report, f"{name}, fly the quickest way", ace, list(raids(match, plan, count)), least)


def button(report: Report, count: int) -> None:
    for scenario in ("lone", "harry-tate", "pair"):
        match = match_of("trench", "ace", scenario)
        pressed = list(raids(match, partial(RedButton, match), count))
        describe(report, f"{scenario}, red button", pressed, {})
        ace = list(raids(match, Ace, count))
        describe(report, f"{scenario}, ace", ace, {})
        cost(report, f"{scenario}, red button", ace, pressed, 0)


def random_games(report: Report, count: int) -> None:
    ended = 0
    for scenario, share in SHARES.items():
        match = match_of("trench", "random", scenario)
        for number in range(count * share // 100):
            play(match, SEED, number + 1)
            ended += 1
    report.figure("random: games that end without an error", ended, least=count)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lone", type=int, default=1000, help="games for each bot and plan in a lone Camel")
    parser.add_argument("--flights", type=int, default=300, help="games for each size of flight")
    parser.add_argument("--button", type=int, default=600, help="games for the red button against the ace")
    parser.add_argument("--random", type=int, default=100_000, help="random games, in hundreds or more")
    counts = parser.parse_args()
    use_one_core()
    report = Report()
    for measure, count in (
        (lone_camel, counts.lone),
        (flights, counts.flights),
        (button, counts.button),
        (random_games, counts.random),
    ):
        if count:
            measure(report, count)
    report.finish()


if __name__ == "__main__":
    main()
