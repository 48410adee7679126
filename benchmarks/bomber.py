"""The bomber's bots on the same seeds, and whether the raid plays well for the best."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple

from benchmarks.games import SEED, match_of
from benchmarks.harness import Report, use_one_core
from wingroot.engine.game import Bot
from wingroot.engine.match import Match
from wingroot.gamekit.hexes.flight import Flew
from wingroot.games.bomber.model.condition import SECTIONS
from wingroot.games.bomber.model.events import Bombed, Hit, Persisted
from wingroot.games.bomber.rules.damage import hits
from wingroot.games.bomber.rules.game import Bomber
from wingroot.games.bomber.rules.scoring import OUTCOMES
from wingroot.games.bomber.ui import commands
from wingroot.lab.run.playing import chances

RAIDS = 5000
RANDOM_RAIDS = 100_000
# B6, B14 and B16 are reached by way of other results.
FIRES = {"cabin fire": "B6", "engine fire": "B14", "tank fire": "B16"}


class Raid(NamedTuple):
    outcome: str
    score: int
    bombed_from: int
    """The level, or 0."""
    results: frozenset[str]
    seconds: float


def raids(match: Match, count: int, bot: Bot | None = None) -> Iterator[Raid]:
    """The lab's own raids, by seed."""
    game, pilot = Bomber(match.rules), bot or match.bot(match.seats[0])
    for number in range(1, count + 1):
        began, level, bombed_from, results = time.perf_counter(), 0, 0, set()
        dice, chance = chances(SEED, number)
        state, _ = game.start(match.setup, dice)
        while not state.outcome:
            options = game.options(state)
            state, events = game.apply(state, options[pilot.choose(state, options, chance)], dice)
            for event in events:
                if isinstance(event, Hit | Persisted):
                    results |= {event.rule, *(FIRES.get(link.came, "B1") for link in event.chain)}
                elif isinstance(event, Flew):
                    level = event.end.level
                elif isinstance(event, Bombed):
                    bombed_from = level
        seconds = time.perf_counter() - began
        yield Raid(state.outcome.name, state.outcome.score, bombed_from, frozenset(results - {"B1"}), seconds)


def describe(report: Report, who: str, flown: Sequence[Raid], targets: dict[str, tuple[int, int]]) -> None:
    report.figure(f"{who}: score", mean(each.score for each in flown))
    for outcome in OUTCOMES:
        share = 100 * mean(each.outcome == outcome for each in flown)
        report.figure(f"{who}: {outcome}", share, "%", *targets.get(outcome, (None, None)))


def slowest_odds(match: Match) -> float:
    asked = [{"section": each} for each in SECTIONS] + [
        {"result": each} for each in hits.RULE_OF if each != "none"
    ]
    times = []
    for each in asked:
        for flight in commands.FLIGHTS:
            began = time.perf_counter()
            commands.hit_odds(match.rules, commands.Asked(**each, flight=flight))
            times.append(time.perf_counter() - began)
    return max(times)


def main() -> None:
    use_one_core()
    report, match = Report(), match_of("bomber", "ace")
    ace, veteran = list(raids(match, RAIDS)), list(raids(match_of("bomber", "veteran"), RAIDS))
    describe(report, "ace", ace, {"success": (35, 60), "lost": (15, 35)})
    describe(report, "veteran", veteran, {})
    leads = [one.score - other.score for one, other in zip(ace, veteran, strict=True)]
    report.figure("the ace's lead", mean(leads))
    report.figure("the low end of its 95% interval", mean(leads) - 1.96 * stdev(leads) / sqrt(RAIDS), least=0)
    report.figure("ace: a raid, mean", 1000 * mean(each.seconds for each in ace), "ms", most=200)
    report.figure("ace: a raid, slowest", 1000 * max(each.seconds for each in ace), "ms")
    bands = Counter((each.bombed_from + 1) // 2 for each in ace if each.bombed_from)
    for band in (1, 2, 3):
        share = 100 * bands[band] / bands.total()
        report.figure(f"ace: runs at levels {2 * band - 1}-{2 * band}", share, "%", most=90)
    met = frozenset().union(*(each.results for each in (*ace, *veteran)))
    report.figure("rules of B2 to B17 met in those raids", len(met), least=16)
    report.figure("odds of a hit, slowest", 1000 * slowest_odds(match), "ms", most=2000)
    ended = sum(1 for _ in raids(match_of("bomber", "random"), RANDOM_RAIDS))
    report.figure("random: raids that end without an error", ended, least=RANDOM_RAIDS)
    report.finish()


if __name__ == "__main__":
    main()
