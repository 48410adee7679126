"""`games`, `export`, `import`, `play --resume`, `backup` and `restore`."""

import json
import shutil
import sys
from contextlib import closing

import pytest

from tests.cli.running import answer, output, refusal, run
from tests.service.playing import start
from tests.service.seated import FOUR_FRIENDS, NAMES, TWO_DUELS
from wingroot.service.table import Club
from wingroot.storage.database import Database
from wingroot.storage.games import GameStore


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WINGROOT_DATA", str(tmp_path / "club"))
    return tmp_path / "club"


def begin(game="trench"):
    return output(f"play {game} --seed 1", typed="quit\n").split()[-1]


def ids():
    return [each["id"] for each in answer("games")]


def contents(folder):
    return {each.name: each.read_bytes() for each in folder.iterdir()}


def test_a_game_is_listed_resumed_by_bots_exported_and_imported():
    key = begin()
    (listed,) = answer("games")
    assert listed == listed | {"id": key, "game": "trench", "outcome": None, "score": None, "damaged": False}
    story = output(f"play --resume {key.upper()} --bots veteran --seed 2")
    (listed,) = answer("games")
    assert f"Score: {listed['score']}" in story
    output(f"export {key} -o game.json")
    assert answer("replay game.json")["outcome"] == listed["outcome"]
    copy = answer("import game.json")["id"]
    assert answer("games") == [listed | {"id": copy}, listed]
    assert output(f"play --resume {copy}") == story


def test_a_game_with_several_seats_a_side_goes_on_in_the_terminal(folder):
    with closing(Database(folder)) as database:
        key = start(Club(GameStore(database)), TWO_DUELS, FOUR_FRIENDS).id
    assert "need the browser" in refusal(f"play --resume {key}")
    story = output(f"play --resume {key} --bots human,random --seed 1", typed="quit\n")
    assert all(name in story for name in NAMES)
    output(f"play --resume {key} --bots random --seed 1")
    output(f"export {key} -o game.json")
    assert answer("replay game.json")["matches"]
    assert answer("games")[0]["outcome"]


def test_a_hint_between_people_needs_allowing_and_is_logged_once():
    assert "Hints are off" in output("play dogfight --bots human --seed 1", typed="hint\nquit\n")
    story = output("play dogfight --bots human --hints --seed 1", typed="hint\n5\nquit\n")
    assert (story.count("took a hint"), story.count("Round 1")) == (1, 1)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play", "Name a game"),
        ("play --resume nothing", "no such game"),
        ("play trench --resume abc", "keeps its set-up"),
        ("export nothing -o game.json", "no such game"),
        ("backup all.db --data nowhere", "nothing to back up"),
        ("backup club/club.sqlite3", "another name"),
        ("backup nowhere/all.db", "Cannot write"),
        ("restore nothing.db", "Cannot read"),
    ],
)
def test_a_slip_is_refused_with_its_cause(command, cause):
    key = begin()
    assert cause in refusal(command)
    assert ids() == [key]


def test_a_rules_file_is_imported_once_under_its_name(tmp_path):
    (tmp_path / "Tough Pups.toml").write_text(output("rules dogfight --toml --set aircraft.pup.structure=14"))
    first = answer("import", "Tough Pups.toml")
    assert (first["kind"], first["game"]) == ("rules", "dogfight")
    assert "'Tough Pups'" in first["message"]
    assert answer("import", "Tough Pups.toml") == first
    (tmp_path / "Tough Pups.toml").write_text('game = "dogfight"\nrounds = 9')
    assert "'Tough Pups (2)'" in output("import", "Tough Pups.toml")


def test_import_says_what_to_do_with_a_backup():
    begin()
    output("backup all.db")
    assert "wingroot restore" in refusal("import all.db")


def test_a_backup_is_whole_while_the_folder_is_in_use_but_a_restore_waits(folder):
    with closing(Database(folder)):
        key = begin()
        output("backup all.db")
        assert "in use" in refusal("restore all.db")
    later = begin()
    kept = output("restore all.db").split()[-1].rstrip(".")
    assert ids() == [key]
    output("restore", kept)
    assert ids() == [later, key]


def test_a_log_left_by_a_killed_server_does_not_spoil_a_restore(folder, tmp_path):
    key = begin()
    output("backup all.db")
    with closing(Database(folder)) as database:
        begin()
        with database.writing() as sql:
            sql.execute("UPDATE games SET title = 'Later'")
        shutil.copytree(folder, tmp_path / "killed")
    assert (tmp_path / "killed/club.sqlite3-wal").stat().st_size
    output("restore all.db --data killed")
    assert [(each["id"], each["title"] == "Later") for each in answer("games --data killed")] == [
        (key, False)
    ]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:4096],
        lambda data: data[:-100],
        lambda data: data.replace(b'"human"', b'"humax"'),
        lambda data: data[:8192] + bytes(4096) + data[12288:],
        lambda data: json.dumps({"format": 1}).encode(),
    ],
)
def test_a_damaged_backup_is_refused_and_changes_nothing(folder, tmp_path, spoil):
    begin()
    output("backup all.db")
    (tmp_path / "all.db").write_bytes(spoil((tmp_path / "all.db").read_bytes()))
    before = contents(folder)
    assert "damaged" in refusal("restore all.db")
    assert contents(folder) == before


def test_a_damaged_page_gives_a_sentence_spares_the_backup_and_is_mended_by_it(folder, tmp_path):
    key = begin()
    output("backup all.db")
    good, file = (tmp_path / "all.db").read_bytes(), folder / "club.sqlite3"
    file.write_bytes(file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xff"))
    for command in (f"play --resume {key}", "play trench", "games", "backup all.db"):
        assert "damaged" in refusal(command)
    assert (tmp_path / "all.db").read_bytes() == good
    output("restore all.db")
    assert ids() == [key]


def test_a_full_disk_gives_a_sentence_when_bots_play(folder, monkeypatch):
    begin()
    opened = Database.__init__

    def cramped(database, folder):
        opened(database, folder)
        with database.reading() as sql:
            sql.execute("PRAGMA max_page_count = 1")

    monkeypatch.setattr(Database, "__init__", cramped)
    ran = run("play patrol --bots veteran --seed 1")
    assert (ran.code, "disk has room" in ran.err) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes.")
def test_the_database_and_its_backups_are_private(folder, tmp_path):
    begin()
    (folder / "club.sqlite3").chmod(0o644)
    (tmp_path / "all.db").touch(0o644)
    with closing(Database(folder)):
        output("backup all.db")
        assert {each.stat().st_mode & 0o777 for each in (*folder.iterdir(), tmp_path / "all.db")} == {0o600}
    output("restore all.db")
    assert {each.stat().st_mode & 0o777 for each in folder.iterdir()} == {0o600}
