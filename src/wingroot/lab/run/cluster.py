"""A crew on many machines, through a Dask scheduler."""

import logging
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from threading import Lock
from typing import Any, Self

from wingroot.common.errors import BadInput
from wingroot.common.extras import how_to_install
from wingroot.common.words import quoted
from wingroot.lab.run.batches import Batch, Results, play_games, write_record

# Seconds to wait for the scheduler, and then for a worker.
PATIENCE = 5
# Seconds that a run waits for a worker to come back, once it has lost them all.
GRACE = 10
AHEAD = 3

Played = tuple[Results, dict[str, bytes]]

# A worker's threads share one process's bots, which keep scratch work between calls.
_one_at_a_time = Lock()


@cache
def edition() -> str:
    """Two clones may have one version number and different rules, so the games' code counts too."""
    package, digest = Path(__file__).parents[2], sha256()
    for path in sorted([*package.glob("core/*.py"), *package.glob("games/**/*.py")], key=Path.as_posix):
        digest.update(path.read_text(encoding="utf-8").encode())
    return f"{version('wingroot')} ({digest.hexdigest()[:8]})"


def _same_edition(who: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise BadInput(
            f"{who} has Wingroot {theirs}, but this machine has {ours}. Install the same version on"
            " every machine, and start the workers again."
        )


def _play_there(batch: Batch, recording: bool, callers_edition: str) -> Played:
    _same_edition("A worker that joined the cluster", edition(), callers_edition)
    records: dict[str, bytes] = {}
    with _one_at_a_time:
        return play_games(batch, records.__setitem__ if recording else None), records


class Cluster:
    """Use it in a `with`. Dask plays a lost worker's batches again on another."""

    hands = 0

    def __init__(self, address: str) -> None:
        self.address = address.strip()
        self._name = f"cluster at {quoted(self.address)}"

    def __enter__(self) -> Self:
        try:
            import distributed
        except ImportError:
            raise BadInput(f"A cluster needs Dask. {how_to_install('cluster')}") from None
        if not self.address:  # Dask would start a cluster of its own
            raise BadInput("Give the address that `dask scheduler` shows, such as tcp://127.0.0.1:8786.")
        # Dask logs a traceback for each mishap that is put into a sentence here.
        for log in ("distributed", "distributed.client", "tornado.application"):
            logging.getLogger(log).setLevel(logging.CRITICAL)
        dask: Any = distributed
        try:
            self._client = dask.Client(self.address, timeout=PATIENCE, set_as_default=False)
        except Exception as error:  # whatever answers at a wrong address may say anything
            raise BadInput(
                f"The {self._name} cannot be reached ({str(error).rstrip('.') or 'no answer'}). Give the"
                " address that `dask scheduler` shows, such as tcp://127.0.0.1:8786."
            ) from None
        try:
            self.hands = self._muster()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self._client.close()

    def _muster(self) -> int:
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise BadInput(
                f"The {self._name} has no workers. Start some with: dask worker {self.address}"
            ) from None
        who = "A worker"
        try:
            editions = self._client.run(edition, callback_timeout=PATIENCE)
            who = "The scheduler"
            self._client.run_on_scheduler(edition)
        except OSError:
            raise BadInput(f"{who} of the {self._name} does not answer.") from None
        except Exception as error:  # Dask passes on a worker's ImportError as a plain Exception
            raise BadInput(
                f"{who} of the {self._name} lacks Wingroot, or has another version: {error}. Install the"
                " same version on every machine."
            ) from None
        for worker, theirs in editions.items():
            _same_edition(f"The worker at {worker}", theirs, edition())
        return max(1, len(editions))

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[int, Results]]:
        from distributed import KilledWorker

        executor, waiting = self._client.get_executor(pure=False), iter(batches)
        out: dict[Future[Played], Batch] = {}
        try:
            while True:
                for batch in islice(waiting, AHEAD * self.hands - len(out)):
                    sent = batch._replace(folder=None)
                    out[executor.submit(_play_there, sent, batch.folder is not None, edition())] = batch
                if not out:
                    return
                for future in self._finished(out):
                    batch, (results, records) = out.pop(future), future.result()
                    for name, record in records.items():
                        assert batch.folder is not None
                        write_record(batch.folder, name, record)
                    yield batch.trial, results
        except KilledWorker:
            raise BadInput(f"Workers of the {self._name} keep dying. Their logs may say why.") from None
        except (OSError, CancelledError):
            raise BadInput(f"The {self._name} stopped answering in mid-run.") from None

    def _finished(self, futures: Iterable[Future[Played]]) -> set[Future[Played]]:
        """Dask itself would wait for ever for workers to come back."""
        manned = time.monotonic()
        while not (done := wait(futures, 1, FIRST_COMPLETED).done):
            if self._client.status != "running":
                raise ConnectionError
            if self._client.nthreads():
                manned = time.monotonic()
            elif time.monotonic() - manned > GRACE:
                raise BadInput(f"The {self._name} lost all its workers in mid-run.")
        return done
