"""A flight in the middle of an action, and the handling of its dice and cards."""

from msgspec.structs import replace

from wingroot.engine.draft import Draft
from wingroot.games.patrol.model.deck import SHIPPING
from wingroot.games.patrol.model.events import Event
from wingroot.games.patrol.model.settings import Rules
from wingroot.games.patrol.model.state import WILD, Card, State


def added(counts: tuple[int, ...], at: int, more: int) -> tuple[int, ...]:
    changed = list(counts)
    changed[at] += more
    return tuple(changed)


class Flight(Draft[Rules, State, Event]):
    __slots__ = ()

    def gain(self, kind: int, count: int = 1) -> None:
        self.set(held=added(self.state.held, kind, count))

    def pay(self, kind: int, count: int) -> None:
        held = list(self.state.held)
        plain = min(count, held[kind])
        held[kind] -= plain
        held[WILD] -= count - plain
        self.set(held=tuple(held))

    def mark(self, card: Card, **changes: int) -> Card:
        """Puts successes or marks on a card in play."""
        marked = replace(card, **changes)
        if card.number == SHIPPING:
            self.set(shipping=marked)
        else:
            self.set(
                cards=tuple([marked if each.number == card.number else each for each in self.state.cards])
            )
        return marked

    def discard(self, number: int) -> None:
        self.set(cards=tuple([card for card in self.state.cards if card.number != number]))
