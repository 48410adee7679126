"""Executors play the batches, in this process or in several."""

import signal
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import Protocol

from wingroot.common.errors import BadInput
from wingroot.lab.run.batches import Batch, Results, play_batch

WORKER_LOST = (
    "One of the worker processes was ended from outside, perhaps for lack of memory, so the run has stopped."
    " Try again with fewer --jobs."
)


class Executor(Protocol):
    @property
    def workers(self) -> int:
        """How many batches it plays at once."""

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[int, Results]]:
        """Each batch exactly once, in any order. It takes only a few ahead, so memory stays flat."""


class InProcess:
    workers = 1

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[int, Results]]:
        return map(play_batch, batches)


class Processes:
    def __init__(self, workers: int) -> None:
        self.workers = workers

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[int, Results]]:
        from joblib import Parallel, delayed
        from joblib.externals.loky import BrokenProcessPool

        # A run that is stopped early leaves batches unplayed, which joblib would warn of.
        warnings.filterwarnings("ignore", r"\d+ tasks ", UserWarning)
        pool = Parallel(
            self.workers, return_as="generator_unordered", batch_size=1, initializer=_ignore_ctrl_c
        )
        try:
            with _ctrl_c_blocked():
                played = pool(map(delayed(play_batch), batches))
            yield from played
        except BrokenProcessPool as error:
            raise BadInput(WORKER_LOST) from error


def _ignore_ctrl_c() -> None:
    """A terminal sends it to the workers too, but it is for the command to stop them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Processes started here inherit the blocked signal, so Ctrl-C cannot interrupt their imports."""
    if sys.platform == "win32":
        yield
        return
    # Starting the resource tracker unblocks the signal, so it is started first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def local_executor(jobs: int) -> Executor:
    return InProcess() if jobs == 1 else Processes(jobs)
