"""The host's routes for saves: naming, deleting, exporting, importing and backing up."""

from asyncio import to_thread
from datetime import date
from typing import Annotated

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, RawBody
from msgspec import Meta, Struct

from wingroot.service.exports import Download, career_download, game_download
from wingroot.service.imports import Imported, import_file
from wingroot.service.record_file import MOST_MB
from wingroot.storage.backups import backup_bytes
from wingroot.storage.games import LONGEST_TITLE
from wingroot.web.context import AppContext
from wingroot.web.decoding import read, upload_limit
from wingroot.web.downloads import attachment
from wingroot.web.routes.careers import CAREER
from wingroot.web.routes.table import GAME


class Filing(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(max_length=LONGEST_TITLE)] | None = None
    deleted: bool | None = None


class CareerFiling(Struct, frozen=True, forbid_unknown_fields=True):
    deleted: bool


@post(f"{GAME}/filing", status_code=200)
async def refile(
    context: NamedDependency[AppContext], game_id: FromPath[str], body: RawBody
) -> dict[str, str]:
    filing: Filing = read(body, Filing)
    if filing.title is not None:
        await to_thread(context.game_list.rename, game_id, filing.title)
    if filing.deleted is not None:
        await to_thread(context.game_list.set_deleted, game_id, filing.deleted)
        context.change_feed.notify(game_id)
    return {"id": game_id}


@post(f"{CAREER}/filing", sync_to_thread=True, status_code=200)
def refile_career(
    context: NamedDependency[AppContext], career_id: FromPath[str], body: RawBody
) -> dict[str, str]:
    filing: CareerFiling = read(body, CareerFiling)
    context.careers.set_deleted(career_id, filing.deleted)
    return {"id": career_id}


@get(f"{GAME}/export", sync_to_thread=True)
def export_game(context: NamedDependency[AppContext], game_id: FromPath[str]) -> Response[bytes]:
    return attachment(game_download(context.club.store, game_id))


@get(f"{CAREER}/export", sync_to_thread=True)
def export_career(context: NamedDependency[AppContext], career_id: FromPath[str]) -> Response[bytes]:
    return attachment(career_download(context.careers, career_id))


@post("/api/imports", sync_to_thread=True, **upload_limit(MOST_MB))
def bring_in(
    context: NamedDependency[AppContext],
    body: RawBody,
    name: FromQuery[str] = "",
    copy: FromQuery[bool] = False,
) -> Imported:
    return import_file(context.careers, body, name[:200], copy)


@get("/api/backup", sync_to_thread=True)
def backup(context: NamedDependency[AppContext]) -> Response[bytes]:
    data = backup_bytes(context.club.store.database.folder)
    return attachment(Download(f"wingroot-{date.today()}.sqlite3", data))


ROUTES = (refile, refile_career, export_game, export_career, bring_in, backup)
