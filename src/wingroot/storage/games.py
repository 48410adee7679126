"""Saved games: a row for each game, and a row for each of its steps."""

import secrets
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.json import decode, encode

from wingroot.campaigns.registry import load_by_key
from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.match import Match
from wingroot.engine.record import FORMAT, AnyStep, step_type, with_debrief
from wingroot.engine.seats import PEOPLE, Seat, Written, check_sides, holder, in_short
from wingroot.engine.upgrades import pending
from wingroot.settings.load import stored_rules
from wingroot.storage.database import Database
from wingroot.storage.errors import Damaged, decoding
from wingroot.storage.old_saves import upgrade_saves

LONGEST_TITLE = 80
CLOSED = {
    "career": "The career has gone on since this game, so it can no longer be changed.",
    "filed": "This mission's report has been filed, so its game can no longer be changed.",
    "aside": "This mission is being settled another way. Go back to the mess.",
    "dropped": "The tour has gone on without this game. Go back to the mess.",
}


class NoSuchGame(BadInput):
    def __init__(self) -> None:
        super().__init__("There is no such game here.")


class Stale(BadInput):
    def __init__(self) -> None:
        super().__init__("The game had already moved on, so that was not applied.")


class Closed(BadInput):
    """The game can no longer be changed."""


class Head(Struct, frozen=True):
    """A game's latest step. `revision` counts every change, undos too, so it never repeats."""

    revision: int
    number: int
    step: AnyStep
    spared: dict[int, int] = {}
    """By seat, the revision since which no change has touched it, where that is not the latest."""

    def asked(self, *seats: int) -> int:
        """The revision since which these seats have faced the same question."""
        return max((self.spared.get(seat, self.revision) for seat in seats), default=self.revision)


@cache
def _step_reader(game: str) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(step_type(load_by_key(game)))


@lru_cache(maxsize=32)
def _rules(game: str, stored: bytes) -> Any:
    """Checking rules takes far longer than a move, and most of a club's games have the same."""
    return stored_rules(load_by_key(game), decode(stored))


def definition_of_save(game: str, version: object) -> AnyDefinition:
    definition = load_by_key(game)
    if pending(definition.upgrades, version):
        raise BadInput("it could not be upgraded")
    return definition


