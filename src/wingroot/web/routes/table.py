"""Routes for a game on the table. Each change names the revision that the player was looking at."""

from asyncio import to_thread
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from litestar import Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, QueryParameter, RawBody
from litestar.response import ServerSentEvent
from msgspec import Meta, Raw, Struct

from wingroot.common import names
from wingroot.engine.dice import NeedRoll, TableDice
from wingroot.service.exports import table_download
from wingroot.service.overrides import Field, Override, fields_of
from wingroot.service.snapshot import Snapshot, snapshot
from wingroot.service.table import NotYours, Table
from wingroot.web.auth import BY_LINK
from wingroot.web.context import AppContext
from wingroot.web.decoding import read
from wingroot.web.downloads import attachment
from wingroot.web.routes.new_games import box_contents

GAME = "/api/games/{game_id:str}"
RECONNECT_MS = 1000


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    revision: Annotated[int, Meta(ge=0, le=2**53)]
    action: Raw = Raw(b"null")
    faces: Annotated[tuple[int, ...], Meta(max_length=2000)] | None = None
    """What an umpire's real dice show. See `TableDice`."""
    rest: bool = False
    opening: bool = False
    """The dice are for the start of the game, and there is no action."""
    past_routine: bool = False
    """An undo goes back past the decisions that the page would make unasked."""


class Need(Struct, frozen=True):
    """The real dice that an action still wants. It is sent again with them after `faces`."""

    why: str
    count: int
    sides: int
    kind: str
    names: Sequence[str]
    faces: Sequence[int]


class WantsDice(Exception):
    def __init__(self, need: Need) -> None:
        self.need = need


async def _change(
    context: AppContext, game_id: str, body: bytes, make: Callable[[Table, Change], object]
) -> Snapshot:
    def work() -> tuple[str, Snapshot]:
        table = context.table(game_id)
        change: Change = read(body, Change)
        make(table, change)
        return table.id, snapshot(table, change.revision, game_id)

    changed, after = await to_thread(work)
    context.change_feed.notify(changed)
    return after


@get(GAME, sync_to_thread=True, opt=BY_LINK)
def look(
    context: NamedDependency[AppContext],
    game_id: FromPath[str],
    since: Annotated[int, QueryParameter(ge=0, le=2**53)] = 0,
) -> Snapshot:
    return snapshot(context.table(game_id), since, game_id)


@get(f"{GAME}/box", sync_to_thread=True, opt=BY_LINK)
def box_of_table(context: NamedDependency[AppContext], game_id: FromPath[str]) -> dict[str, Any]:
    match = context.table(game_id).match
    return box_contents(match.definition, match.rules)


@post(f"{GAME}/act", status_code=200, opt=BY_LINK)
async def act(
    context: NamedDependency[AppContext], game_id: FromPath[str], body: RawBody
) -> Snapshot | dict[str, Need]:
    def make(table: Table, change: Change) -> None:
        dice = None if change.faces is None else TableDice(change.faces, context.club.dice(), change.rest)
        try:
            if dice and change.opening:
                table.roll_opening(change.revision, dice)
            else:
                table.act(
                    change.revision, read(change.action, table.match.definition.action_type, "action"), dice
                )
        except NeedRoll as need:
            raise WantsDice(
                Need(need.why, need.count, need.sides, need.kind, need.names, dice.settled if dice else ())
            ) from None

    try:
        return await _change(context, game_id, body, make)
    except WantsDice as wants:
        return {"need": wants.need}


@post(f"{GAME}/override", status_code=200)
async def override(context: NamedDependency[AppContext], game_id: FromPath[str], body: RawBody) -> Snapshot:
    def make(table: Table, change: Change) -> None:
        table.override(change.revision, read(change.action, Override, "override"))

    return await _change(context, game_id, body, make)


@get(f"{GAME}/fields", sync_to_thread=True)
def fields(context: NamedDependency[AppContext], game_id: FromPath[str]) -> list[Field]:
    table = context.table(game_id)
    if not table.umpiring:
        raise NotYours("Only an umpire can override.")
    return fields_of(table.match, table.head().step.state)


@post(f"{GAME}/bots", status_code=200, opt=BY_LINK)
async def bots(context: NamedDependency[AppContext], game_id: FromPath[str], body: RawBody) -> Snapshot:
    return await _change(context, game_id, body, lambda table, change: table.let_bots_play(change.revision))


@post(f"{GAME}/undo", status_code=200, opt=BY_LINK)
async def undo(context: NamedDependency[AppContext], game_id: FromPath[str], body: RawBody) -> Snapshot:
    return await _change(
        context, game_id, body, lambda table, change: table.undo(change.revision, change.past_routine)
    )


@post(f"{GAME}/redo", status_code=200, opt=BY_LINK)
async def redo(context: NamedDependency[AppContext], game_id: FromPath[str], body: RawBody) -> Snapshot:
    return await _change(context, game_id, body, lambda table, change: table.redo(change.revision))


@get(f"{GAME}/hint", sync_to_thread=True, opt=BY_LINK)
def hint(context: NamedDependency[AppContext], game_id: FromPath[str]) -> dict[str, Any]:
    action, text = context.table(game_id).hint()
    return {"action": action, "text": text}


@post(GAME + "/ask/{name:str}", sync_to_thread=True, status_code=200, opt=BY_LINK)
def ask(
    context: NamedDependency[AppContext], game_id: FromPath[str], name: FromPath[str], body: RawBody
) -> Any:
    table = context.table(game_id)
    match, step = table.match, table.head().step
    question = match.definition.queries[names.match(name, list(match.definition.queries), "query")]
    return question.answer(
        match.game, match.game.view(step.state, table.onlooker(step)), read(body, question.params)
    )


@get(f"{GAME}/record", sync_to_thread=True, opt=BY_LINK)
def record(context: NamedDependency[AppContext], game_id: FromPath[str]) -> Response[Any]:
    return attachment(table_download(context.table(game_id)))


@get(f"{GAME}/changes", opt=BY_LINK)
async def changes(context: NamedDependency[AppContext], game_id: FromPath[str]) -> ServerSentEvent:
    table = await to_thread(context.table, game_id)
    return ServerSentEvent(context.changes(table), retry_duration=RECONNECT_MS)


ROUTES = (look, box_of_table, act, override, fields, bots, undo, redo, hint, ask, record, changes)
