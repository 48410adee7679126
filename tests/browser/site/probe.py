"""What the stand-in runs inside the worker's Python. No built site holds it."""

import json
import pickle
from base64 import b64decode, b64encode
from random import Random

from js import XMLHttpRequest

from wingroot.engine.dice import Dice
from wingroot.service.table import Club


class TheTestsDice(Dice):
    """Asks the test's own dice, so that any kind will do, and they carry on through a reload."""

    def roll(self, why, count, sides=6):
        request = XMLHttpRequest.new()
        request.open("POST", "/roll", False)
        request.send(json.dumps([why, count, sides]))
        assert request.status == 200, request.responseText
        return tuple(json.loads(request.responseText))


class Latest:
    club = None
    chance = None


def take_over(seed):
    """Properties of the class win over whatever a club is made with."""
    Latest.chance = Random(seed)
    Club.dice = property(lambda _: TheTestsDice, lambda club, _: setattr(Latest, "club", club))
    Club.chance = property(lambda _: lambda: Latest.chance, lambda *_: None)


def read_rows():
    with Latest.club.store.database.reading() as sql:
        tables = [name for (name,) in sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        rows = {table: sql.execute(f'SELECT * FROM "{table}"').fetchall() for table in tables}
    return b64encode(pickle.dumps(rows)).decode()


def write_rows(text):
    with Latest.club.store.database.writing() as sql:
        for table, rows in pickle.loads(b64decode(text)).items():
            sql.execute(f'DELETE FROM "{table}"')
            for row in rows:
                sql.execute(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)


def execute(statement, values):
    with Latest.club.store.database.writing() as sql:
        sql.execute(statement, values)
