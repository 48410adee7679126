"""With no room on the disk the player is told, nothing changes, and play goes on once there is room."""

import sys

import pytest

from benchmarks.harness import server as real_server
from tests.web.client import Api, answer, refusal
from tests.web.serving import LiveServer


def told(response):
    sentence = refusal(response, 507)
    return "could not be saved" in sentence and "room" in sentence


def next_change(game):
    if game.look()["question"]:
        return game.send("act", answer(game.get("/hint"))["action"])
    return game.send("bots")


def test_a_move_that_does_not_fit_is_refused_whole(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.origin) as api:
        game = api.new_game("dogfight", seats=["human", "random"])

        def allow(pages):
            with server.database.reading() as sql:
                sql.execute(f"PRAGMA max_page_count = {pages}")

        # SQLite takes this to mean no more pages than it has, so a few small steps may still fit.
        allow(1)
        for _ in range(30):
            before, response = game.look(), next_change(game)
            if not response.is_success:
                break
        assert told(response)
        assert game.look() == before
        allow(10**6)
        assert answer(next_change(game))["revision"] == before["revision"] + 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process's files.")
def test_every_kind_of_change_waits_for_room(tmp_path):
    import resource

    with real_server(tmp_path) as (address, process), Api(address) as api:
        game = api.new_game("dogfight", seats=["human", "random"])
        career = "/api/careers/" + answer(api.post("/api/careers", json={"game": "patrol"}))["id"]
        record, logbook = game.get("/record").content, api.get(f"{career}/export").content
        changes = [
            lambda: next_change(game),
            lambda: api.post("/api/games", json={"game": "trench"}),
            lambda: api.post("/api/careers", json={"game": "patrol"}),
            lambda: api.post(f"{career}/next", json={"played": 0}),
            lambda: api.post("/api/imports", content=record),
            lambda: api.post("/api/imports?copy=true", content=logbook),
            lambda: api.post(f"{game.path}/filing", json={"title": "Tuesday"}),
        ]

        def everything():
            return [
                answer(api.get(path)) for path in ("/api/shelf", game.path, f"{game.path}/record", career)
            ]

        room = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        for change in changes:
            before = everything()
            # A little is left, so that the write fails part of the way through.
            full = (tmp_path / "club.sqlite3-wal").stat().st_size + 1000
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (full, room[1]))
            assert told(change())
            assert everything() == before
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, room)
            answer(change())
            assert everything() != before
        kept = everything()
    with real_server(tmp_path) as (address, _), Api(address) as api:
        assert everything() == kept
