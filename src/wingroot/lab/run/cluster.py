"""An executor that plays batches on many machines, through a Dask scheduler."""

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
CONNECT_SECONDS = 5
# Seconds that a run waits for a worker to come back, once it has lost them all.
RECONNECT_SECONDS = 10
# Batches sent ahead, so that no worker waits for its next.
BATCHES_PER_WORKER = 3
# The folders whose code decides how a game comes out.
RULES_CODE = ("engine", "gamekit", "games")

Played = tuple[Results, dict[str, bytes]]

# A worker's threads share one process's bots, which keep scratch work between calls.
_one_at_a_time = Lock()


@cache
def code_version() -> str:
    """Two clones may have one version number and different rules, so the games' code counts too."""
    package, digest = Path(__file__).parents[2], sha256()
    sources = [path for folder in RULES_CODE for path in (package / folder).rglob("*.py")]
    for path in sorted(sources, key=Path.as_posix):
        digest.update(path.read_text(encoding="utf-8").encode())
    return f"{version('wingroot')} ({digest.hexdigest()[:8]})"


def _check_version(who: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise BadInput(
            f"{who} has Wingroot {theirs}, but this machine has {ours}. Install the same version on"
            " every machine, and start the workers again."
        )


def _play_on_worker(batch: Batch, recording: bool, callers_version: str) -> Played:
    _check_version("A worker that joined the cluster", code_version(), callers_version)
    records: dict[str, bytes] = {}
    with _one_at_a_time:
        return play_games(batch, records.__setitem__ if recording else None), records


class Cluster:
    """Use it in a `with`. Dask plays a lost worker's batches again on another."""

    workers = 0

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
        # Dask logs a traceback for each error that is reported here in a sentence.
        for log in ("distributed", "distributed.client", "tornado.application"):
            logging.getLogger(log).setLevel(logging.CRITICAL)
        dask: Any = distributed
        try:
            self._client = dask.Client(self.address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # whatever answers at a wrong address may say anything
            raise BadInput(
                f"The {self._name} cannot be reached ({str(error).rstrip('.') or 'no answer'}). Give the"
                " address that `dask scheduler` shows, such as tcp://127.0.0.1:8786."
            ) from None
        try:
            self.workers = self._check_workers()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self._client.close()

    def _check_workers(self) -> int:
        try:
            self._client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise BadInput(
                f"The {self._name} has no workers. Start some with: dask worker {self.address}"
            ) from None
        who = "A worker"
        try:
            versions = self._client.run(code_version, callback_timeout=CONNECT_SECONDS)
            who = "The scheduler"
            self._client.run_on_scheduler(code_version)
        except OSError:
            raise BadInput(f"{who} of the {self._name} does not answer.") from None
        except Exception as error:  # Dask passes on a worker's ImportError as a plain Exception
            raise BadInput(
                f"{who} of the {self._name} lacks Wingroot, or has another version: {error}. Install the"
                " same version on every machine."
            ) from None
        for worker, theirs in versions.items():
            _check_version(f"The worker at {worker}", theirs, code_version())
        return max(1, len(versions))

    def play(self, batches: Iterable[Batch]) -> Iterator[tuple[int, Results]]:
        from distributed import KilledWorker

        executor, waiting = self._client.get_executor(pure=False), iter(batches)
        out: dict[Future[Played], Batch] = {}
        try:
            while True:
                for batch in islice(waiting, BATCHES_PER_WORKER * self.workers - len(out)):
                    sent = batch._replace(folder=None)
                    out[executor.submit(_play_on_worker, sent, batch.folder is not None, code_version())] = (
                        batch
                    )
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
        last_had_workers = time.monotonic()
        while not (done := wait(futures, 1, FIRST_COMPLETED).done):
            if self._client.status != "running":
                raise ConnectionError
            if self._client.nthreads():
                last_had_workers = time.monotonic()
            elif time.monotonic() - last_had_workers > RECONNECT_SECONDS:
                raise BadInput(f"The {self._name} lost all its workers in mid-run.")
        return done
