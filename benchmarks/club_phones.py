"""Fifty tables of six phones, with no notices and with a service that hangs or refuses."""

import re
import socket
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import Client, Report, Stale, peak_megabytes, percentile, server, warm_up
from benchmarks.phones import PHONES, decision, gather, join

# Seconds before a person's next action.
THINKING = (1.0, 3.0)
# The slower moves then send a notice, where two minutes would send none in so short an evening.
IMPATIENT = (
    sys.executable,
    "-c",
    "import wingroot.service.notices as notices; notices.WAIT_SECONDS = 2; "
    "from wingroot.cli.main import main; main()",
)


@contextmanager
def broken_service(hanging: bool) -> Iterator[str]:
    """A port of our own, which takes connections and never answers, or else refuses them."""
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if hanging:
            port.listen(socket.SOMAXCONN)
        yield f"json://127.0.0.1:{port.getsockname()[1]}"


def hold_phone(address: str, link: str, closing_time: float) -> list[float]:
    """Its actions' waits. As a page does, it asks for what is new whenever its event stream says so."""
    chance, client, listener, waits = Random(link), Client(address), Client(address), list[float]()
    with closing(client.connection), closing(listener.connection), suppress(TimeoutError):
        listener.connection.request("GET", f"/api/games/{link}/changes")
        line, stream = listener.connection.sock, listener.connection.getresponse()
        game = client.call(f"games/{link}")
        while (left := closing_time - time.monotonic()) > 0 and not game["outcome"]:
            if game["question"] and not game["question"].get("routine"):
                time.sleep(chance.uniform(*THINKING))
                began = time.perf_counter()
                with suppress(Stale):
                    game = client.call(f"games/{link}/act", decision(game, chance))
                    waits.append(time.perf_counter() - began)
                    continue
            else:
                line.settimeout(left)
                revisions = re.findall(rb"data: (\d+)", stream.read1())
                if all(int(each) <= game["revision"] for each in revisions):
                    continue
            game = client.call(f"games/{link}?since={game['revision']}")
    return waits


def evening(report: Report, what: str, tables: int, seconds: float, notices: str = "") -> None:
    with TemporaryDirectory() as folder, server(Path(folder), IMPATIENT) as (address, process):
        host, games, links = Client(address), list[str](), list[str]()
        warm_up(host)
        for _ in range(tables):
            game_id, code = gather(host)
            games.append(game_id)
            links += [join(host, code, pilot) for pilot in range(PHONES)]
            host.call(f"games/{game_id}/start", {})
            host.call(f"games/{game_id}/notices", {"address": notices})
        closing_time = time.monotonic() + seconds
        with ThreadPoolExecutor(len(links)) as pool:
            waits = list(chain(*pool.map(lambda link: hold_phone(address, link, closing_time), links)))
        report.figure(
            f"{tables} tables of six phones, {what}: median of {len(waits)}", median(waits) * 1000, "ms"
        )
        report.figure("95th percentile", percentile(waits, 0.95) * 1000, "ms", most=100)
        report.figure("The server's peak memory", peak_megabytes(process.pid), "MB", most=500)
        if notices:
            fared = [host.call(f"games/{each}/notices")["delivery"] for each in games]
            report.figure("Tables whose notice hung or failed", tables - fared.count("none"), least=1)


def three_evenings(report: Report, tables: int, seconds: float) -> None:
    evening(report, "no notices", tables, seconds)
    for what, hanging in (("notices hang", True), ("notices refused", False)):
        with broken_service(hanging) as notices:
            evening(report, what, tables, seconds, notices)
