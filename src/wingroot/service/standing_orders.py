"""The standing orders of one game's pilots: what they make of a decision, and what ends them."""

import logging
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from msgspec.json import decode, encode

from wingroot.common.errors import BadInput
from wingroot.engine.match import Match
from wingroot.engine.seats import Decision
from wingroot.engine.standing_orders import Ruling
from wingroot.storage.standing_orders import OrderStore, StoredOrder

logger = logging.getLogger(__name__)


class Ruled(NamedTuple):
    order: StoredOrder
    ruling: Ruling

    @property
    def acts(self) -> bool:
        return self.ruling.action is not None

    def carried_out(self) -> StoredOrder:
        terms = self.order.terms if self.ruling.terms is None else encode(self.ruling.terms)
        return self.order._replace(terms=terms, stop=self.ruling.stop)


class StandingOrders:
    def __init__(self, match: Match, store: OrderStore) -> None:
        self.store = store
        self._match = match
        self._kinds = match.definition.standing_orders

    def covering(self, state: Any, decision: Decision) -> list[str]:
        """The kinds of order that are for this sort of decision. A post takes none."""
        if not self._kinds or decision.pilot not in range(len(self._match.pilots(state))):
            return []
        view = self._match.view_for(state, decision)
        return [name for name, kind in self._kinds.items() if kind.covers(view)]

    def ruled(self, state: Any, decision: Decision, orders: Sequence[StoredOrder]) -> Ruled | None:
        """What becomes of a decision, if one of `orders` is for it."""
        order = next(iter(self._for(state, decision, orders)), None)
        if order is None:
            return None
        if order.stop:
            return Ruled(order, Ruling(stop=order.stop))
        kind, view = self._kinds[order.kind], self._match.view_for(state, decision)
        try:
            return Ruled(order, kind.rule(self._match.game, view, decode(order.terms, type=kind.terms)))
        except BadInput as error:
            return Ruled(order, Ruling(stop=str(error)))
        except Exception:
            # The player can still decide by hand, so a faulty order must not shut them out of the game.
            logger.exception("A standing order could not be followed.")
            return Ruled(order, Ruling(stop="The order could not be followed."))

    def answering(self, state: Any, decision: Decision | None) -> StoredOrder | None:
        """The order that will make a decision unasked."""
        ruled = decision and self.ruled(state, decision, self.store.all())
        return ruled.order if ruled and ruled.acts else None

    def decided_by_hand(self, state: Any, decision: Decision) -> None:
        overruled = self._for(state, decision, self.store.all())
        self.store.remove(order for order in overruled if order.stop or not self._kinds[order.kind].lasting)

    def cancel(self, pilots: Collection[int], lasting_too: bool) -> None:
        self.store.remove(
            order
            for order in self.store.all()
            if order.pilot in pilots and (lasting_too or not self._kinds[order.kind].lasting)
        )

    def _for(self, state: Any, decision: Decision, orders: Sequence[StoredOrder]) -> list[StoredOrder]:
        own = [order for order in orders if order.pilot == decision.pilot]
        covering = self.covering(state, decision) if own else []
        return [order for order in own if order.kind in covering]
