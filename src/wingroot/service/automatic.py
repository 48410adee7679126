"""The decisions that nobody is asked: a bot's, a standing order's, and an absent player's routine ones."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from wingroot.common.errors import Illegal
from wingroot.engine.record import AnyStep
from wingroot.engine.seats import FRIEND, Decision, same_screen
from wingroot.service import settling
from wingroot.service.joining import seat_latecomers
from wingroot.service.table import NotYours, Table
from wingroot.storage.games import Head, Stale
from wingroot.storage.standing_orders import StoredOrder


class _Due(NamedTuple):
    decision: Decision
    action: Any
    order: StoredOrder | None = None
    """The standing order that gave the action, as it will be afterwards."""


def goes_by_link(table: Table) -> bool:
    return FRIEND in table.match.players


def let_bots_play(table: Table, revision: int) -> None:
    """For a page, which so sets the pace."""
    if not (table.hosting or table.mine):
        raise NotYours("This link is for watching only.")
    head = table.head(revision)
    if not (table.mission_waits(head.step) and settling.go_on(table, filing=True)):
        _play(table, head, ())


def play_due(table: Table, absent: Collection[int] = ()) -> bool:
    """Plays until there is something to see. False if nothing was due.

    `absent` are the seats that have no page open to answer their routine questions. No lock is held while a
    bot thinks, so this raises `Stale` if the game moves on meanwhile.
    """
    # Latecomers go first: a bot would at once make a new declaration, for them to wait behind.
    if seat_latecomers(table):
        return True
    head = table.head()
    # A player alone files the report by going back to the mess.
    if table.mission_waits(head.step) and settling.go_on(table, filing=goes_by_link(table)):
        return True
    return _play(table, head, absent)


def _play(table: Table, head: Head, absent: Collection[int]) -> bool:
    store = table.orders.store
    before = store.all()
    orders = {(order.pilot, order.kind): order for order in before}
    step, steps, used = head.step, [], set()
    while due := next(_due(table, step, list(orders.values()), absent), None):
        if order := due.order:
            orders[order.pilot, order.kind] = order
            used.add((order.pilot, order.kind))
        try:
            step = table.match.step(step.state, due.decision, due.action, table.club.dice())
        except Illegal as refusal:
            if order is None:
                raise
            orders[order.pilot, order.kind] = order._replace(stop=str(refusal))
            continue
        steps.append(replace(step, unasked=due.decision.seat in table.people))
        if step.events:
            break
    if not (steps or used):
        return False
    with table.store.database.writing():
        # An order that was cancelled a moment ago must not act.
        if not {order for order in before if (order.pilot, order.kind) in used} <= {*store.all()}:
            raise Stale
        if steps:
            table.go_on(head, steps)
        for key in used:
            store.put(orders[key])
    return True


def _due(table: Table, step: AnyStep, orders: list[StoredOrder], absent: Collection[int]) -> Iterator[_Due]:
    """A screen's decisions are taken in the order in which it would be asked them."""
    match, asked = table.match, set[int]()
    if table.people and table.mission_waits(step):
        return
    for decision in table.decisions(step):
        player = match.players[decision.seat]
        if decision.seat not in table.people:
            yield _Due(decision, match.choice_of(player, step.state, decision, table.club.chance()))
        elif decision.seat not in asked:
            asked.update(same_screen(table.seats, decision.seat))
            ruled = table.orders.ruled(step.state, decision, orders)
            if ruled and ruled.acts:
                yield _Due(decision, ruled.ruling.action, ruled.carried_out())
            elif decision.seat in absent:
                question = match.presenter.ask(match.view_for(step.state, decision))
                if question.routine:
                    yield _Due(decision, question.choices[0].action)
