"""The trench game's bots on the same seeds, and whether the game plays well for the best."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.games import SEED, match_of
from benchmarks.harness import Report, use_one_core
from wingroot.engine.match import Match
from wingroot.games.trench.bots.ace import Ace
from wingroot.games.trench.model.actions import Attack
from wingroot.games.trench.rules.condition import most_dice
from wingroot.games.trench.rules.game import Trench
from wingroot.lab.run.playing import chances, play

RAIDS = 5000
RANDOM_RAIDS = 100_000


class Raid(NamedTuple):
    outcome: str
    score: int
    seconds: float


def raids(match: Match, count: int) -> Iterator[Raid]:
    for number in range(1, count + 1):
        began = time.perf_counter()
        outcome, _ = play(match, SEED, number)
        yield Raid(outcome.name, outcome.score, time.perf_counter() - began)


def watched(match: Match, count: int, choices: Counter[str]) -> Iterator[Raid]:
    """The ace's raids. Its answers to the two dilemmas are counted in `choices`, off the clock."""
    game = Trench(match.rules)
    ace = Ace(game)
    for number in range(1, count + 1):
        dice, chance = chances(SEED, number)
        state, _ = game.start(match.setup, dice)
        seconds, attacked = 0.0, False
        while not state.outcome:
            began = time.perf_counter()
            options = game.options(state)
            action = options[ace.choose(state, options, chance)]
            after, _ = game.apply(state, action, dice)
            seconds += time.perf_counter() - began
            if isinstance(action, Attack):
                if (most := most_dice(state.flier.condition, action.weapon)) > 1:
                    choices["one" if action.count == 1 else "all" if action.count == most else "some"] += 1
            elif attacked and not state.crossed:
                choices[ace.course(state).why] += 1
            state, attacked = after, isinstance(action, Attack)
        yield Raid(state.outcome.name, state.outcome.score, seconds)


def describe(report: Report, who: str, flown: Sequence[Raid], targets: dict[str, tuple[int, int]]) -> None:
    report.figure(f"{who}: score", mean(each.score for each in flown))
    for outcome in ("success", "returned", "lost"):
        share = 100 * mean(each.outcome == outcome for each in flown)
        report.figure(f"{who}: {outcome}", share, "%", *targets.get(outcome, (None, None)))


def compare_bots(report: Report, count: int) -> None:
    choices: Counter[str] = Counter()
    ace = list(watched(match_of("trench", "ace"), count, choices))
    describe(report, "ace", ace, {"success": (45, 70), "lost": (15, 30)})
    for what, key, among in (
        ("one die, given the choice", "one", ("one", "some", "all")),
        ("all the dice, given the choice", "all", ("one", "some", "all")),
        ("another pass, given the choice", "attack", ("attack", "risk")),
        ("home, given the choice", "risk", ("attack", "risk")),
    ):
        report.figure(f"ace: {what}", 100 * choices[key] / sum(choices[each] for each in among), "%", least=5)
    report.figure("ace: a game, mean", 1000 * mean(each.seconds for each in ace), "ms", most=200)
    report.figure("ace: a game, slowest", 1000 * max(each.seconds for each in ace), "ms", most=200)
    veteran = list(raids(match_of("trench", "veteran"), count))
    describe(report, "veteran", veteran, {})
    leads = [one.score - other.score for one, other in zip(ace, veteran, strict=True)]
    report.figure("the ace's lead", mean(leads))
    report.figure("the low end of its 95% interval", mean(leads) - 1.96 * stdev(leads) / sqrt(count), least=0)


def main() -> None:
    use_one_core()
    report = Report()
    compare_bots(report, RAIDS)
    # Most in the lone Camel, and the rest in the other scenarios, whose games are longer.
    shares = {"lone": 85, "pair": 5, "harry-tate": 5, "flight": 5}
    ended = sum(
        1
        for scenario, share in shares.items()
        for _ in raids(match_of("trench", "random", scenario), RANDOM_RAIDS * share // 100)
    )
    report.figure("random: games that end without an error", ended, least=RANDOM_RAIDS)
    report.finish()


if __name__ == "__main__":
    main()
