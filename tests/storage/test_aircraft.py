from contextlib import closing

import pytest

from wingroot.campaigns.registry import load_game
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.storage.aircraft import AircraftStore
from wingroot.storage.database import Database

GNAT = Kind("Gnat", "jet", 695.0, 500.0)
FASTER = Kind("GNAT", "jet", 700.0, 500.0)


@pytest.fixture
def stored(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield AircraftStore(database, load_game("sortie"))


def kept(stored, search=""):
    return list(stored.find(search, 0, 100).values())


def test_aircraft_survive_a_restart(stored, tmp_path):
    stored.keep([GNAT])
    stored.database.close()
    with closing(Database(tmp_path)) as database:
        assert kept(AircraftStore(database, stored.definition)) == [GNAT]


def test_a_namesake_is_numbered_and_neither_is_kept_twice(stored):
    assert stored.keep([GNAT, GNAT, FASTER]).renamed == ["GNAT (2)"]
    again = stored.keep([FASTER, GNAT])
    assert (len(again.ids), again.already) == (0, 2)
    assert [(kind.name, kind.max_mph) for kind in kept(stored)] == [("Gnat", 695), ("GNAT (2)", 700)]


def test_a_search_ignores_case_and_has_no_wildcards(stored):
    stored.keep([GNAT, Kind("Étendard 100%", "jet", 680.0, 900.0)])
    assert [stored.count(search) for search in ("", "éTEND", "%", "_")] == [2, 1, 1, 0]


def test_removing_again_never_takes_a_later_aircraft(stored):
    (number,) = stored.keep([GNAT]).ids
    assert stored.remove(number, number) == 1
    stored.keep([FASTER])
    assert stored.remove(number, number) == 0
    assert kept(stored) == [FASTER]
