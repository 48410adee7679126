from contextlib import closing

import pytest

from wingroot.games import load_game
from wingroot.games.sortie.model.aircraft import Kind
from wingroot.storage.aircraft import AircraftStore
from wingroot.storage.database import Database

GNAT = Kind("Gnat", "jet", 695.0, 500.0)
FASTER = Kind("GNAT", "jet", 700.0, 500.0)


@pytest.fixture
def hangar(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield AircraftStore(database, load_game("sortie"))


def kept(hangar, search=""):
    return list(hangar.find(search, 0, 100).values())


def test_aircraft_survive_a_restart(hangar, tmp_path):
    hangar.keep([GNAT])
    hangar.database.close()
    with closing(Database(tmp_path)) as database:
        assert kept(AircraftStore(database, hangar.definition)) == [GNAT]


def test_a_namesake_is_numbered_and_neither_is_kept_twice(hangar):
    assert hangar.keep([GNAT, GNAT, FASTER]).renamed == ["GNAT (2)"]
    again = hangar.keep([FASTER, GNAT])
    assert (len(again.ids), again.already) == (0, 2)
    assert [(kind.name, kind.max_mph) for kind in kept(hangar)] == [("Gnat", 695), ("GNAT (2)", 700)]


def test_a_search_ignores_case_and_has_no_wildcards(hangar):
    hangar.keep([GNAT, Kind("Étendard 100%", "jet", 680.0, 900.0)])
    assert [hangar.count(search) for search in ("", "éTEND", "%", "_")] == [2, 1, 1, 0]


def test_removing_again_never_takes_a_later_aircraft(hangar):
    (number,) = hangar.keep([GNAT]).ids
    assert hangar.remove(number, number) == 1
    hangar.keep([FASTER])
    assert hangar.remove(number, number) == 0
    assert kept(hangar) == [FASTER]
