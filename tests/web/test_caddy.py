"""The manual's Caddyfile, in front of a real server."""

import re
from pathlib import Path

from tests.programs import free_port, listening, require, running, wait_for
from tests.service.positions import STRAIGHT
from tests.web.client import Api
from tests.web.serving import HOST, LiveServer

MANUAL = Path(__file__).parents[2] / "docs/running-a-club/sharing.md"


def test_moves_are_announced_at_once_and_a_stream_ends_with_its_page(tmp_path):
    require("caddy")
    (example,) = re.findall(r"```caddyfile\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    with LiveServer(tmp_path / "club") as server:
        port = free_port()
        proxy = f"http://{HOST}:{port}"
        site = example.replace("wingroot.example.org {", f"{proxy} {{\nbind {HOST}")
        (file := tmp_path / "Caddyfile").write_text(
            "{\nadmin off\n}\n" + site.replace("1917", str(server.port))
        )
        with running(["caddy", "run", "--config", file], tmp_path), Api(proxy) as api:
            wait_for(lambda: listening(port), "Caddy")
            game = api.new_game("dogfight", seats=["human"])
            with api.stream("GET", f"{game.path}/changes") as stream:
                lines = stream.iter_lines()
                assert "data: 1" in lines
                game.act(STRAIGHT)
                assert "data: 2" in lines
                assert server.context.streams == [game.id]
            wait_for(lambda: not server.context.streams, "the stream to end")
