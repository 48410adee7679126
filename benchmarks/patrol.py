"""The patrol's bots on the same seeds, and whether the game plays well for the best."""

import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.games import SEED, match_of
from benchmarks.harness import Report, margin_of, use_one_core
from wingroot.engine.game import Bot
from wingroot.engine.match import Match
from wingroot.games.patrol.bots.ace import Ace
from wingroot.games.patrol.bots.veteran import Veteran
from wingroot.games.patrol.model import deck
from wingroot.games.patrol.model.actions import Action, Bomb, Cross, Land
from wingroot.games.patrol.model.events import Drew
from wingroot.games.patrol.model.state import State
from wingroot.games.patrol.rules import cards, conditions
from wingroot.games.patrol.rules.game import Patrol
from wingroot.lab.run.playing import chances

FLIGHTS = 5000
RANDOM_FLIGHTS = 100_000


class Sortie(NamedTuple):
    outcome: str
    score: int
    turns: int
    bombed: bool
    seconds: float


class Diehard(Ace):
    """The ace, forbidden to turn back."""

    def choose(self, view: State, options: Sequence[Action], chance: Random) -> int:
        safest = super().choose(view, options, chance)
        if self.presses_on(view) and isinstance(options[safest], Land | Cross):
            return Veteran.choose(self, view, options, chance)  # its own wish, however rash
        return safest

    def presses_on(self, state: State) -> bool:
        return conditions.next_zone(state) is not None


def sorties(
    match: Match,
    count: int,
    bot: Bot | None = None,
    drawn: set[tuple[int, str]] | None = None,
    game: Patrol | None = None,
) -> Iterator[Sortie]:
    """The lab's own flights, by seed. Each card's branch is added to `drawn` as it falls."""
    game, pilot = game or Patrol(match.rules), bot or match.bot(match.players[0])
    for number in range(1, count + 1):
        began, bombed = time.perf_counter(), False
        dice, chance = chances(SEED, number)
        state, _ = game.start(match.setup, dice)
        while not state.outcome:
            options = game.options(state)
            action = options[pilot.choose(state, options, chance)]
            bombed |= isinstance(action, Bomb)
            state, events = game.apply(state, action, dice)
            if drawn is not None:
                drawn.update((each.card, each.branch) for each in events if isinstance(each, Drew))
        yield Sortie(state.outcome.name, state.outcome.score, state.turn, bombed, time.perf_counter() - began)


def share(flown: Sequence[Sortie], outcome: str) -> float:
    return 100 * mean(each.outcome == outcome for each in flown)


def lead(first: Sequence[Sortie], second: Sequence[Sortie]) -> tuple[float, float]:
    """The mean lead in points on the same seeds, and half the width of its 95% interval."""
    leads = [one.score - other.score for one, other in zip(first, second, strict=True)]
    return mean(leads), margin_of(leads)


def every_branch(match: Match) -> set[tuple[int, str]]:
    return {(card, branch) for card in deck.DECK for branch in cards.branches(match.rules, card) or [""]}


def describe(report: Report, who: str, flown: Sequence[Sortie], targets: bool = False) -> None:
    def within(least: float, most: float | None = None) -> tuple[float | None, float | None]:
        return (least, most) if targets else (None, None)

    turns = mean(each.turns for each in flown if each.outcome == "completed")
    report.figure(f"{who}: score", mean(each.score for each in flown))
    report.figure(f"{who}: completed", share(flown, "completed"), "%", *within(35, 65))
    report.figure(f"{who}: aborted", share(flown, "aborted"), "%", *within(1))
    report.figure(f"{who}: lost", share(flown, "lost"), "%")
    report.figure(f"{who}: made a bombing run", 100 * mean(each.bombed for each in flown), "%", *within(50))
    report.figure(f"{who}: a completed mission", turns, "turns", *within(12, 18))


def main() -> None:
    use_one_core()
    report, match = Report(), match_of("patrol", "ace")
    ace = list(sorties(match, FLIGHTS))
    describe(report, "ace", ace, targets=True)
    report.figure("ace: a mission, mean", 1000 * mean(each.seconds for each in ace), "ms", most=200)
    report.figure("ace: a mission, slowest", 1000 * max(each.seconds for each in ace), "ms", most=200)
    for who, flown in (
        ("veteran", list(sorties(match_of("patrol", "veteran"), FLIGHTS))),
        ("ace that never turns back", list(sorties(match, FLIGHTS, Diehard(Patrol(match.rules))))),
    ):
        describe(report, who, flown)
        points, doubt = lead(ace, flown)
        report.figure(f"{who}: the ace's lead", points)
        report.figure(f"{who}: the low end of its 95% interval", points - doubt, least=0)
    for who in ("veteran", "ace"):
        flown = list(sorties(match_of("patrol", who, rules="forgiving"), FLIGHTS))
        describe(report, f"{who}, forgiving", flown)
    report.figure("ace, forgiving: aircraft lost in ten", share(flown, "lost") / 10, least=0.7, most=1.3)
    drawn: set[tuple[int, str]] = set()
    ended = sum(1 for _ in sorties(match_of("patrol", "random"), RANDOM_FLIGHTS, drawn=drawn))
    report.figure("random: flights that end without an error", ended, least=RANDOM_FLIGHTS)
    report.figure("random: branches of the cards reached", len(drawn), least=len(every_branch(match)))
    report.finish()


if __name__ == "__main__":
    main()
