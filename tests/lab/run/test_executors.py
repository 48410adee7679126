"""What a terminal shows when the workers of --jobs are disturbed."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.programs import wait_for
from tests.web.serving import PATIENCE
from wingroot.lab.run.executors import WORKER_LOST

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Needs process groups.")
COMMAND = [sys.executable, "-m", "wingroot", "simulate", "patrol", "--games", "1000000", "--jobs", "2"]


@contextmanager
def starting():
    """The command, and a worker that has got as far as loading Python."""

    def worker():
        for child in psutil.Process(command.pid).children():
            if "LokyProcess" in " ".join(child.cmdline()) and child.cpu_times().user > 0.02:
                return child
        return None

    pipe = subprocess.PIPE
    with subprocess.Popen(COMMAND, stdout=pipe, stderr=pipe, text=True, process_group=0) as command:
        try:
            yield command, wait_for(worker, "a worker")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(command.pid, signal.SIGKILL)


def complaints(command):
    lines = command.communicate(timeout=PATIENCE)[1].splitlines()
    return [line for line in lines if not line.endswith("1,000,000 games")]


def test_a_killed_worker_is_a_sentence():
    with starting() as (command, worker):
        worker.kill()
        assert complaints(command) == [WORKER_LOST]
        assert command.returncode == 2


def test_ctrl_c_while_the_workers_start_is_at_most_a_sentence():
    with starting() as (command, _):
        os.killpg(command.pid, signal.SIGINT)
        assert complaints(command) in ([], ["Stopped before there were any results."])
        assert command.returncode == 130
