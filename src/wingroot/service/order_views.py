"""What a page is told about standing orders: those of its own pilots, and nothing of anybody else's."""

from typing import Any

from msgspec import Struct
from msgspec.json import decode

from wingroot.engine.record import AnyStep
from wingroot.engine.standing_orders import Ruling
from wingroot.service.table import Table
from wingroot.storage.standing_orders import StoredOrder


class HeldOrder(Struct, frozen=True):
    pilot: int
    kind: str
    terms: Any
    stop: str
    """Why it hands this screen's question back to the player, if it does."""
    paused: bool
    """It could be given again."""


class OwnOrders(Struct, frozen=True):
    held: list[HeldOrder]
    offered: list[str]
    """The kinds that are for the sort of question that this screen has."""
    answering: bool
    """One of them is about to answer it, so the player is not asked."""


def own_orders(table: Table, step: AnyStep, stored: list[StoredOrder]) -> OwnOrders:
    decision, pilots = table.my_decision(step), table.my_pilots(step)
    ruled = decision and table.orders.ruled(step.state, decision, stored)
    # An order that is over is shown only at the question that it hands back.
    rulings = {order: Ruling() for order in stored if order.pilot in pilots and not order.stop}
    if ruled and not ruled.acts:
        rulings[ruled.order] = ruled.ruling
    return OwnOrders(
        [
            HeldOrder(order.pilot, order.kind, decode(order.terms), ruling.stop, ruling.paused)
            for order, ruling in rulings.items()
        ],
        table.orders.covering(step.state, decision) if decision and not table.umpiring else [],
        bool(ruled and ruled.acts),
    )
