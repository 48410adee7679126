"""The files in deploy/, which set up a club's own server."""

import json
import re
import shlex
import ssl
import subprocess
import sys
from pathlib import Path

import httpx

from tests.programs import free_port, require, running, wait_for
from tests.service.positions import STRAIGHT, head_on
from tests.web.client import Api, refusal
from tests.web.serving import HOST, PATIENCE, LiveServer

DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "wingroot.example.org"
# Caddy is its own authority, asks nobody for a certificate and leaves the system's trust alone.
ON_LOOPBACK = f"""{{
    admin off
    default_bind {HOST}
    auto_https disable_redirects
    local_certs
    skip_install_trust
}}
"""


def caddy_command(folder, site, server):
    shipped = (DEPLOY / "Caddyfile").read_text(encoding="utf-8")
    file = folder / "Caddyfile"
    file.write_text(ON_LOOPBACK + shipped.replace(NAME, site).replace(":1917", f":{server.port}"))
    apps = json.loads(subprocess.check_output(["caddy", "adapt", "--config", file]))["apps"]
    assert [each["listen"] for each in apps["http"]["servers"].values()] == [[site]]
    assert [each["issuers"] for each in apps["tls"]["automation"]["policies"]] == [[{"module": "internal"}]]
    return ["caddy", "run", "--config", file]


def answers(api):
    try:
        return api.get("/").is_success
    except httpx.ConnectError:
        return False


def test_behind_the_caddyfile_moves_are_live_over_https_and_a_stream_ends_with_its_page(tmp_path):
    require("caddy")
    site = f"{HOST}:{free_port()}"
    origin, authority = f"https://{site}", tmp_path / "caddy/pki/authorities/local/root.crt"
    with (
        LiveServer(tmp_path / "club", shared=True, public_url=origin) as server,
        running(caddy_command(tmp_path, site, server), tmp_path),
    ):
        wait_for(lambda: authority.exists() and authority.stat().st_size, "Caddy's authority")
        trust = ssl.create_default_context(cafile=authority)
        with Api(origin, trust=trust) as host, Api(origin, trust=trust) as friend:
            wait_for(lambda: answers(host), "Caddy")
            host.headers["Origin"] = friend.headers["Origin"] = origin
            assert "Secure" in host.get("/", params={"host": server.secret}).headers["set-cookie"]
            assert "by invitation" in refusal(friend.get("/api/shelf"), 403)
            game = host.new_game("dogfight", setup=head_on(), seats=["human", "friend"])
            assert f"{origin}/#/" in game.get("/links").text
            with friend.stream("GET", f"{game.guest(friend).path}/changes") as stream:
                lines = stream.iter_lines()
                assert f"data: {game.look()['revision']}" in lines
                assert f"data: {game.act(STRAIGHT)['revision']}" in lines
                assert server.context.streams == [game.id]
            wait_for(lambda: not server.context.streams, "the stream to end")


def test_systemd_accepts_the_units():
    require("systemd-analyze")
    units = [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]
    checked = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    assert len(units) == 3
    # A mistyped key is only a warning.
    assert (checked.returncode, "wingroot" in checked.stderr) == (0, False), checked.stderr


def command_of(unit, state):
    """What systemd would run, with `state` for /var/lib."""
    (line,) = re.findall(r"(?m)^ExecStart=(.*)", (DEPLOY / unit).read_text(encoding="utf-8"))
    line = line.replace("$$", "$").replace("%%", "%").replace("--port 1917", "--port 0")
    return [word.replace("/var/lib", str(state)) for word in shlex.split(line)]


def test_the_units_commands_serve_a_table_and_back_it_up_as_it_runs(tmp_path):
    require("systemd-analyze")
    (backups := tmp_path / "wingroot-backups").mkdir()
    path = {"PATH": f"{Path(sys.executable).parent}:/usr/bin"}
    serve = command_of("wingroot.service", tmp_path)
    with subprocess.Popen(serve, env=path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout.readline().startswith(f"Wingroot is at https://{NAME}/?host=")
            backup = command_of("wingroot-backup.service", tmp_path)
            subprocess.run(backup, env=path, check=True, timeout=PATIENCE)
        finally:
            server.kill()
    (made,) = backups.iterdir()
    assert re.fullmatch(r"[A-Z][a-z]+day\.sqlite3", made.name)
