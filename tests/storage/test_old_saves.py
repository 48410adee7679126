"""Saves that an upgrade cannot open. The files in saved/ stand for players' own: never regenerate them."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.service.playing import log_of, play_out, steps_of
from tests.service.positions import SteadyDice
from wingroot.common.errors import BadInput
from wingroot.service.careers import Careers
from wingroot.service.record_file import open_record
from wingroot.service.snapshot import snapshot
from wingroot.service.table import Club
from wingroot.storage.database import Database
from wingroot.storage.game_list import GameList
from wingroot.storage.games import GameStore
from wingroot.storage.migrations import MIGRATIONS

SAVED = Path(__file__).with_name("saved")
FINISHED, UNFINISHED = "f1f1f1f1f1f1", "0a0a0a0a0a0a"


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "club.sqlite3")) as connection:
        connection.executescript(script)


@pytest.fixture
def old_club(tmp_path):
    run_sql(tmp_path, (SAVED / "club-1.sql").read_text(encoding="utf-8"))
    dice = SteadyDice()
    with closing(Database(tmp_path)) as database:
        yield Club(GameStore(database), lambda: dice)


def check_the_story(table):
    assert any("McKeever" in line and "6+3 and 2" in line for line in log_of(table))
    seen = snapshot(table)
    assert seen.outcome.name == "first"
    assert [(tally.name, tally.points) for tally in seen.debrief.tallies] == [("British", 2), ("Germans", 0)]


def test_an_upgrade_opens_a_format_1_record_and_tells_its_story(club):
    match, record = open_record(SAVED / "record-1.json")
    check_the_story(club.table(club.store.create(match, [record.start, *record.steps])))


def test_an_upgrade_plays_on_from_a_format_1_record(club):
    match, record = open_record(SAVED / "record-1.json")
    table = club.table(club.store.create(match, [record.start, *record.steps[:2]]))
    play_out(table)
    assert snapshot(table).debrief is not None


def test_an_upgrade_lists_the_games_of_a_version_1_database(old_club):
    assert [(each.id, each.outcome) for each in GameList(old_club.store).saved("finished", 9)] == [
        (FINISHED, "first")
    ]
    assert [(each.id, each.title) for each in GameList(old_club.store).saved("unfinished", 9)] == [
        (UNFINISHED, "Head on")
    ]


def test_an_upgrade_tells_a_finished_game_from_a_version_1_database(old_club):
    check_the_story(old_club.table(FINISHED))


def test_an_upgrade_plays_on_from_a_version_1_database(old_club):
    table = old_club.table(UNFINISHED)
    stored = steps_of(table)
    assert stored[-1].state.declared
    assert "Fire?" in snapshot(table).question.text
    play_out(table)
    assert [replace(step, notes=()) for step in steps_of(table)[: len(stored)]] == stored
    assert GameList(old_club.store).saved("unfinished", 9) == []


def test_a_database_from_a_later_version_is_refused(tmp_path):
    run_sql(tmp_path, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    with pytest.raises(BadInput, match="written by a later Wingroot"):
        Database(tmp_path)


def test_an_upgrade_opens_every_game_sheet_and_career_in_a_version_5_database(tmp_path):
    run_sql(tmp_path, gzip.decompress((SAVED / "club-5.sql.gz").read_bytes()).decode())
    with closing(Database(tmp_path)) as database:
        club = Club(GameStore(database))
        finished, unfinished = (GameList(club.store).saved(each, 99) for each in ("finished", "unfinished"))
        assert {each.game for each in finished} == {"dogfight", "patrol", "trench", "bomber", "sortie"}
        assert all(snapshot(club.table(each.id)).debrief for each in finished)
        assert len(unfinished) == 9  # a game of each, and four umpire's sheets
        for table in (club.table(each.id) for each in unfinished):
            head = table.head()
            table.act(head.revision, table.match.game.options(head.step.state)[0])
            assert len(snapshot(table).moments) == head.number + 2
        career = Careers(club).book(Careers(club).latest(9)[0].id)
        assert len(career.entries) == 1
        assert snapshot(club.table(career.open_game)).question
