"""A saved game or a career as a file to keep. What is damaged is written out as it is stored."""

import re
from typing import Any

import msgspec

from wingroot.service.career_file import export_career
from wingroot.service.careers import Careers
from wingroot.service.messages import Download
from wingroot.service.record_file import saved_record
from wingroot.service.table import Table
from wingroot.service.tour_file import export_tour
from wingroot.storage.errors import Damaged
from wingroot.storage.games import GameStore
from wingroot.storage.missions import MissionStore
from wingroot.storage.raw_rows import career_rows, game_rows, tour_rows


def file_name(title: str, game: str) -> str:
    """With only the characters that every system allows."""
    words = " ".join(re.sub(r"[^\w'-]", " ", title).split())[:60]
    return f"{game} - {words}.json" if words else f"{game}.json"


def table_download(table: Table) -> Download:
    record = table.record()
    return Download(file_name(record.title, record.game), msgspec.json.encode(record))


def game_download(store: GameStore, game_id: str) -> Download:
    """For the host, who may also export a game that is deleted or damaged. A tour brings its games."""
    is_tour = MissionStore(store.database).is_tour(game_id)
    key, title = store.label(game_id)
    try:
        data = export_tour(store, game_id) if is_tour else msgspec.json.encode(saved_record(store, game_id))
    except Damaged as damage:
        return _as_stored(damage, game_id, (tour_rows if is_tour else game_rows)(store.database, game_id))
    return Download(file_name(title, key), data)


def career_download(careers: Careers, career_id: str) -> Download:
    try:
        book = careers.book(career_id, deleted_too=True)
        return Download(file_name(book.standing.title, book.definition.name), export_career(careers, book))
    except Damaged as damage:
        return _as_stored(damage, career_id, career_rows(careers.database, career_id))


def _as_stored(damage: Damaged, key: str, rows: dict[str, Any]) -> Download:
    return Download(
        f"damaged-{key}.json", msgspec.json.encode({"damaged": damage.cause, "stored": rows}), damaged=True
    )
