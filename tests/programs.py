"""Other programs that tests start."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

from tests.web.serving import HOST, PATIENCE


def require(*programs):
    """A user may lack them, but CI may not."""
    if absent := [each for each in programs if not shutil.which(each)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Needs {' and '.join(absent)}.")


def wait_for(look, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


@contextmanager
def running(command, home, **environment):
    """A program, which is ended with all that it started."""
    folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
    with subprocess.Popen(
        command,
        env=os.environ | folders | {"HOME": str(home), "TMPDIR": str(home)} | environment,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            # A proxy would wait for ever for a stream that has been left open.
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()
