"""Many games between bots, shared among processes. The tally is the same however they are shared."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from wingroot.core.errors import BadInput
from wingroot.core.game import Outcome
from wingroot.core.match import Match
from wingroot.games import open_box
from wingroot.lab.playing import play, play_recorded

BATCH = 200


class Plan(NamedTuple):
    """A match in a form that can be sent to another process."""

    game: str
    rules: bytes
    setup: bytes
    seats: tuple[str, ...]

    @classmethod
    def of(cls, match: Match) -> "Plan":
        return cls(
            match.box.name, msgspec.json.encode(match.rules), msgspec.json.encode(match.setup), match.seats
        )


@dataclass
class Results:
    """Whole numbers only, so that the order in which batches arrive cannot matter."""

    endings: Counter[Outcome] = field(default_factory=Counter)
    decisions: int = 0
    began: float = float("inf")
    ended: float = 0

    @property
    def games(self) -> int:
        return self.endings.total()

    def add(self, other: "Results") -> None:
        self.endings += other.endings
        self.decisions += other.decisions
        self.began, self.ended = min(self.began, other.began), max(self.ended, other.ended)


@lru_cache(maxsize=8)
def _ready(plan: Plan) -> Match:
    box = open_box(plan.game)
    rules: Any = msgspec.json.decode(plan.rules, type=box.rules_type)
    match = Match(box, rules, msgspec.json.decode(plan.setup, type=box.setup_type), plan.seats)
    match.warm_up(*set(plan.seats))
    return match


def _batch(plan: Plan, seed: int, numbers: range, folder: Path | None) -> Results:
    match = _ready(plan)
    results = Results(began=time.time())
    for number in numbers:
        outcome, decisions = (
            play(match, seed, number) if folder is None else _recorded(match, seed, number, folder)
        )
        results.endings[outcome] += 1
        results.decisions += decisions
    results.ended = time.time()
    return results


def _recorded(match: Match, seed: int, number: int, folder: Path) -> tuple[Outcome, int]:
    steps = play_recorded(match, seed, number)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{number}.json").write_bytes(msgspec.json.encode(match.record(steps)))
    except OSError as error:
        raise BadInput(f"Cannot write records to {folder}: {error.strerror}.") from None
    assert steps[-1].outcome is not None
    return steps[-1].outcome, len(steps) - 1


def simulate(
    match: Match,
    games: int,
    seed: int,
    jobs: int = 1,
    folder: Path | None = None,
    progress: Callable[[int], object] = lambda done: None,
) -> Results:
    """Games are numbered from 1. With `folder`, each is written there as a record."""
    plan = Plan.of(match)
    _ready(plan)  # a bad set-up is refused, and bots are compiled, once and before any worker starts
    size = max(1, min(BATCH, games // (8 * jobs)))
    work = (
        (plan, seed, range(first, min(first + size, games + 1)), folder)
        for first in range(1, games + 1, size)
    )
    batches: Iterable[Results]
    if jobs == 1:
        batches = (_batch(*each) for each in work)
    else:
        from joblib import Parallel, delayed

        batches = Parallel(jobs, return_as="generator_unordered")(delayed(_batch)(*each) for each in work)
    results = Results()
    for batch in batches:
        results.add(batch)
        progress(results.games)
    return results
