from contextlib import closing

import pytest

from tests.club.positions import SteadyDice
from wingroot.club.database import Database
from wingroot.club.store import Store
from wingroot.club.table import Club


@pytest.fixture
def store(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield Store(database)


@pytest.fixture
def club(store):
    dice = SteadyDice()
    return Club(store, lambda: dice)
