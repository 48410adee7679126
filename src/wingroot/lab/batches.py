"""A batch of games: the piece of work that is sent to a process or a machine, and what comes back."""

import time
from collections import Counter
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


class Batch(NamedTuple):
    trial: int
    plans: tuple[Plan, ...]
    """Each plays the same games, on the same dice."""
    seed: int
    numbers: range
    folder: Path | None = None


@dataclass
class Results:
    """Whole numbers only, so that the order in which batches arrive cannot matter."""

    endings: Counter[tuple[Outcome, ...]] = field(default_factory=Counter)
    """How often the trial's matches, on one seed, ended so."""
    decisions: Counter[int] = field(default_factory=Counter)
    """For each of its matches."""
    began: float = float("inf")
    ended: float = 0

    @property
    def games(self) -> int:
        return self.endings.total()

    def add(self, other: "Results") -> None:
        self.endings.update(other.endings)
        self.decisions.update(other.decisions)
        self.began, self.ended = min(self.began, other.began), max(self.ended, other.ended)


@lru_cache(maxsize=8)
def ready(plan: Plan) -> Match:
    box = open_box(plan.game)
    rules: Any = msgspec.json.decode(plan.rules, type=box.rules_type)
    match = Match(box, rules, msgspec.json.decode(plan.setup, type=box.setup_type), plan.seats)
    match.warm_up(*set(plan.seats))
    return match


def play_batch(batch: Batch) -> tuple[int, Results]:
    matches = [ready(plan) for plan in batch.plans]
    results = Results(began=time.time())
    for number in batch.numbers:
        outcomes = []
        for at, match in enumerate(matches):
            if batch.folder is None:
                outcome, decisions = play(match, batch.seed, number)
            else:
                folder = batch.folder if len(matches) == 1 else batch.folder / ("changed" if at else "base")
                outcome, decisions = _recorded(match, batch.seed, number, folder)
            outcomes.append(outcome)
            results.decisions[at] += decisions
        results.endings[tuple(outcomes)] += 1
    results.ended = time.time()
    return batch.trial, results


def _recorded(match: Match, seed: int, number: int, folder: Path) -> tuple[Outcome, int]:
    steps = play_recorded(match, seed, number)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{number}.json").write_bytes(msgspec.json.encode(match.record(steps)))
    except OSError as error:
        raise BadInput(f"Cannot write records to {folder}: {error.strerror}.") from None
    assert steps[-1].outcome is not None
    return steps[-1].outcome, len(steps) - 1
