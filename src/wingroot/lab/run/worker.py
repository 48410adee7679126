"""The process that plays games for the page: a job comes in as a line, and reports go out as lines."""

import os
import sys
from pathlib import Path
from threading import Thread
from time import monotonic

from msgspec.json import decode, encode

from wingroot.common.errors import BadInput
from wingroot.lab.run.jobs import Job, Report
from wingroot.lab.run.trials import run_trials

SECONDS_BETWEEN_REPORTS = 0.2
# The slowest bots take about a second to play this many games.
MOST_IN_A_BATCH = 5


def _take_standard_input() -> int:
    """On Windows, loading a library such as numpy hangs while a thread is reading standard input."""
    pipe = os.dup(0)
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    return pipe


def _end_with_the_server(pipe: int) -> None:
    """However the server ends, the system closes its end of the pipe."""
    os.read(pipe, 1)
    os._exit(0)


def _send(report: Report) -> None:
    sys.stdout.buffer.write(encode(report) + b"\n")
    sys.stdout.buffer.flush()


def _play(job: Job) -> None:
    due = 0.0
    for (results,) in run_trials([job.matches()], job.games, job.seed, most=MOST_IN_A_BATCH):
        if monotonic() >= due or results.games == job.games:
            _send(job.report(results))
            due = monotonic() + SECONDS_BETWEEN_REPORTS


def main() -> None:
    if line := sys.stdin.buffer.readline():
        Thread(target=_end_with_the_server, args=[_take_standard_input()], daemon=True).start()
        try:
            _play(decode(line, type=Job))
        except BadInput as error:
            _send(Report(error=str(error)))


if __name__ == "__main__":
    main()
