"""Routes for a game on the table. Each change names the revision that the player was looking at."""

from asyncio import to_thread
from collections.abc import Callable
from typing import Annotated, Any

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, QueryParameter, RawBody
from litestar.response import ServerSentEvent
from msgspec import Meta, Raw, Struct

from wingroot.club.table import Table
from wingroot.core import names
from wingroot.web.bodies import read
from wingroot.web.house import House
from wingroot.web.shelf_routes import box_contents
from wingroot.web.snapshot import Snapshot, snapshot

GAME = "/api/games/{game_id:str}"
RECONNECT_MS = 1000


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    revision: Annotated[int, Meta(ge=0, le=2**53)]
    action: Raw = Raw(b"null")


async def _change(house: House, game_id: str, body: bytes, make: Callable[[Table, Change], None]) -> Snapshot:
    def work() -> Snapshot:
        table = house.club.table(game_id)
        change: Change = read(body, Change)
        make(table, change)
        return snapshot(table, change.revision)

    after = await to_thread(work)
    house.bell.ring(game_id)
    return after


@get(GAME, sync_to_thread=True)
def look(
    house: NamedDependency[House],
    game_id: FromPath[str],
    since: Annotated[int, QueryParameter(ge=0, le=2**53)] = 0,
) -> Snapshot:
    return snapshot(house.club.table(game_id), since)


@get(f"{GAME}/box", sync_to_thread=True)
def box_of_table(house: NamedDependency[House], game_id: FromPath[str]) -> dict[str, Any]:
    match = house.club.table(game_id).match
    return box_contents(match.box, match.rules)


@post(f"{GAME}/act", status_code=200)
async def act(house: NamedDependency[House], game_id: FromPath[str], body: RawBody) -> Snapshot:
    def make(table: Table, change: Change) -> None:
        table.act(change.revision, read(change.action, table.match.box.action_type, "action"))

    return await _change(house, game_id, body, make)


@post(f"{GAME}/bots", status_code=200)
async def bots(house: NamedDependency[House], game_id: FromPath[str], body: RawBody) -> Snapshot:
    return await _change(house, game_id, body, lambda table, change: table.let_bots_play(change.revision))


@post(f"{GAME}/undo", status_code=200)
async def undo(house: NamedDependency[House], game_id: FromPath[str], body: RawBody) -> Snapshot:
    return await _change(house, game_id, body, lambda table, change: table.undo(change.revision))


@get(f"{GAME}/hint", sync_to_thread=True)
def hint(house: NamedDependency[House], game_id: FromPath[str]) -> dict[str, Any]:
    action, text = house.club.table(game_id).hint()
    return {"action": action, "text": text}


@post(GAME + "/ask/{name:str}", sync_to_thread=True, status_code=200)
def ask(house: NamedDependency[House], game_id: FromPath[str], name: FromPath[str], body: RawBody) -> Any:
    table = house.club.table(game_id)
    match, step = table.match, table.head().step
    question = match.box.queries[names.match(name, list(match.box.queries), "query")]
    return question.answer(
        match.game, match.game.view(step.state, table.onlooker(step)), read(body, question.params)
    )


@get(f"{GAME}/record", sync_to_thread=True)
def record(house: NamedDependency[House], game_id: FromPath[str]) -> Response[Any]:
    table = house.club.table(game_id)
    saving = f'attachment; filename="{table.match.box.name}-{table.id}.json"'
    return Response(table.record(), headers={"Content-Disposition": saving})


@get(f"{GAME}/changes")
async def changes(house: NamedDependency[House], game_id: FromPath[str]) -> ServerSentEvent:
    table = await to_thread(house.club.table, game_id)
    revisions = house.bell.listen(game_id, lambda: table.head().revision)
    return ServerSentEvent(revisions, retry_duration=RECONNECT_MS)


ROUTES = (look, box_of_table, act, bots, undo, hint, ask, record, changes)
