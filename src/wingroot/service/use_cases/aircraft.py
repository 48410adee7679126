"""The user's own aircraft: adding them from figures or a list, finding, editing and removing them."""

from collections.abc import Sequence
from typing import Any

from msgspec import Raw, Struct

from wingroot.campaigns.registry import load_game
from wingroot.engine.aircraft_source import AircraftForm, BadRow, Listing, ListOptions, Unsettled
from wingroot.service.context import Context
from wingroot.service.decoding import read
from wingroot.service.messages import Done, Natural
from wingroot.storage.aircraft import AircraftStore

MOST_CARDS = 200
MOST_BAD_ROWS = 1000
MOST_RENAMED = 5
MOST_SHOWN = 200
NO_OPTIONS = ListOptions()


class Span(Struct, frozen=True, forbid_unknown_fields=True):
    """A run of stored aircraft, by id."""

    first: Natural
    last: Natural


class Restoration(Struct, frozen=True, forbid_unknown_fields=True):
    id: Natural
    was: Raw


class CardEntry(Struct, frozen=True, omit_defaults=True):
    aircraft: Any
    card: Any
    id: int | None = None
    """A shipped aircraft has none."""


class FoundAircraft(Struct, frozen=True, kw_only=True):
    classes: Sequence[str]
    kept: int
    found: int
    page: int
    pages: int
    own: list[CardEntry]
    shipped: list[CardEntry]


class AddedAircraft(Struct, frozen=True, kw_only=True):
    added: int
    span: Span | None
    already: int
    renamed: list[str]
    renamed_count: int
    bad_rows: list[BadRow]
    bad_count: int
    understood: list[str]
    read: list[Any]
    """The first of a list's aircraft."""


class Replaced(Struct, frozen=True):
    was: Any


class Removed(Struct, frozen=True):
    removed: int
    was: Any
    """The aircraft, if it was only one."""


class ListQuestion(Struct, frozen=True):
    """The page asks the user, and sends the same again with the answer among its options."""

    question: str
    option: str
    candidates: tuple[str, ...]
    shown: tuple[str, ...]


def find_aircraft(
    context: Context, game: str, search: str = "", page: int = 0, most: int = 12
) -> FoundAircraft:
    store = context.aircraft(load_game(game))
    cards, rules, search = store.cards, context.rules(store.definition), search.strip()
    found, most = store.count(search), min(max(most, 1), MOST_CARDS)
    pages = max(1, (found + most - 1) // most)
    page = min(max(page, 0), pages - 1)
    own = store.find(search, page * most, most)
    shipped = [each for each in cards.shipped() if search.casefold() in each.name.casefold()]
    return FoundAircraft(
        classes=cards.classes,
        kept=store.count(),
        found=found,
        page=page,
        pages=pages,
        own=[CardEntry(each, cards.card(rules, each), number) for number, each in own.items()],
        shipped=[CardEntry(each, cards.card(rules, each)) for each in shipped],
    )


def save_aircraft(
    context: Context, game: str, body: Raw, options: ListOptions = NO_OPTIONS
) -> AddedAircraft | Replaced | ListQuestion:
    """From the game's form of typed figures."""
    store = context.aircraft(load_game(game))
    form: AircraftForm = read(body, store.cards.form_struct)
    try:
        aircraft = store.cards.make(form, options)
    except Unsettled as unsettled:
        return _question(unsettled)
    if form.id is None:
        return _add(store, [aircraft])
    was = store.given(form.id)
    store.put(form.id, aircraft)
    return Replaced(was)


def import_aircraft(
    context: Context, game: str, body: bytes, options: ListOptions = NO_OPTIONS
) -> AddedAircraft | ListQuestion:
    store = context.aircraft(load_game(game))
    try:
        listing = store.source.read(context.rules(store.definition), body, options)
    except Unsettled as unsettled:
        return _question(unsettled)
    return _add(store, listing.types, listing)


def remove_aircraft(context: Context, game: str, body: Span) -> Removed:
    store = context.aircraft(load_game(game))
    was = store.given(body.first) if body.first == body.last else None
    return Removed(store.remove(body.first, body.last), was)


def restore_aircraft(context: Context, game: str, body: Restoration) -> Done:
    """Undoes an edit or a removal, given the `was` that it answered with."""
    store = context.aircraft(load_game(game))
    store.put(body.id, read(body.was, store.cards.type_struct))
    return Done()


def _add(store: AircraftStore, types: Sequence[Any], listing: Listing[Any] | None = None) -> AddedAircraft:
    kept, listing = store.keep(types), listing or Listing([], [], [])
    return AddedAircraft(
        added=len(kept.ids),
        span=Span(kept.ids[0], kept.ids[-1]) if kept.ids else None,
        already=kept.already,
        renamed=kept.renamed[:MOST_RENAMED],
        renamed_count=len(kept.renamed),
        bad_rows=listing.bad_rows[:MOST_BAD_ROWS],
        bad_count=len(listing.bad_rows),
        understood=listing.understood,
        read=listing.types[:MOST_SHOWN],
    )


def _question(unsettled: Unsettled) -> ListQuestion:
    return ListQuestion(unsettled.question, unsettled.option, unsettled.candidates, unsettled.shown)
