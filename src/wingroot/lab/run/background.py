"""A run that a server plays. It has a low-priority process, so that games in play stay quick."""

import os
import subprocess
import sys
from contextlib import suppress
from threading import Thread
from typing import Any

from msgspec.json import decode, encode

from wingroot.lab.run import worker
from wingroot.lab.run.jobs import Job, Report
from wingroot.lab.run.runs import Run, Sizes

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


class BackgroundRun(Run):
    sizes = Sizes(games=1000, tours=1000, most=20_000, fairness=400)

    def __init__(self, job: Job, about: dict[str, Any]) -> None:
        super().__init__(job, about)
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
                    self.take(decode(line, type=Report))
        self.process.wait()
        if self.complete:
            self.state = "done"
        elif self._stopped:
            self.state = "stopped"
        else:
            self.error = self.error or WORKER_FAILED
            self.state = "failed"

    def advance(self) -> None:
        """Its process plays on unasked."""

    def stop(self) -> None:
        self._stopped = True
        self.process.kill()
        self._reader.join()
