"""`wingroot serve --share` and `--public-url`. Addresses other than loopback are only ever mocks."""

import re
import sys
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from litestar.testing import TestClient

from tests.web.client import answer, refusal
from tests.web.serving import HOST
from wingroot.cli.main import main
from wingroot.web import server
from wingroot.web.app import create_app

PROXY = "https://wingroot.example.org"


@pytest.fixture
def serve(tmp_path, monkeypatch, capsys):
    """Runs the command up to where it would serve. Gives its exit status, output and house."""
    contexts = []

    def stand_in(context):
        contexts.append(context)
        return SimpleNamespace(run=lambda listeners: listeners[0].close(), stop_process=lambda *_: None)

    def serve(*options):
        monkeypatch.setattr(
            sys, "argv", ["wingroot", "serve", "--no-browser", f"--data={tmp_path}", *options]
        )
        status = 0
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
        return status, capsys.readouterr(), contexts[-1] if contexts else None

    monkeypatch.setattr(server, "Server", stand_in)
    yield serve
    for context in contexts:
        context.club.store.database.close()


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        (["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.7"], "192.168.1.7"),
        (["127.0.0.1", "169.254.3.3", "10.0.0.5"], "10.0.0.5"),
        (["127.0.0.1"], "127.0.0.1"),
    ],
)
def test_sharing_listens_everywhere_and_prints_the_local_networks_address(
    serve, monkeypatch, interfaces, chosen
):
    create = Mock(return_value=Mock(getsockname=lambda: ("0.0.0.0", 1917)))
    monkeypatch.setattr(server.socket, "create_server", create)
    adapters = [SimpleNamespace(nice_name="eth0", ips=[SimpleNamespace(ip=each)]) for each in interfaces]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    _, output, context = serve("--share")
    assert create.call_args.args == (("0.0.0.0", 1917),)
    assert output.out == f"Wingroot is at http://{chosen}:1917/?host={context.auth.secret}\n"
    assert "█" in output.err


def test_the_printed_secret_is_the_same_after_a_restart(serve):
    first, second = (serve("--share", "--host", HOST, "--port", "0")[1].out for _ in range(2))
    assert re.search(r"\?host=[\w-]{22}\n", first)[0] in second


@pytest.mark.parametrize("sharing", [["--share"], ["--public-url", PROXY]])
def test_a_shared_server_whose_port_is_busy_says_so_and_stops(serve, sharing):
    with server.listen(HOST, 0) as busy:
        port = busy.getsockname()[1]
        status, output, context = serve(*sharing, "--host", HOST, "--port", str(port))
    assert (status, output.out, context) == (2, "", None)
    assert f"Port {port} is busy" in output.err


def test_behind_a_proxy_it_stays_on_loopback_and_its_links_name_the_proxy(serve, club):
    _, output, context = serve("--public-url", f"{PROXY}:443/", "--port", "0")
    assert output.out == f"Wingroot is at {PROXY}/?host={context.auth.secret}\n"
    assert f"Point the proxy at http://{HOST}:" in output.err
    context = replace(context, club=club)  # the command has closed its own database
    # This client calls the application in this process, and opens no connection.
    with TestClient(create_app(context), base_url=PROXY) as page:
        page.headers["Origin"] = PROXY
        refusal(page.get("/api/shelf"), 403)
        assert "Secure" in page.get(output.out.split()[-1], follow_redirects=False).headers["set-cookie"]
        game = answer(page.post("/api/games", json={"game": "dogfight"}))["id"]
        assert answer(page.get(f"/api/games/{game}/links"))["watch"]["address"].startswith(
            f"{PROXY}/#/table/"
        )


@pytest.mark.parametrize(
    "url", ["", "wingroot.example.org", f"{PROXY}/table", f"{PROXY}:port", "ftp://a.example"]
)
def test_a_public_url_that_is_not_a_bare_web_address_is_refused(serve, url):
    status, output, _ = serve("--public-url", url, "--port", "0")
    assert status == 2
    assert "--public-url" in output.err