class GameStore:
    def __init__(self, database: Database) -> None:
        upgrade_saves(database)
        self.database = database
        self._cached = lru_cache(maxsize=128)(self._match)

    def match(self, game_id: str) -> Match:
        return self._cached(game_id, self._row(game_id)[0])

    def title(self, game_id: str) -> str:
        return self._row(game_id)[1]

    def has(self, game_id: str) -> bool:
        return self.database.row("SELECT 1 FROM games WHERE id = ?", game_id) is not None

    def label(self, game_id: str) -> tuple[str, str]:
        """Its definition's key and its title, which even a damaged game has."""
        row = self.database.row("SELECT game, title FROM games WHERE id = ?", game_id)
        if row is None:
            raise NoSuchGame
        return row[0], row[1]

    def finished(self, game_id: str) -> bool:
        return self.database.row("SELECT 1 FROM games WHERE id = ? AND outcome NOT NULL", game_id) is not None

    def revision(self, game_id: str) -> int:
        row = self.database.row("SELECT revision FROM games WHERE id = ? AND NOT deleted", game_id)
        if row is None:
            raise NoSuchGame
        return int(row[0])

    def whole(self, game_id: str) -> tuple[Match, str, list[AnyStep]]:
        """Its match, title and steps, even if it is deleted."""
        with self.database.reading():
            seats, title = self._row(game_id, deleted_too=True)
            match = self._cached(game_id, seats)
            return match, title, self._steps(game_id, match, 0)

    def _row(self, game_id: str, deleted_too: bool = False) -> tuple[bytes, str]:
        row = self.database.row(
            "SELECT seats, title FROM games WHERE id = ? AND (? OR NOT deleted)", game_id, deleted_too
        )
        if row is None:
            raise NoSuchGame
        return row[0], row[1]

    def set_seats(self, game_id: str, seats: Sequence[str | Seat]) -> None:
        """Write a step in the same transaction, so that every page sees a new revision."""
        with self.database.writing() as sql:
            sql.execute("UPDATE games SET seats = ? WHERE id = ?", (encode(in_short(seats)), game_id))

    def _match(self, game_id: str, seats: bytes) -> Match:
        with self.database.reading() as sql:
            game, version, rules, setup, hints = sql.execute(
                "SELECT game, version, rules, setup, hints FROM games WHERE id = ?", (game_id,)
            ).fetchone()
        with decoding("game"):
            definition = definition_of_save(game, version)
            setup, seated = decode(setup, type=definition.setup_type), decode(seats, type=Written)
            match = Match(definition, _rules(game, rules), setup, seated, bool(hints))
            check_sides(match.seating, len(definition.sides(setup)))
            if not {*match.players} <= {*PEOPLE, *definition.bots}:
                raise BadInput("its players do not fit its sides")
            return match

    def create(
        self, match: Match, steps: Sequence[AnyStep], title: str = "", game_id: str | None = None
    ) -> str:
        game_id, definition = game_id or secrets.token_hex(6), match.definition
        title = title.strip()[:LONGEST_TITLE] or definition.title(match.setup)
        settled = map(encode, (in_short(match.seats), match.setup, match.rules))
        with self.database.writing() as sql:
            sql.execute(
                "INSERT INTO games"
                " (id, game, version, title, format, seats, setup, rules, hints, revision, played)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
                (game_id, definition.key, definition.version, title, FORMAT, *settled, match.hints),
            )
            if definition.missions:
                sql.execute("INSERT INTO tours VALUES (?, NULL)", (game_id,))
            self.write(game_id, 0, 0, steps)
        return game_id

    def touch(self, game_id: str) -> None:
        """Raises the revision, for a change that is stored beside the steps."""
        with self.database.writing() as sql:
            sql.execute(
                "UPDATE games SET revision = revision + 1, played = ?, spared = '{}' WHERE id = ?",
                (time.time(), game_id),
            )
            sql.execute(
                "UPDATE steps SET revision = (SELECT revision FROM games WHERE id = ?1)"
                " WHERE game_id = ?1 AND number = (SELECT max(number) FROM steps WHERE game_id = ?1)",
                (game_id,),
            )

    def write(
        self, game_id: str, revision: int, number: int, steps: Sequence[AnyStep], spares: Iterable[int] = ()
    ) -> None:
        """Replace the steps from `number` on, if the game is still at `revision`.

        It `spares` the seats whose question it leaves as it was, so that their answers are not stale.
        """
        outcome = steps[-1].outcome
        if outcome:
            earlier = self.steps(game_id)[:number] if number else []
            steps = with_debrief(self.match(game_id).presenter, [*earlier, *steps])[len(earlier) :]
        rows = [
            (game_id, at, revision + 1, step.side, encode(step), step.pilot, step.unasked)
            for at, step in enumerate(steps, number)
        ]
        with self.database.writing() as sql:
            if refusal := self.closed(game_id):
                raise refusal
            before = self._spared(game_id)
            spared = {seat: before.get(seat, revision) for seat in spares}
            changed = sql.execute(
                "UPDATE games SET revision = revision + 1, outcome = ?, played = ?, spared = ?"
                " WHERE id = ? AND revision = ?",
                (outcome and outcome.name, time.time(), encode(spared), game_id, revision),
            )
            if not changed.rowcount:
                raise Stale
            sql.execute("DELETE FROM steps WHERE game_id = ? AND number >= ?", (game_id, number))
            sql.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def _spared(self, game_id: str) -> dict[int, int]:
        (spared,) = self.database.row("SELECT spared FROM games WHERE id = ?", game_id)
        with decoding("game"):
            return decode(spared, type=dict[int, int])

    def head(self, game_id: str) -> Head:
        reader = _step_reader(self.match(game_id).definition.key)
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT revision, number, step FROM steps WHERE game_id = ? ORDER BY number DESC LIMIT 1",
                (game_id,),
            ).fetchone()
            spared = self._spared(game_id)
        if row is None:
            raise Damaged("game", "it has no steps")
        with decoding("game"):
            return Head(row[0], row[1], reader.decode(row[2]), spared)

    def steps(self, game_id: str, first: int = 0) -> list[AnyStep]:
        return self._steps(game_id, self.match(game_id), first)

    def _steps(self, game_id: str, match: Match, first: int) -> list[AnyStep]:
        with self.database.reading() as sql:
            rows = sql.execute(
                "SELECT number, step FROM steps WHERE game_id = ? AND number >= ? ORDER BY number",
                (game_id, first),
            ).fetchall()
        if (rows[-1][0] != first + len(rows) - 1) if rows else not first:
            raise Damaged("game", "some of its steps are missing")
        reader = _step_reader(match.definition.key)
        with decoding("game"):
            return [reader.decode(step) for _, step in rows]

    def first_since(self, game_id: str, revision: int) -> int | None:
        """The number of the first step written after `revision`."""
        with self.database.reading() as sql:
            row = sql.execute(
                "SELECT number FROM steps WHERE game_id = ? AND revision > ?"
                " ORDER BY revision, rowid LIMIT 1",
                (game_id, revision),
            ).fetchone()
        return row[0] if row else None

    def last_by(self, game_id: str, seats: Sequence[int], by_hand: bool = False) -> int | None:
        """The number of the latest step for any aircraft that these seats now hold."""
        if not seats:
            return None
        seating = self.match(game_id).seating
        query = (
            "SELECT number, side, pilot FROM steps WHERE game_id = ? AND side NOT NULL"
            " AND NOT (? AND unasked) ORDER BY number DESC"
        )
        with self.database.reading() as sql, closing(sql.execute(query, (game_id, by_hand))) as rows:
            return next((at for at, side, pilot in rows if holder(seating, side, pilot) in seats), None)

    def career_of(self, game_id: str) -> str | None:
        row = self.database.row("SELECT career_id FROM career_games WHERE game_id = ?", game_id)
        return row[0] if row else None

    def closed(self, game_id: str) -> Closed | None:
        """The refusal, if its career or its tour has gone on from it."""
        row = self.database.row(
            "SELECT 'career' FROM career_games WHERE game_id = ?1 AND entry IS NOT NULL"
            " UNION ALL SELECT status FROM mission_games WHERE game_id = ?1 AND status != 'open'",
            game_id,
        )
        return Closed(CLOSED[row[0]]) if row else None
