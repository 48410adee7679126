"""A save's rows as they are stored, so that even a damaged one can be exported."""

from contextlib import suppress
from typing import Any

import msgspec

from wingroot.storage.careers import NoSuchCareer
from wingroot.storage.database import Database
from wingroot.storage.games import NoSuchGame


def game_rows(database: Database, game_id: str) -> dict[str, Any]:
    game = _rows(database, "games WHERE id = ?", game_id)
    if not game:
        raise NoSuchGame
    steps = _rows(database, "steps WHERE game_id = ? ORDER BY number", game_id)
    return game[0] | {"steps": [each["step"] for each in steps]}


def career_rows(database: Database, career_id: str) -> dict[str, Any]:
    career = _rows(database, "careers WHERE id = ?", career_id)
    if not career:
        raise NoSuchCareer
    games = _rows(database, "career_games WHERE career_id = ? ORDER BY number", career_id)
    return career[0] | {"records": [each | game_rows(database, each["game_id"]) for each in games]}


def tour_rows(database: Database, tour_id: str) -> dict[str, Any]:
    games = _rows(database, "mission_games WHERE tour_id = ? ORDER BY rowid", tour_id)
    return game_rows(database, tour_id) | {
        "records": [each | game_rows(database, each["game_id"]) for each in games]
    }


def _rows(database: Database, source: str, key: str) -> list[dict[str, Any]]:
    with database.reading() as sql:
        rows = sql.execute(f"SELECT * FROM {source}", (key,))
        columns = [column for column, *_ in rows.description]
        return [dict(zip(columns, map(_readable, row), strict=True)) for row in rows]


def _readable(value: object) -> object:
    if not isinstance(value, bytes):
        return value
    text = value.decode(errors="replace")
    with suppress(msgspec.DecodeError, RecursionError):
        return msgspec.json.decode(text)
    return text
