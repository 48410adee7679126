"""Looking after saves: listing, naming, deleting, exporting, importing and backing up."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from wingroot.service.context import Context
from wingroot.service.exports import career_download, game_download
from wingroot.service.imports import Imported, import_file
from wingroot.service.messages import Download, Identified
from wingroot.storage.backups import backup_bytes
from wingroot.storage.game_list import Saved
from wingroot.storage.games import LONGEST_TITLE

LONGEST_FILE_NAME = 200


class GameUpdate(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] | None = None
    deleted: bool | None = None


class CareerUpdate(Struct, frozen=True, forbid_unknown_fields=True):
    deleted: bool


def list_games(context: Context) -> list[Saved]:
    return context.game_list.every_game()


def update_game(context: Context, game_id: str, body: GameUpdate) -> Identified:
    if body.title is not None:
        context.game_list.rename(game_id, body.title)
    if body.deleted is not None:
        context.game_list.set_deleted(game_id, body.deleted)
        context.notify(game_id)
    return Identified(game_id)


def update_career(context: Context, career_id: str, body: CareerUpdate) -> Identified:
    context.careers.rows.set_deleted(career_id, body.deleted)
    return Identified(career_id)


def export_game(context: Context, game_id: str) -> Download:
    return game_download(context.club.store, game_id)


def export_career(context: Context, career_id: str) -> Download:
    return career_download(context.careers, career_id)


def export_save(context: Context, key: str) -> Download:
    """The game or the career that has this id."""
    return export_career(context, key) if context.careers.rows.has(key) else export_game(context, key)


def import_save(context: Context, body: bytes, name: str = "", copy: bool = False) -> Imported:
    imported = import_file(context.careers, body, name[:LONGEST_FILE_NAME], copy, context.changed_rules)
    context.notify(imported.id)
    return imported


def download_backup(context: Context) -> Download:
    data = backup_bytes(context.club.store.database.folder)
    return Download(f"wingroot-{date.today()}.sqlite3", data, "application/octet-stream")
