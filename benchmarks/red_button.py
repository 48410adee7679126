"""Solo games played by the red button alone, to see whether it is ever a trap.

Each game has a part, `red_button_GAME.py`, whose `traps` judges an order by the game's rules alone, and
never by the code that picks the default. Name games on the command line to check only those.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.games import SEED, match_of
from benchmarks.harness import Report
from wingroot.engine.game import Outcome
from wingroot.engine.match import Match
from wingroot.lab.run.playing import chances

GAMES = 1000
MOST_DECISIONS = 2000

# What is wrong with giving this order in this position: a few words for each kind of trap, or nothing.
Judge = Callable[[Match, Any, Any], Iterable[str]]


class Played(NamedTuple):
    number: int
    outcome: str
    traps: frozenset[str]


def red_button(match: Match, state: Any, side: int = 0) -> Any:
    """The question's first choice that can be given."""
    question = match.presenter.ask(match.game.view(state, side))
    return next(choice.action for choice in question.choices if not choice.why_not)


def play(match: Match, judge: Judge, number: int) -> Played:
    """The button is the first side's. Any other side is played by its bot."""
    dice, chance = chances(SEED, number)
    state, _ = match.game.start(match.setup, dice)
    traps: set[str] = set()
    for _ in range(MOST_DECISIONS):
        prompt = match.game.prompt(state)
        if isinstance(prompt, Outcome):
            return Played(number, prompt.name, frozenset(traps))
        if prompt.side:
            action = match.decide(match.players[prompt.side], state, prompt.side, chance)
        else:
            action = red_button(match, state)
            traps.update(judge(match, state, action))
        state, _ = match.game.apply(state, action, dice)
    return Played(number, "unfinished", frozenset({*traps, "the game never ends"}))


def games(match: Match, judge: Judge, count: int) -> Iterator[Played]:
    return (play(match, judge, number) for number in range(1, count + 1))


def trapped(played: Iterable[Played]) -> dict[str, list[int]]:
    """The games that met each kind of trap."""
    met: dict[str, list[int]] = {}
    for game in played:
        for trap in sorted(game.traps):
            met.setdefault(trap, []).append(game.number)
    return met


def describe(report: Report, name: str, played: list[Played]) -> None:
    for outcome, count in sorted(Counter(game.outcome for game in played).items()):
        report.figure(f"{name}: {outcome}", 100 * count / len(played), "%")
    report.figure(f"{name}: games with a trap", sum(bool(game.traps) for game in played), most=0)
    for trap, numbers in trapped(played).items():
        report.figure(f"{name}: {trap} (first in game {numbers[0]})", len(numbers), "games")


def main() -> None:
    """A part may list `VARIANTS`, each the keywords of `match_of`, to be played besides the usual game."""
    report, here = Report(), Path(__file__)
    parts = sorted(path.stem.rpartition("_")[2] for path in here.parent.glob(f"{here.stem}_*.py"))
    for game in sys.argv[1:] or parts:
        part = import_module(f"benchmarks.{here.stem}_{game}")
        variants: list[dict[str, Any]] = [{}, *getattr(part, "VARIANTS", ())]
        for variant in variants:
            name = ", ".join([game, *map(str, variant.values())])
            describe(report, name, list(games(match_of(game, "veteran", **variant), part.traps, GAMES)))
    report.finish()


if __name__ == "__main__":
    main()
