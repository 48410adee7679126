"""Each flight enters a career once, and a career survives a restart, an export and a bad import."""

import json
from contextlib import closing
from random import Random
from unicodedata import normalize

import pytest

from tests.service.playing import undo
from tests.web.client import Api, answer, refusal
from tests.web.serving import LiveServer
from wingroot.campaigns.career.logbook import Plan, Renaming
from wingroot.common.errors import BadInput
from wingroot.engine.dice import RandomDice
from wingroot.games.patrol.definition import DEFINITION
from wingroot.games.patrol.model.actions import Land
from wingroot.service.bundles import AlreadyHere
from wingroot.service.careers import Careers, Replanned
from wingroot.service.exports import career_download
from wingroot.service.imports import import_file
from wingroot.service.table import Club
from wingroot.service.undo import undo_offer
from wingroot.settings.load import with_changes
from wingroot.storage.database import Database
from wingroot.storage.games import Closed, GameStore, Stale

NAME = "<b>O'Néill</b>"


def export_career(careers, career):
    return career_download(careers, career).data


def import_career(careers, data, as_copy=False):
    return import_file(careers, data, "", as_copy).id


def careers_in(database):
    dice = RandomDice(3)
    return Careers(Club(GameStore(database), lambda: dice))


@pytest.fixture
def careers(store):
    return careers_in(store.database)


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Database(tmp_path / "elsewhere")) as database:
        yield careers_in(database)


def finish(table):
    """Lands as soon as it may."""
    chance = Random(1)
    while not (head := table.head()).step.outcome:
        options = table.match.game.options(head.step.state)
        table.act(head.revision, Land() if Land() in options else chance.choice(options))
    return table


def fly(careers, career):
    book = careers.book(career)
    return finish(careers.club.table(careers.play_next(career, len(book.entries), book.plan)))


@pytest.fixture
def career(careers):
    """Two flights made, and a man renamed since."""
    career = careers.begin(DEFINITION, with_changes(DEFINITION))
    fly(careers, career)
    fly(careers, career)
    careers.replan(career, 2, Plan(names={"pilot": Renaming("Niven", NAME)}))
    return career


def test_undoing_a_finished_flight_takes_its_entry_out_until_it_ends_again(careers, career):
    table = careers.club.table(careers.book(career).games[-1])
    undo(table)
    assert (len(careers.book(career).entries), careers.book(career).open_game) == (1, table.id)
    with pytest.raises(Stale):
        careers.play_next(career, 2, Plan())
    finish(table)
    assert len(careers.book(career).entries) == 2


def test_asking_twice_begins_one_flight(careers, career):
    assert careers.play_next(career, 2, Plan()) == careers.play_next(career, 2, Plan())
    assert len(careers.book(career).games) == 3


@pytest.mark.parametrize("change", [Careers.replan, Careers.play_next])
def test_a_page_that_has_not_seen_a_rename_cannot_undo_it(careers, career, change):
    renamed = careers.book(career)
    with pytest.raises(Replanned):
        change(careers, career, 2, Plan(mission=3), seen=Plan())
    assert careers.book(career) == renamed


def test_a_new_name_shows_while_its_first_flight_is_open(careers, career):
    careers.play_next(career, 2, careers.book(career).plan)
    book = careers.book(career)
    assert (book.logbook.station.crew[0].name, book.standing.title) == (NAME, f"{NAME}'s logbook")


def test_a_flight_cannot_be_undone_once_the_next_has_begun(careers, career):
    table = careers.club.table(careers.book(career).games[0])
    assert undo_offer(table, table.head())[0] == "none"
    with pytest.raises(Closed, match="career has gone on"):
        undo(table)


def test_opening_a_career_reads_only_its_last_flight(careers, career):
    before = careers.book(career)
    with careers.database.writing() as sql:
        sql.execute("DELETE FROM steps WHERE game_id = ?", (before.games[0],))
    assert careers.book(career) == before


def test_a_career_survives_a_restart(careers, career, tmp_path):
    before = careers.book(career)
    careers.database.close()
    with closing(Database(tmp_path)) as database:
        assert careers_in(database).book(career) == before


@pytest.mark.parametrize("in_flight", [False, True])
def test_export_then_import_gives_the_same_career(careers, career, elsewhere, in_flight):
    if in_flight:
        careers.play_next(career, 2, careers.book(career).plan)
    data = export_career(careers, career)
    resaved = json.dumps(json.loads(data), indent=1, sort_keys=True).encode("utf-8-sig")
    assert import_career(elsewhere, normalize("NFD", data.decode()).encode(), as_copy=True)
    assert import_career(elsewhere, resaved) == career
    assert elsewhere.book(career).logbook == careers.book(career).logbook
    assert export_career(elsewhere, career) == data
    assert fly(elsewhere, career).match.setup.crew[0] == NAME


def test_a_second_import_is_refused_unless_it_is_a_copy(careers, career):
    data = export_career(careers, career)
    with pytest.raises(AlreadyHere):
        import_career(careers, data)
    assert len(careers.latest(9)) == 1
    assert import_career(careers, data, as_copy=True) != career
    assert len(careers.latest(9)) == 2


def edited(change):
    return lambda data: json.dumps(json.loads(data) | change(json.loads(data))).encode()


DAMAGE = {
    "is empty": lambda data: b"",
    "cut off": lambda data: data[:-90],
    "not UTF-8": lambda data: data.decode().encode("utf-16"),
    "not a whole Wingroot career": lambda data: b'{"career_format": 1}',
    "later Wingroot": edited(lambda file: {"career_format": 2}),
    "record 1 does not follow": edited(lambda file: {"records": file["records"][1:]}),
    "record 2 is not a whole": edited(lambda file: {"records": [file["records"][0], {}]}),
    "checksum": lambda data: data.replace(b'"fuel":200', b'"fuel":201'),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_import_is_refused_with_its_cause_and_changes_nothing(careers, career, elsewhere, cause):
    with pytest.raises(BadInput, match=cause):
        import_career(elsewhere, DAMAGE[cause](export_career(careers, career)))
    with elsewhere.database.reading() as sql:
        assert sql.total_changes == 0


def test_only_an_import_may_be_a_large_request(careers, career, tmp_path):
    padded = export_career(careers, career) + b" " * 300_000
    with LiveServer(tmp_path / "served") as server, Api(server.origin) as api:
        assert answer(api.post("/api/imports", content=padded))["id"] == career
        assert "already" in refusal(api.post("/api/imports", content=padded), 409)
        assert "256 KB" in refusal(api.post("/api/careers", content=padded), 413)
        assert "64 MB" in refusal(api.post("/api/imports", content=b" " * (2**26 + 1)), 413)
        assert "no career" in refusal(api.post("/api/careers", json={"game": "dogfight"}), 400)
        assert "no such career" in refusal(api.get("/api/careers/none"), 404)
