"""Whether the raid plays well between aces, and what the ace scores against the veteran."""

import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from typing import NamedTuple

from benchmarks.games import SEED, match_of, share_won
from benchmarks.harness import Report
from wingroot.games.sortie.model.events import RanDry, Shot
from wingroot.games.sortie.rules.game import Sortie
from wingroot.lab.run.playing import chances

SCENARIOS = ("pistons", "jets", "great-war", "mixed")
GAMES = 1000


class Raid(NamedTuple):
    outcome: str
    dry: float
    """The share of its aircraft that ran out of fuel."""
    fought: bool
    slowest: float


def raids(scenario: str, bots: str, count: int) -> Iterator[Raid]:
    match = match_of("sortie", bots, scenario)
    game, pilots = Sortie(match.rules), [match.bot(seat) for seat in match.seats]
    for number in range(1, count + 1):
        dice, chance = chances(SEED, number)
        (state, story), slowest = game.start(match.setup, dice), 0.0
        while not state.outcome:
            side, began = state.aircraft[state.actor].side, time.perf_counter()
            options = game.options(state)
            action = options[pilots[side].choose(game.view(state, side), options, chance)]
            slowest = max(slowest, time.perf_counter() - began)
            state, events = game.apply(state, action, dice)
            story += events
        dry = sum(isinstance(each, RanDry) for each in story) / len(state.aircraft)
        fought = any(isinstance(each, Shot) and each.target is not None for each in story)
        yield Raid(state.outcome.name, dry, fought, slowest)


def ace_score(scenario: str, count: int) -> float:
    """Against the veteran, in half of the games on each side."""
    return mean(
        share_won([each.outcome for each in raids(scenario, bots, count // 2)], side)
        for bots, side in (("ace,veteran", "first"), ("veteran,ace", "second"))
    )


def measure(scenario: str) -> tuple[list[Raid], float]:
    return list(raids(scenario, "ace,ace", GAMES)), ace_score(scenario, GAMES)


def main() -> None:
    report = Report()
    with ProcessPoolExecutor() as pool:
        for name, (flown, score) in zip(SCENARIOS, pool.map(measure, SCENARIOS), strict=True):
            for outcome, most in (("first", 65), ("second", 65), ("draw", 35)):
                share = 100 * mean(each.outcome == outcome for each in flown)
                report.figure(f"{name}: {outcome}", share, "%", most=most)
            report.figure(f"{name}: lost to fuel", 100 * mean(each.dry for each in flown), "%", most=3)
            report.figure(f"{name}: shots at aircraft", 100 * mean(each.fought for each in flown), "%", 50)
            report.figure(f"{name}: slowest move", 1000 * max(each.slowest for each in flown), "ms", most=300)
            report.figure(f"{name}: ace against veteran", score, "%", least=60)
    report.finish()


if __name__ == "__main__":
    main()
