"""How a player's own aircraft get into the sortie: from a list or typed figures, by way of a card."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from msgspec.structs import asdict

from wingroot.engine.aircraft_source import AircraftSource, Choice
from wingroot.games.sortie.model.aircraft import Kind, shipped_kinds
from wingroot.games.sortie.model.settings import Rules
from wingroot.games.sortie.model.setup import by_name, compose
from wingroot.games.sortie.rules.card import card_of, too_little_endurance
from wingroot.games.sortie.ui import commands
from wingroot.games.sortie.ui.flight_card import FullCard, full_card
from wingroot.games.sortie.ui.lists.columns import CLASSES
from wingroot.games.sortie.ui.lists.reader import KindForm, make_kind, read_kinds


class FlightCards:
    type_struct = Kind
    classes = CLASSES
    form_struct = KindForm
    card_struct = FullCard
    make = staticmethod(make_kind)

    def __init__(self, shipped_rules: Callable[[], Rules]) -> None:
        self.shipped_rules = cache(shipped_rules)

    def shipped(self) -> list[Kind]:
        return list(shipped_kinds().values())

    def card(self, rules: Rules, kind: Kind) -> FullCard:
        return full_card(rules, self.shipped_rules(), kind)

    def describe(self, rules: Rules, kind: Kind) -> tuple[object, Iterator[str]]:
        card = self.card(rules, kind)
        return asdict(card) | {"class": card.klass}, commands.in_words(card)

    def tabulate(self, rules: Rules, kinds: Sequence[Kind]) -> tuple[object, Iterator[str]]:
        cards = [(kind, card_of(rules.card, kind)) for kind in kinds]
        return [asdict(card) | {"class": kind.klass} for kind, card in cards], commands.as_table(cards)


def _add(definition: Any, rules: Rules, kinds: Sequence[Kind]) -> tuple[Any, Rules]:
    """The rules stay as they are, because a set-up carries its aircraft's figures."""
    return replace(definition, setup=partial(compose, more=by_name(kinds))), rules


def _choices(rules: Rules, added: Sequence[Kind]) -> Iterator[Choice]:
    own = {kind.name: kind for kind in added}
    for name, kind in (own | shipped_kinds() | own).items():
        yield Choice(name, name, name in own, too_little_endurance(rules, card_of(rules.card, kind)))


def aircraft_source(cards: FlightCards) -> AircraftSource[Rules, Kind]:
    return AircraftSource(lambda rules, data, options: read_kinds(data, options), _add, _choices, cards)
