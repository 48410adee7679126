"""Saved games: a row for each game, and a row for each of its steps."""

import secrets
import time
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.json import decode, encode

from wingroot.club.database import Database
from wingroot.core.errors import BadInput
from wingroot.core.match import Match
from wingroot.core.record import FORMAT, AnyStep, step_type
from wingroot.core.rules import with_changes
from wingroot.games import open_box


class NoSuchGame(BadInput):
    def __init__(self) -> None:
        super().__init__("There is no such game at this club.")


class Stale(BadInput):
    def __init__(self) -> None:
        super().__init__("The game had already moved on, so that was not applied.")


class Closed(BadInput):
    def __init__(self) -> None:
        super().__init__("The career has gone on since this game, so it can no longer be changed.")


class Head(Struct, frozen=True):
    """A game's latest step. `revision` counts every change, undos too, so it never repeats."""

    revision: int
    number: int
    step: AnyStep


@cache
def _step_reader(game: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(step_type(open_box(game)))


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._cached = lru_cache(maxsize=128)(self._match)

    def match(self, game_id: str) -> Match:
        return self._cached(game_id, self._row(game_id)[0])

    def title(self, game_id: str) -> str:
        return self._row(game_id)[1]

    def _row(self, game_id: str) -> tuple[bytes, str]:
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT seats, title FROM games WHERE id = ? AND NOT deleted", (game_id,)
            ).fetchone()
        if row is None:
            raise NoSuchGame
        return row[0], row[1]

    def set_seats(self, game_id: str, seats: Sequence[str]) -> None:
        """The last step is written again, so that every page sees a new revision."""
        with self.database.writing() as sql:
            head = self.head(game_id)
            sql.execute("UPDATE games SET seats = ? WHERE id = ?", (encode(seats), game_id))
            self.write(game_id, head.revision, head.number, [head.step])

    def _match(self, game_id: str, seats: bytes) -> Match:
        with self.database.reading() as sql:
            game, rules, setup = sql.execute(
                "SELECT game, rules, setup FROM games WHERE id = ?", (game_id,)
            ).fetchone()
        box = open_box(game)
        return Match(
            box, with_changes(box, decode(rules)), decode(setup, type=box.setup_type), tuple(decode(seats))
        )

    def create(self, match: Match, steps: Sequence[AnyStep]) -> str:
        game_id = secrets.token_hex(6)
        settled = map(encode, (match.seats, match.setup, match.rules))
        with self.database.writing() as sql:
            sql.execute(
                "INSERT INTO games (id, game, title, format, seats, setup, rules, revision, played)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)",
                (game_id, match.box.name, match.box.title(match.setup), FORMAT, *settled),
            )
            self.write(game_id, 0, 0, steps)
        return game_id

    def write(self, game_id: str, revision: int, number: int, steps: Sequence[AnyStep]) -> None:
        """Replace the steps from `number` on, if the game is still at `revision`."""
        outcome = steps[-1].outcome
        rows = [(game_id, at, revision + 1, step.side, encode(step)) for at, step in enumerate(steps, number)]
        with self.database.writing() as sql:
            if self.closed(game_id):
                raise Closed
            changed = sql.execute(
                "UPDATE games SET revision = revision + 1, outcome = ?, played = ?"
                " WHERE id = ? AND revision = ?",
                (outcome and outcome.name, time.time(), game_id, revision),
            )
            if not changed.rowcount:
                raise Stale
            sql.execute("DELETE FROM steps WHERE game_id = ? AND number >= ?", (game_id, number))
            sql.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", rows)

    def head(self, game_id: str) -> Head:
        reader = _step_reader(self.match(game_id).box.name)
        with self.database.reading() as sql:
            revision, number, step = sql.execute(
                "SELECT revision, number, step FROM steps WHERE game_id = ? ORDER BY number DESC LIMIT 1",
                (game_id,),
            ).fetchone()
        return Head(revision, number, reader.decode(step))

    def steps(self, game_id: str, first: int = 0) -> list[AnyStep]:
        reader = _step_reader(self.match(game_id).box.name)
        with self.database.reading() as sql:
            rows = sql.execute(
                "SELECT step FROM steps WHERE game_id = ? AND number >= ? ORDER BY number", (game_id, first)
            ).fetchall()
        return [reader.decode(step) for (step,) in rows]

    def first_since(self, game_id: str, revision: int) -> int | None:
        """The number of the first step written after `revision`."""
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT number FROM steps WHERE game_id = ? AND revision > ?"
                " ORDER BY revision, rowid LIMIT 1",
                (game_id, revision),
            ).fetchone()
        return row[0] if row else None

    def last_by(self, game_id: str, side: int) -> int | None:
        """The number of a side's latest step."""
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT number FROM steps WHERE game_id = ? AND side = ? ORDER BY number DESC LIMIT 1",
                (game_id, side),
            ).fetchone()
        return row[0] if row else None

    def career_of(self, game_id: str) -> str | None:
        with self.database.reading() as sql:
            row = sql.execute("SELECT career_id FROM career_games WHERE game_id = ?", (game_id,)).fetchone()
        return row[0] if row else None

    def closed(self, game_id: str) -> bool:
        """Whether a later game of its career was set up from how it ended."""
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT 1 FROM career_games WHERE game_id = ? AND entry IS NOT NULL", (game_id,)
            ).fetchone()
        return row is not None
