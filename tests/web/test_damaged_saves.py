"""One damaged row is listed as damaged, can be exported and deleted, and spoils nothing else."""

import sqlite3
from contextlib import closing

import pytest

from tests.web.client import answer, refusal
from tests.web.serving import LiveServer
from wingroot.storage.games import GameStore

CUT = "substr({0}, 1, length({0}) / 2)"
GAME_DAMAGE = [
    *(
        f"UPDATE games SET {column} = {CUT.format(column)} WHERE id = ?"
        for column in ("seats", "setup", "rules")
    ),
    """UPDATE games SET seats = '["nobody"]' WHERE id = ?""",
    "UPDATE games SET game = 'zeppelin' WHERE id = ?",
    "UPDATE games SET version = 99 WHERE id = ?",
    "UPDATE games SET rules = json_set(CAST(rules AS TEXT), '$.tea', 1) WHERE id = ?",
    f"UPDATE steps SET step = {CUT.format('step')} WHERE game_id = ?",
    "UPDATE steps SET step = x'ff00fe' WHERE game_id = ?",
    "DELETE FROM steps WHERE game_id = ?",
]
CAREER_DAMAGE = [
    "UPDATE careers SET rules = json_set(CAST(rules AS TEXT), '$.tea', 1) WHERE id = ?",
    "UPDATE careers SET plan = '{' WHERE id = ?",
    f"UPDATE steps SET step = {CUT.format('step')}"
    " WHERE game_id IN (SELECT game_id FROM career_games WHERE career_id = ?)",
]


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path) as server:
        yield server


def damage(server, statement, key):
    with server.database.writing() as sql:
        assert sql.execute(statement, (key,)).rowcount
    server.context.club.store = GameStore(server.database)  # forgets what it had read


@pytest.mark.parametrize("statement", GAME_DAMAGE)
def test_a_damaged_game(server, api, statement):
    sound, game = api.new_game("trench"), api.new_game("patrol")
    damage(server, statement, game.id)
    listed = answer(api.get("/api/shelf"))["unfinished"]
    assert {each["id"]: each["damaged"] for each in listed} == {sound.id: False, game.id: True}
    assert "damaged" in refusal(game.get(), 422)
    game.file(deleted=True)
    assert [each["damaged"] for each in answer(api.get("/api/shelf"))["deleted"]] == [True]
    export = game.get("/export")
    assert answer(export)["stored"]["id"] == game.id
    assert "damaged save" in refusal(api.post("/api/imports", content=export.content), 400)


@pytest.mark.parametrize("statement", CAREER_DAMAGE)
def test_a_damaged_career(server, api, statement):
    sound, career = (answer(api.post("/api/careers", json={"game": "patrol"}))["id"] for _ in range(2))
    answer(api.post(f"/api/careers/{career}/next", json={"played": 0}))
    damage(server, statement, career)
    listed = answer(api.get("/api/shelf"))["careers"]
    assert {each["id"]: each["standing"] is None for each in listed} == {sound: False, career: True}
    assert len(answer(api.get(f"/api/careers/{career}/export"))["stored"]["records"]) == 1
    answer(api.post(f"/api/careers/{career}/filing", json={"deleted": True}))
    assert [each["id"] for each in answer(api.get("/api/shelf"))["careers"]] == [sound]


def test_damaged_house_rules_say_so_and_the_game_can_still_be_set_up(server, api):
    kept = answer(api.post("/api/imports", content=b'game = "trench"\nmission.fuel = 30'))
    damage(server, "UPDATE house_rules SET changes = '{' WHERE id = ?", kept["id"])
    assert "damaged" in answer(api.get("/api/boxes/trench"))["house_rules"][0]["notices"][0]
    wanted = {"game": "trench", "house_rules": int(kept["id"])}
    assert "damaged" in refusal(api.post("/api/games", json=wanted), 400)


def test_a_locked_database_is_not_blamed_on_the_disk(server, api):
    with server.database.reading() as sql:
        sql.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(server.folder / "club.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        sentence = refusal(api.post("/api/games", json={"game": "trench"}), 503)
    assert "Another program" in sentence
    assert "disk" not in sentence
    api.new_game("trench")
