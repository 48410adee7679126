"""Whether the lab's 95% intervals hold the exact answer 95 times in 100."""

from collections.abc import Sequence
from random import Random

from benchmarks.harness import Report
from wingroot.campaigns.registry import load_game
from wingroot.engine.dice import Dice
from wingroot.engine.match import Match, choose_setup
from wingroot.engine.odds import chance_of
from wingroot.games.patrol.model.actions import Scrub
from wingroot.lab.analysis.compare import compare
from wingroot.lab.run.trials import run_trial
from wingroot.lab.run.user_bots import with_own_bots
from wingroot.settings.load import load_rules

RUNS, GAMES = 200, 150
# Three standard errors of a 95% share of 200 runs.
LEAST, MOST = 90.4, 99.6
BOT = "benchmarks.intervals:Scrubber"


class Scrubber:
    """Scrubs whenever the weather allows, so the chance of a scrub is the briefing's alone."""

    def choose(self, view: object, options: Sequence[object], chance: Random) -> int:
        return options.index(Scrub()) if Scrub() in options else chance.randrange(len(options))


def patrol(delays: list[int]) -> Match:
    definition = with_own_bots(load_game("patrol"), [BOT])
    # A thirsty engine keeps the flights short.
    rules = load_rules(definition, None, [f"weather.delays={delays}", "flight.burn=50"])
    return Match(definition, rules, choose_setup(definition, rules), (BOT,))


def exact(match: Match) -> float:
    def scrubbed(dice: Dice) -> bool:
        state, _ = match.game.start(match.setup, dice)
        return Scrub() in match.game.options(state)

    return float(chance_of(scrubbed))


def main() -> None:
    report, matches = Report(), [patrol([2, 12]), patrol([2, 6, 7])]
    was, now = map(exact, matches)
    runs = [compare(run_trial(matches, GAMES, seed), ["scrubbed"], seed) for seed in range(RUNS)]
    for what, truth, intervals in (
        ("simulate, a rare outcome", was, [run.base.outcomes["scrubbed"] for run in runs]),
        ("simulate, a common outcome", now, [run.changed.outcomes["scrubbed"] for run in runs]),
        ("compare, their difference", now - was, [run.difference["scrubbed"] for run in runs]),
    ):
        covered = sum(each.low <= truth <= each.high for each in intervals)
        report.figure(f"{what}: intervals that hold {truth:.4f}", 100 * covered / RUNS, "%", LEAST, MOST)
    report.finish()


if __name__ == "__main__":
    main()
