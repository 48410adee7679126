"""A saved game or a career as a file to keep. What is damaged is written out as it is stored."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from wingroot.engine.record import without_secrets
from wingroot.service.career_file import export_career
from wingroot.service.careers import Careers, NoSuchCareer
from wingroot.service.table import Table
from wingroot.storage.errors import Damaged
from wingroot.storage.games import GameStore, NoSuchGame


class Download(NamedTuple):
    name: str
    data: bytes
    damaged: bool = False


def file_name(title: str, game: str) -> str:
    """With only the characters that every system allows."""
    words = " ".join(re.sub(r"[^\w'-]", " ", title).split())[:60]
    return f"{game} - {words}.json" if words else f"{game}.json"


def table_download(table: Table) -> Download:
    record = table.record()
    return Download(file_name(record.title, record.game), msgspec.json.encode(record))


def game_download(store: GameStore, game_id: str) -> Download:
    """For the host, who may also export a game that is deleted or damaged."""
    try:
        match, title, steps = store.whole(game_id)
    except Damaged as damage:
        return _as_stored(damage, game_id, _game_rows(store, game_id))
    record = match.record(without_secrets(match.game, steps), title)
    return Download(file_name(title, record.game), msgspec.json.encode(record))


def career_download(careers: Careers, career_id: str) -> Download:
    try:
        book = careers.book(career_id, deleted_too=True)
        return Download(file_name(book.standing.title, book.definition.name), export_career(careers, book))
    except Damaged as damage:
        career = _rows(careers.store, "careers WHERE id = ?", career_id)
        if not career:
            raise NoSuchCareer from None
        games = _rows(careers.store, "career_games WHERE career_id = ? ORDER BY number", career_id)
        records = [each | _game_rows(careers.store, each["game_id"]) for each in games]
        return _as_stored(damage, career_id, career[0] | {"records": records})


def _as_stored(damage: Damaged, key: str, rows: dict[str, Any]) -> Download:
    return Download(
        f"damaged-{key}.json", msgspec.json.encode({"damaged": damage.cause, "stored": rows}), True
    )


def _game_rows(store: GameStore, game_id: str) -> dict[str, Any]:
    game = _rows(store, "games WHERE id = ?", game_id)
    if not game:
        raise NoSuchGame
    steps = _rows(store, "steps WHERE game_id = ? ORDER BY number", game_id)
    return game[0] | {"steps": [each["step"] for each in steps]}


def _rows(store: GameStore, source: str, key: str) -> list[dict[str, Any]]:
    with store.database.reading() as sql:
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
