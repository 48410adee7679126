"""No test touches the user's own saved games."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from tests.service.positions import SteadyDice
from wingroot import games
from wingroot.service.table import Club
from wingroot.storage.database import Database
from wingroot.storage.games import GameStore

pytest.register_assert_rewrite("tests.games.common", "tests.cli.running")


@pytest.fixture(scope="session", autouse=True)
def scratch_data_folder(tmp_path_factory: pytest.TempPathFactory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WINGROOT_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def store(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield GameStore(database)


@pytest.fixture
def club(store):
    dice = SteadyDice()
    return Club(store, lambda: dice)


@pytest.fixture
def sixth_game(monkeypatch):
    """One folder, and one line in the registry."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(Path(__file__).with_name("sixth_game"))])
    monkeypatch.setitem(games.GAMES, "kite", games.Blurb("Kite", "Pay out line for as long as you dare."))
