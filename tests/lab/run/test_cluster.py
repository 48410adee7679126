"""A real scheduler and real workers on the loopback address, started as the manual starts them."""

import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from distributed import Client

from tests.games.common import match_of
from wingroot.common.errors import BadInput
from wingroot.common.extras import how_to_install
from wingroot.lab.run import cluster
from wingroot.lab.run.batches import Batch, Plan
from wingroot.lab.run.cluster import Cluster
from wingroot.lab.run.executors import Processes
from wingroot.lab.run.trials import run_trial, run_trials

DUEL = match_of("dogfight", "duel")
PAIR = [DUEL, match_of("dogfight", "duel", aircraft=["pup", "dr1"])]
LOCAL = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def dask(folder, *words):
    with subprocess.Popen([sys.executable, "-m", "dask", *words, *LOCAL], cwd=folder) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    port = closed_port()
    with (
        dask(tmp_path_factory.mktemp("scheduler"), "scheduler", "--port", str(port)),
        Client(f"tcp://127.0.0.1:{port}", timeout=60, set_as_default=False) as client,
    ):
        yield client


@contextmanager
def workers(scheduler, folder, count):
    """Without a nanny, the process that is started is the one that plays, and nothing revives it."""
    words = ["worker", scheduler.scheduler.address, "--nthreads", "1", "--no-nanny"]
    with ExitStack() as stack:
        started = [stack.enter_context(dask(folder, *words)) for _ in range(count)]
        scheduler.wait_for_workers(count, timeout=60)
        yield started


def refused(address):
    with pytest.raises(BadInput) as refusal, Cluster(address):
        pass
    return str(refusal.value)


def tally(results):
    return results.endings, results.decisions


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.json")}


def test_a_cluster_gives_the_same_results_and_records_though_a_worker_is_killed(
    scheduler, tmp_path, monkeypatch
):
    alone = tally(run_trial(PAIR, 200, 7))
    assert tally(run_trial(PAIR, 200, 7, Processes(2))) == alone
    here, there = tmp_path / "here", tmp_path / "there"
    here.mkdir()
    there.mkdir()
    with workers(scheduler, there, 2) as (first, second), Cluster(scheduler.scheduler.address) as executor:
        assert executor.workers == 2
        assert tally(run_trial(PAIR, 200, 7, executor)) == alone

        with monkeypatch.context() as patch:
            patch.chdir(here)
            run_trial(PAIR, 3, 7, executor, here.relative_to(tmp_path))
        run_trial(PAIR, 3, 7, folder=tmp_path / "alone")
        assert files(here / "here") == files(tmp_path / "alone") != {}
        assert files(there) == {}

        batches = (Batch(0, (Plan.of(DUEL),), 7, range(1, 2)) for _ in range(100))
        next(executor.play(batches))
        assert len(list(batches)) == 100 - cluster.BATCHES_PER_WORKER * 2

        for done, (results,) in enumerate(run_trials([PAIR], 200, 7, executor)):
            if done == 3:
                assert results.games < 100
                first.kill()
        assert tally(results) == alone
        assert len(scheduler.nthreads()) == 1

        monkeypatch.setattr(cluster, "RECONNECT_SECONDS", 0)
        run = run_trials([PAIR], 10_000, 7, executor, most=5)
        next(run)
        second.kill()
        with pytest.raises(BadInput, match="lost all its workers"):
            list(run)


def test_a_worker_with_another_version_or_none_is_refused(scheduler, tmp_path):
    address = scheduler.scheduler.address
    with workers(scheduler, tmp_path, 1):
        scheduler.run(exec, "import wingroot.lab.run.cluster as c; c.version = lambda _: '0.0.1'", {})
        assert "has Wingroot 0.0.1" in refused(address)
        scheduler.run(exec, "import sys; sys.modules['wingroot.lab.run.cluster'] = None", {})
        assert "lacks Wingroot" in refused(address)


def test_a_cluster_without_workers_is_refused(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 1)
    assert "has no workers" in refused(scheduler.scheduler.address)


def test_a_cluster_that_cannot_be_reached_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.5)
    assert "cannot be reached" in refused(f"tcp://127.0.0.1:{closed_port()}")
    assert "cannot be reached" in refused("tcp://127.0.0.1:port")
    assert "Give the address" in refused(" ")


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert how_to_install("cluster") in refused(f"tcp://127.0.0.1:{closed_port()}")


@pytest.mark.parametrize("folder", cluster.RULES_CODE)
def test_the_version_covers_code_that_exists(folder):
    assert list((Path(cluster.__file__).parents[2] / folder).rglob("*.py"))
