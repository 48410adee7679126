"""A run that a page started. It has a low-priority process, so that games in play stay quick."""

import os
import subprocess
import sys
from contextlib import suppress
from threading import Lock, Thread
from typing import Any, Literal

from msgspec.json import decode, encode

from wingroot.common.errors import BadInput
from wingroot.lab.analysis.compare import Comparison
from wingroot.lab.analysis.summary import Summary
from wingroot.lab.run import worker
from wingroot.lab.run.worker import Job, Report

RunState = Literal["running", "done", "stopped", "failed"]
WORKER_FAILED = "The run broke off before its last game. The host's terminal may have the cause."


def _start_low_priority_worker() -> subprocess.Popen[bytes]:
    # -P: nothing is imported from the folder that the server happened to be started in.
    command, pipe = [sys.executable, "-P", "-m", worker.__name__], subprocess.PIPE
    if sys.platform == "win32":
        flags = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, creationflags=flags)
    # In a group of its own, Ctrl-C reaches only the server, which then ends it quietly.
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, process_group=0)
    os.setpriority(os.PRIO_PROCESS, process.pid, 19)
    return process


class Run:
    def __init__(self, job: Job, about: dict[str, Any]) -> None:
        self.job = job
        self.about = about
        self.comparison: Comparison | None = None
        self.summary: Summary | None = None
        self.state: RunState = "running"
        self.error = ""
        self.process = _start_low_priority_worker()
        self._stopped = False
        self._reader = Thread(target=self._follow, daemon=True)
        self._reader.start()

    def _follow(self) -> None:
        with suppress(BrokenPipeError), self.process as process:
            assert process.stdin is not None
            assert process.stdout is not None
            process.stdin.write(encode(self.job) + b"\n")
            process.stdin.flush()
            for line in process.stdout:
                if line.endswith(b"\n"):
                    report = decode(line, type=Report)
                    self.comparison, self.error = report.comparison or self.comparison, report.error
                    self.summary = report.summary or self.summary
        self.process.wait()
        if self.summary and self.summary.games == self.job.games:
            self.state = "done"
        elif self._stopped:
            self.state = "stopped"
        else:
            self.error = self.error or WORKER_FAILED
            self.state = "failed"

    def stop(self) -> None:
        self._stopped = True
        self.process.kill()
        self._reader.join()

    def shown(self) -> dict[str, Any]:
        return {**self.about, "state": self.state, "error": self.error, "comparison": self.comparison}


class BackgroundRun:
    def __init__(self) -> None:
        self.run: Run | None = None
        self._lock = Lock()

    def start(self, job: Job, about: dict[str, Any]) -> Run:
        """`about` is shown with the results, so that a page which is opened later knows what they are of."""
        with self._lock:
            if self.run and self.run.state == "running":
                raise BadInput("The lab plays one run at a time, and one is going. Stop it, or wait for it.")
            self.run = Run(job, about)
            return self.run

    def replace(self, job: Job, about: dict[str, Any]) -> Run:
        """Like `start`, but a run that is going gives way."""
        with self._lock:
            if self.run:
                self.run.stop()
            self.run = Run(job, about)
            return self.run

    def stop(self) -> None:
        with self._lock:
            if self.run:
                self.run.stop()
