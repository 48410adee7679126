"""Playing a game. Each change names the revision that the player was looking at."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct

from wingroot.common import names
from wingroot.engine.dice import NeedRoll, TableDice
from wingroot.engine.missions import Way
from wingroot.service import automatic, settling, tours
from wingroot.service import undo as undoing
from wingroot.service.context import Context
from wingroot.service.decoding import read
from wingroot.service.exports import game_download, table_download
from wingroot.service.game_info import GameInfo, game_info
from wingroot.service.joining import seat_latecomers
from wingroot.service.messages import Download, Natural, raw_default
from wingroot.service.overrides import Field, Override, fields_of
from wingroot.service.snapshot import Snapshot, snapshot
from wingroot.service.table import NotYours, Table
from wingroot.storage.errors import Damaged
from wingroot.storage.games import Stale
from wingroot.storage.links import WATCHING


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    revision: Natural
    action: Raw = raw_default(b"null")
    faces: Annotated[tuple[int, ...], Meta(max_length=2000)] | None = None
    """What an umpire's real dice show. See `TableDice`."""
    rest: bool = False
    """The app rolls any dice that are wanted after `faces`."""
    opening: bool = False
    """The dice are for the start of the game, and there is no action."""
    past_routine: bool = False
    """An undo goes back past the decisions that the page would make unasked."""


class Settlement(Struct, frozen=True, forbid_unknown_fields=True):
    revision: Natural
    way: Way
    report: Raw = raw_default(b"null")
    """The tour's action, where it is typed."""


class Need(Struct, frozen=True):
    """The real dice that an action still wants. It is sent again with them after `faces`."""

    why: str
    count: int
    sides: int
    kind: str
    names: Sequence[str]
    faces: Sequence[int]


class NeedsDice(Struct, frozen=True):
    """Nothing has been saved yet."""

    need: Need


class Hint(Struct, frozen=True):
    action: Any
    text: str


def get_snapshot(context: Context, game_id: str, since: Natural = 0, watching: bool = False) -> Snapshot:
    """With `watching` it is what a spectator sees, whoever asks."""
    try:
        table = context.table(game_id)
        return snapshot(context.club.table(table.id, WATCHING) if watching else table, since, game_id)
    except Damaged as damage:
        if context.tie(game_id):
            raise Damaged("game", damage.cause, "Its tour can go on without it, from the mess.") from damage
        raise


def get_game_info(context: Context, game_id: str) -> GameInfo:
    match = context.table(game_id).match
    return game_info(match.definition, match.rules)


def act(context: Context, game_id: str, body: Change) -> Snapshot | NeedsDice:
    table = context.table(game_id)
    dice = None if body.faces is None else TableDice(body.faces, context.club.dice(), body.rest)
    try:
        if dice and body.opening:
            table.roll_opening(body.revision, dice)
        elif not dice:
            tours.act(table, body.revision, read(body.action, table.match.definition.action_type, "action"))
        else:
            table.act(body.revision, read(body.action, table.match.definition.action_type, "action"), dice)
    except NeedRoll as need:
        settled = dice.settled if dice else ()
        return NeedsDice(Need(need.why, need.count, need.sides, need.kind, need.names, settled))
    return _publish(context, table, game_id, body.revision)


def settle_mission(context: Context, game_id: str, body: Settlement) -> Snapshot:
    table = context.table(game_id)
    report = read(body.report, table.match.definition.action_type | None, "report")
    settling.settle(table, body.revision, body.way, report)
    return _publish(context, table, game_id, body.revision)


def let_bots_play(context: Context, game_id: str, body: Change) -> Snapshot:
    """If the server or another page got there first, the caller is told what it missed, and not refused."""
    table = context.table(game_id)
    try:
        automatic.let_bots_play(table, body.revision)
    except Stale:
        return snapshot(table, body.revision, game_id)
    return _publish(context, table, game_id, body.revision)


def undo(context: Context, game_id: str, body: Change) -> Snapshot:
    table = context.table(game_id)
    undoing.undo(table, body.revision, body.past_routine)
    return _publish(context, table, game_id, body.revision)


def redo(context: Context, game_id: str, body: Change) -> Snapshot:
    table = context.table(game_id)
    undoing.redo(table, body.revision)
    return _publish(context, table, game_id, body.revision)


def override(context: Context, game_id: str, body: Change) -> Snapshot:
    table = context.table(game_id)
    table.override(body.revision, read(body.action, Override, "override"))
    return _publish(context, table, game_id, body.revision)


def get_override_fields(context: Context, game_id: str) -> list[Field]:
    table = context.table(game_id)
    if not table.umpiring:
        raise NotYours("Only an umpire can override.")
    return fields_of(table.match, table.head().step.state)


def get_hint(context: Context, game_id: str) -> Hint:
    table = context.table(game_id)
    hint = Hint(*table.hint())
    if table.hints == "logged":
        context.notify(table.id)
    return hint


def ask(context: Context, game_id: str, name: str, body: Raw) -> Any:
    """Answers one of the game's own queries, about the position as this caller may see it."""
    table = context.table(game_id)
    match, step = table.match, table.head().step
    query = match.definition.queries[names.match(name, list(match.definition.queries), "query")]
    return query.answer(match.game, table.view(step), read(body, query.params))


def download_record(context: Context, game_id: str) -> Download:
    table = context.table(game_id)
    return game_download(table.store, table.id) if table.is_tour else table_download(table)


def _publish(context: Context, table: Table, handle: str, since: int) -> Snapshot:
    """Tells the other pages of a change, and returns what is new to the one that made it."""
    seat_latecomers(table)
    after = snapshot(table, since, handle)
    context.notify(table.id)
    return after
