"""A batch of games: the piece of work that is sent to a process or a machine, and what comes back."""

import gc
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from wingroot.campaigns.registry import load_game
from wingroot.common.errors import BadInput
from wingroot.common.files import write_file
from wingroot.engine.game import Outcome
from wingroot.engine.match import Match
from wingroot.lab.run.playing import play, play_recorded
from wingroot.lab.run.user_bots import UserBot, with_bots

# New objects between one search for reference cycles and the next. Python's own figure is under a thousand.
OBJECTS_BETWEEN_COLLECTIONS = 100_000


class Plan(NamedTuple):
    """A match in a form that can be sent to another process."""

    game: str
    rules: bytes
    setup: bytes
    seats: tuple[str, ...]
    own_bots: tuple[UserBot, ...] = ()
    """From the game's definition. A seat's name alone, which may come from anywhere, never loads code."""

    @classmethod
    def of(cls, match: Match) -> "Plan":
        rules, setup = msgspec.json.encode(match.rules), msgspec.json.encode(match.setup)
        own = tuple(bot for bot in match.definition.bots.values() if isinstance(bot, UserBot))
        return cls(match.definition.name, rules, setup, match.players, own)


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
    """How many seeds gave each combination of outcomes, with one outcome for each of the trial's matches."""
    decisions: Counter[int] = field(default_factory=Counter)
    """The number of decisions made, by the index of the match."""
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
def load_match(plan: Plan) -> Match:
    definition = with_bots(load_game(plan.game), plan.own_bots)
    rules: Any = msgspec.json.decode(plan.rules, type=definition.rules_type)
    match = Match(definition, rules, msgspec.json.decode(plan.setup, type=definition.setup_type), plan.seats)
    # A user's bot is not asked to choose out of its turn.
    match.warm_up(*set(plan.seats) - {bot.name for bot in plan.own_bots})
    return match


def play_batch(batch: Batch) -> tuple[int, Results]:
    keep = None if batch.folder is None else partial(write_record, batch.folder)
    return batch.trial, play_games(batch, keep)


@contextmanager
def rare_garbage_collection() -> Iterator[None]:
    """Games leave no cycles behind, but their growing caches would set off search after search for them."""
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@rare_garbage_collection()
def play_games(batch: Batch, keep: Callable[[str, bytes], None] | None) -> Results:
    """`keep` is given each game's record, with its file's name."""
    matches = [load_match(plan) for plan in batch.plans]
    results = Results(began=time.time())
    endings, decided = [], [0] * len(matches)
    for number in batch.numbers:
        outcomes = []
        for at, match in enumerate(matches):
            if keep is None:
                outcome, decisions = play(match, batch.seed, number)
            else:
                steps = play_recorded(match, batch.seed, number)
                assert steps[-1].outcome is not None
                outcome, decisions = steps[-1].outcome, len(steps) - 1
                folder = "" if len(matches) == 1 else "changed/" if at else "base/"
                keep(f"{folder}{number}.json", msgspec.json.encode(match.record(steps)))
            outcomes.append(outcome)
            decided[at] += decisions
        endings.append(tuple(outcomes))
    results.endings.update(endings)
    results.decisions.update(dict(enumerate(decided)))
    results.ended = time.time()
    return results


def write_record(folder: Path, name: str, record: bytes) -> None:
    path = folder / name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write records to {path.parent}: {error.strerror}.") from None
    write_file(path, record)
