"""Giving and cancelling standing orders. Neither changes the revision, so no other screen can tell."""

from typing import Annotated

from msgspec import Meta, Raw, Struct
from msgspec.json import encode

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.service.context import Context
from wingroot.service.decoding import read
from wingroot.service.messages import Natural, raw_default
from wingroot.service.snapshot import Snapshot, snapshot
from wingroot.service.table import NotYours
from wingroot.storage.standing_orders import StoredOrder


class OrderChange(Struct, frozen=True, forbid_unknown_fields=True):
    pilot: Natural
    kind: str
    terms: Raw = raw_default(b"null")
    """Of the type that the game gives this kind. Null cancels the order."""


class OrderChanges(Struct, frozen=True, forbid_unknown_fields=True):
    revision: Natural
    """The answer holds the steps since this one. An order is never stale."""
    changes: Annotated[tuple[OrderChange, ...], Meta(max_length=200)]


def set_standing_orders(context: Context, game_id: str, body: OrderChanges) -> Snapshot:
    table = context.table(game_id)
    kinds, store = table.match.definition.standing_orders, table.orders.store
    with table.store.database.writing():
        own = table.my_pilots(table.head().step)
        if not kinds or table.umpiring:
            raise BadInput("This game takes no standing orders.")
        for change in body.changes:
            if change.pilot not in own:
                raise NotYours("That pilot is not flown from this screen.")
            kind = names.match(change.kind, list(kinds), "standing order")
            terms: object = read(change.terms, kinds[kind].terms | None, "order")
            order = StoredOrder(change.pilot, kind, encode(terms))
            if terms is None:
                store.remove([order])
            else:
                store.put(order)
    after = snapshot(table, body.revision, game_id)
    context.notify(table.id)
    return after
