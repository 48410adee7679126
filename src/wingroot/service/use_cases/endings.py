"""Ending a game early, and going on to a rematch."""

from msgspec import Struct

from wingroot.service import endings, rematches
from wingroot.service.context import Context
from wingroot.service.endings import Resignation
from wingroot.service.messages import Identified
from wingroot.service.table import NotYours
from wingroot.storage.rematches import Rematches


class ResignQuestion(Struct, frozen=True):
    question: str
    detail: str
    resignation: Resignation
    """What to send if the answer is yes."""


class RematchOffer(Struct, frozen=True):
    id: str | None
    """What this screen knows the rematch by, once there is one."""
    may_start: bool
    may_swap: bool


class RematchWanted(Struct, frozen=True, forbid_unknown_fields=True):
    swap: bool = False


def get_resignation(context: Context, game_id: str) -> ResignQuestion:
    table = context.table(game_id)
    offer = endings.resignation(table, table.head().step)
    if offer is None:
        raise NotYours("There is nothing here for you to resign just now.")
    side = table.match.definition.sides(table.match.setup)[offer.side]
    question = f"Resign for {side}?" if offer.ends else "Resign your seat?"
    return ResignQuestion(question, endings.consequence(table, offer), offer)


def resign(context: Context, game_id: str, body: Resignation) -> Identified:
    table = context.table(game_id)
    endings.resign(table, body)
    context.notify(table.id)
    return Identified(game_id)


def get_rematch(context: Context, game_id: str) -> RematchOffer:
    table = context.table(game_id)
    wanted = rematches.may_start(table) and not Rematches(table.store.database).after(table.id)
    return RematchOffer(rematches.way_in(table), wanted, wanted and bool(rematches.opposites(table)))


def start_rematch(context: Context, game_id: str, body: RematchWanted) -> Identified:
    table = context.table(game_id)
    context.notify(rematches.start(table, body.swap))
    context.notify(table.id)
    if (way_in := rematches.way_in(table)) is None:
        raise NotYours("The rematch has begun, and your link to it has been replaced. Ask the host for it.")
    return Identified(way_in)
