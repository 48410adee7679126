"""A run of the lab at a terminal: its executor, its progress, Ctrl-C, and the answer."""

import secrets
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from rich.console import Console
from rich.progress import Progress

from wingroot.cli.options import show
from wingroot.common.errors import BadInput
from wingroot.engine.match import Match
from wingroot.lab.run.batches import Results, rare_garbage_collection
from wingroot.lab.run.cluster import Cluster
from wingroot.lab.run.executors import Executor, InProcess, local_executor
from wingroot.lab.run.trials import run_trials

INTERRUPTED = 130
SECONDS_BETWEEN_LINES = 5


class Run:
    def __init__(self, seed: int | None, jobs: int, cluster: str | None, report: Path | None) -> None:
        if report is not None and (report.is_dir() or not report.parent.is_dir()):
            why = "it is a folder" if report.is_dir() else f"there is no folder {report.parent}"
            raise BadInput(f"Cannot write the report to {report}: {why}.")
        self.seed = secrets.randbelow(10**6) if seed is None else seed
        self.command = ["wingroot", *sys.argv[1:]]
        if seed is None:
            self.command += ["--seed", str(self.seed)]
        self.jobs, self.cluster, self.report = jobs, cluster, report
        self.stopped = False
        self.results: list[Results] = []
        """Of the latest trials, as far as they have got."""
        self._executor: Executor = InProcess()
        self._last_printed = time.monotonic()

    @contextmanager
    def until_stopped(self) -> Iterator[None]:
        """Ctrl-C leaves the block early, and what follows it gives the results so far."""
        with ExitStack() as stack:
            # Until there is an executor there are no results to save, so Ctrl-C simply stops the command.
            self._executor = (
                local_executor(self.jobs)
                if self.cluster is None
                else stack.enter_context(Cluster(self.cluster))
            )
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, self._stop))
            try:
                yield
            except BaseException:
                # Compiled code and worker pools turn an interrupt into errors of their own.
                if not self.stopped:
                    raise

    def _stop(self, *_: object) -> None:
        if not self.stopped:
            self.stopped = True
            sys.unraisablehook = lambda _: None  # the compiler's callbacks would print the interrupt
            raise KeyboardInterrupt

    @rare_garbage_collection()
    def play(
        self,
        what: str,
        trials: Sequence[Sequence[Match]],
        games: Sequence[int],
        folder: Path | Sequence[Path] | None = None,
        seed: int | None = None,
    ) -> list[Results]:
        self.results, total, console = [], sum(games), Console(stderr=True)
        seed = self.seed if seed is None else seed
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task(what, total=total)
            for results in run_trials(trials, games, seed, self._executor, folder):
                self.results, done = results, sum(each.games for each in results)
                if self.stopped:  # the interrupt fell where Python ignores exceptions
                    raise KeyboardInterrupt
                progress.update(task, completed=done)
                if not console.is_terminal and time.monotonic() - self._last_printed > SECONDS_BETWEEN_LINES:
                    self._last_printed = time.monotonic()
                    print(f"{what}: {done:,} of {total:,} games", file=sys.stderr, flush=True)
        return self.results

    def exit_if_empty(self, results: Sequence[object]) -> None:
        if not results:
            print("Stopped before there were any results.", file=sys.stderr)
            sys.exit(INTERRUPTED)

    def marked_if_partial(self, result: Any) -> Any:
        return replace(result, partial=self.stopped)

    def answer(self, as_json: bool, result: Any, lines: Iterable[str], matches: Sequence[Match]) -> None:
        result = self.marked_if_partial(result)
        warning = ["Stopped early: these results are partial."] if self.stopped else []
        show(as_json, result, [*warning, *lines])
        sys.stdout.flush()
        if self.report is not None:
            from wingroot.lab.report.page import write_report

            write_report(self.report, self.command, result, matches, self.seed)
            print(f"The report is in {self.report}.", file=sys.stderr)
        if self.stopped:
            sys.exit(INTERRUPTED)
