"""`wingroot serve`: where it listens, and how it stops."""

import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from threading import Timer
from unittest.mock import Mock

import pytest

from tests.cli import running
from tests.web.client import Api
from tests.web.serving import HOST, PATIENCE
from wingroot.cli.main import main
from wingroot.web.server import listen


@contextmanager
def serving(folder, port):
    """The command's process, and the address in its first line."""
    command = [sys.executable, "-m", "wingroot", "serve", "--port", str(port), "--no-browser"]
    with subprocess.Popen(
        [*command, "--data", folder], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        watchdog = Timer(PATIENCE, process.kill)
        watchdog.start()
        try:
            line = process.stdout.readline()
            address = re.fullmatch(r"Wingroot is at (http://127\.0\.0\.1:[1-9]\d*)/\n", line)
            assert address, line
            yield process, address[1]
        finally:
            watchdog.cancel()
            process.kill()


def test_it_prints_its_address_first_and_stops_cleanly_with_a_page_listening(tmp_path):
    with serving(tmp_path, 0) as (process, origin), Api(origin) as api:
        with api.stream("GET", f"{api.new_game('dogfight').path}/changes") as stream:
            lines = stream.iter_lines()
            assert "data: 1" in lines
            process.send_signal(signal.SIGINT)
            assert [line for line in lines if line.startswith("data")] == []
        assert process.stdout.read() == "Every move is saved as it is made. Press Ctrl-C to stop.\n"
        assert process.wait() == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has none of these signals to send.")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_one_whole_file_even_with_a_stalled_request(tmp_path, name):
    with serving(tmp_path, 0) as (process, origin), Api(origin) as api:
        game = api.new_game("trench")
        with socket.create_connection((HOST, int(origin.rpartition(":")[2]))) as stalled:
            stalled.sendall(
                f"POST /api/games HTTP/1.1\r\nHost: {HOST}\r\nContent-Length: 99\r\n\r\n{{".encode()
            )
            game.look()
            process.send_signal(getattr(signal, name))
            assert process.wait() == 0
        assert "Traceback" not in process.stdout.read()
    assert [each.name for each in tmp_path.iterdir()] == ["club.sqlite3"]
    assert [each["id"] for each in running.answer("games --data", tmp_path)] == [game.id]


def test_a_busy_port_leads_to_another(tmp_path):
    with listen(HOST, 0) as busy:
        port = busy.getsockname()[1]
        with serving(tmp_path, port) as (process, origin), Api(origin) as api:
            assert origin != f"http://{HOST}:{port}"
            assert process.stdout.readline() == f"Port {port} was busy, so it took another.\n"
            assert "Wingroot" in api.get("/").text


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "table.example"])
def test_a_host_that_is_not_loopback_is_refused_before_any_socket_is_bound(
    host, tmp_path, monkeypatch, capsys
):
    bind = Mock(side_effect=AssertionError("A socket was about to be bound."))
    monkeypatch.setattr(socket.socket, "bind", bind)
    monkeypatch.setattr(
        sys,
        "argv",
        ["wingroot", "serve", "--host", host, "--port", "0", "--no-browser", f"--data={tmp_path}"],
    )
    with pytest.raises(SystemExit, match=r"^2$"):
        main()
    output = capsys.readouterr()
    assert "only on a loopback address" in output.err
    assert output.out == ""
    bind.assert_not_called()
