import subprocess
import sys

from tests.web.serving import PATIENCE

WORKER = """
import os, threading
from wingroot.lab.run import worker

def play(job):
    print(os.read(0, 1), flush=True)
    threading.Event().wait()

worker.decode, worker._play = lambda line, type: None, play
worker.main()
"""


def test_the_worker_watches_the_server_without_holding_standard_input():
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", WORKER], stdin=pipe, stdout=pipe, text=True) as worker:
        print("a job", file=worker.stdin, flush=True)
        assert worker.stdout.readline() == "b''\n"
        worker.stdin.close()
        assert worker.wait(PATIENCE) == 0
