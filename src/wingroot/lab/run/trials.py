"""Running trials. A trial is one match, or several that are played on the same seeds so as to be compared."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from wingroot.engine.match import Match
from wingroot.lab.run.batches import Batch, Plan, Results, load_match
from wingroot.lab.run.executors import Executor, InProcess

# Small enough that results keep coming, and that Ctrl-C loses little.
MOST_IN_A_BATCH = 200


def run_trials(
    trials: Sequence[Sequence[Match]],
    games: int | Sequence[int],
    seed: int,
    executor: Executor | None = None,
    folder: Path | Sequence[Path] | None = None,
    most: int = MOST_IN_A_BATCH,
) -> Iterator[list[Results]]:
    """Every trial's results so far, after each batch. They are the same objects each time.

    Games count from 1, and game i's dice depend on `seed` and i alone. With `folder`, each is recorded.
    `games` and `folder` are one for all the trials, or one for each.
    """
    executor = executor or InProcess()
    plans = [tuple(map(Plan.of, matches)) for matches in trials]
    for plan in plans[0]:
        load_match(plan)  # a bad set-up is refused, and bots are compiled, once and before any worker starts
    counts = games if isinstance(games, Sequence) else [games] * len(trials)
    folders = folder if isinstance(folder, Sequence) else [folder] * len(trials)
    size = max(1, min(most, sum(counts) // (16 * executor.workers)))
    batches = (
        Batch(trial, each, seed, numbers, folders[trial])
        for trial, each in enumerate(plans)
        for numbers in _batch_ranges(counts[trial], size if trial else 1, size)
    )
    results = [Results() for _ in trials]
    for trial, batch in executor.play(batches):
        results[trial].add(batch)
        yield results


def _batch_ranges(games: int, size: int, most: int) -> Iterator[range]:
    """A run starts with small batches, so that even slow bots soon have something to show."""
    first = 1
    while first <= games:
        yield range(first, min(first + size, games + 1))
        first, size = first + size, min(most, size + 1 + size // 2)


def run_trial(
    matches: Sequence[Match],
    games: int,
    seed: int,
    executor: Executor | None = None,
    folder: Path | None = None,
) -> Results:
    for so_far in run_trials([matches], games, seed, executor, folder):
        results = so_far[0]
    return results
