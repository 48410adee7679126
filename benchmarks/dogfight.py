"""The dogfight's bots against each other, and whether the game plays well between the best.

`python -m benchmarks.dogfight GAMES SEED` changes the size of each run, and its dice.
"""

import sys
import time
from collections.abc import Callable, Sequence
from functools import partial

from benchmarks.dogfight_measures import Tally, newcomer_game
from benchmarks.games import SEED, match_of
from benchmarks.harness import Report
from wingroot.lab.run.playing import play, play_recorded

GAMES = 1000
PRESET = "tailchase"
BALANCED = ("balloon", "patrols", "rescue", "fifth_kill", "bounce")
SIDES = ("first", "second")


class Trial:
    def __init__(self, report: Report, games: int, seed: int) -> None:
        self.report = report
        self.numbers = range(1, games + 1)
        self.seed = seed

    def run(
        self, scenario: str, rules: str | None = None, bots: str = "ace", aircraft: Sequence[str] = ()
    ) -> tuple[Tally, Callable[..., None]]:
        """The tally of a run that has had its accidents reported, and a way to report more of it."""
        match = match_of("dogfight", bots, scenario, aircraft, rules)
        tally = Tally(play_recorded(match, self.seed, number) for number in self.numbers)
        title = ", ".join(filter(None, (scenario, rules, bots.replace(",", " v "), *aircraft[:1])))

        def figure(what: str, value: float, unit: str = "%", **limits: float | None) -> None:
            self.report.figure(f"{title}: {what}", value, unit, **limits)

        figure("lost by accident", tally.counts["accidents"], "", most=0)
        return tally, figure

    def wins(self, tally: Tally, figure: Callable[..., None], least: float | None) -> None:
        for side in SIDES:
            figure(f"the {side} side wins", tally.share(side), least=least)


def ladder(trial: Trial) -> None:
    for bots, least in (("veteran,random", 95), ("ace,veteran", 65)):
        for key in match_of("dogfight", bots).rules.aircraft:
            tally, figure = trial.run("duel", None, bots, (key, key))
            figure("score", tally.score, least=least)
    tally, figure = trial.run("duel", PRESET, "ace,veteran", ("camel", "camel"))
    figure("score", tally.score, least=85)


def printed_duel(trial: Trial) -> None:
    tally, figure = trial.run("duel")
    _describe_duel(tally, lambda what, value, unit="%", **_: figure(what, value, unit))
    figure("a gun fires by round 2", tally.share("early fire"), least=90)
    figure("rounds a game", tally.rounds, "", least=3, most=12)
    figure("reach the round limit", tally.share("round limit"), most=5)
    trial.wins(tally, figure, None)


def tail_chase_duel(trial: Trial) -> None:
    tally, figure = trial.run("duel", PRESET)
    _describe_duel(tally, figure)
    figure("a gun fires by round 2", tally.share("early fire"), least=90)
    figure("games with a critical hit", tally.share("critical hit"), least=55)
    figure("rounds a game", tally.rounds, "", least=6, most=13)
    figure("reach the round limit", tally.share("round limit"), most=15)
    trial.wins(tally, figure, 25)


def _describe_duel(tally: Tally, figure: Callable[..., None]) -> None:
    """With the tail chase's targets."""
    figure("shots head-on", tally.share("head-on shots", "shots"), most=70)
    figure("shots from the tail", tally.share("tail shots", "shots"), least=20)
    figure("kills from the tail", tally.share("tail kills", "kills"), least=55)
    figure("kills head-on", tally.share("head-on kills", "kills"), most=25)
    figure("games that kill both", tally.share("all killed"), most=5)
    figure("kills of the undamaged by one burst", tally.share("one-burst kills", "kills"), most=12)
    figure("rounds with a shot", tally.share("rounds with a shot") / 100, "", least=4)


def missions(trial: Trial) -> None:
    for rules in (None, PRESET):
        tally, figure = trial.run("melee", rules)
        figure("kills from the tail", tally.share("tail kills", "kills"), least=55 if rules else None)
        trial.wins(tally, figure, None)
        for scenario in ("recon", "bombing"):
            trial.wins(*trial.run(scenario, rules), 30)


def scenarios(trial: Trial) -> None:
    for scenario in ("first_flight", *BALANCED):
        tally, figure = trial.run(scenario)
        figure("a gun fires by round 2", tally.share("early fire"), least=90)
        trial.wins(tally, figure, 30 if scenario in BALANCED else None)
        if scenario == "fifth_kill":
            figure("the fifth kill comes", tally.share("fifth kill"), least=10)
            figure("he goes home ahead", tally.share("home ahead"))
    tally, figure = trial.run("fifth_kill", bots="ace,veteran")
    figure("the fifth kill comes", tally.share("fifth kill"))


def newcomer(trial: Trial) -> None:
    match = match_of("dogfight", "veteran", "first_flight")
    tally = Tally(map(partial(newcomer_game, match, trial.seed), trial.numbers))
    trial.report.figure("first_flight, a newcomer: wins", tally.share("first"), "%", least=65, most=85)
    trial.report.figure("first_flight, a newcomer: rounds a game", tally.rounds, least=2, most=4)


def accidents(trial: Trial) -> None:
    """The tail chase is where an edge is hardest to keep clear of. These runs are a tenth of the size."""
    trial = Trial(trial.report, max(1, len(trial.numbers) // 10), trial.seed)
    rules = match_of("dogfight", "random").rules
    for bot in ("random", "veteran", "ace"):
        for scenario in rules.scenarios:
            trial.run(scenario, PRESET, bot)
        for key in rules.aircraft:
            trial.run("melee", PRESET, f"{bot},ace", (key, "dr1"))


def speed(trial: Trial) -> None:
    """By this process's CPU time, once the search is compiled."""
    match = match_of("dogfight", "ace", "duel", rules=PRESET)
    began = time.process_time()
    for number in trial.numbers:
        play(match, trial.seed, number)
    rate = len(trial.numbers) / (time.process_time() - began)
    trial.report.figure("duel, tailchase, ace: games", rate, "a sec", least=100)


PARTS = (ladder, printed_duel, tail_chase_duel, missions, scenarios, newcomer, accidents, speed)


def main(games: int = GAMES, seed: int = SEED) -> None:
    report = Report()
    for part in PARTS:
        part(Trial(report, games, seed))
    report.finish()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
