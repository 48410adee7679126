"""Routes for flight cards: making them from figures or a list, looking through, editing and removing them."""

from asyncio import to_thread
from collections.abc import Sequence
from typing import Annotated, Any

from litestar import Request, Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, RawBody
from msgspec import Meta, Raw, Struct

from wingroot.aircraft.spreadsheets.tables import MOST_MB
from wingroot.engine.aircraft_source import AircraftForm, BadRow, ListOptions, Unsettled
from wingroot.games import load_game
from wingroot.storage.aircraft import AircraftStore
from wingroot.web.context import AppContext
from wingroot.web.decoding import read

HANGAR = "/api/hangars/{game:str}"
MOST_CARDS = 200
MOST_BAD_ROWS = 1000
MOST_RENAMED = 5
MOST_SHOWN = 200

Id = Annotated[int, Meta(ge=0, le=2**53)]


class Span(Struct, frozen=True, forbid_unknown_fields=True):
    first: Id
    last: Id


class Former(Struct, frozen=True, forbid_unknown_fields=True):
    id: Id
    was: Raw


def _hangar(context: AppContext, game: str) -> AircraftStore:
    return AircraftStore(context.club.store.database, load_game(game))


def _keep(hangar: AircraftStore, types: Sequence[Any], bad_rows: Sequence[BadRow] = ()) -> dict[str, Any]:
    kept = hangar.keep(types)
    return {
        "added": len(kept.ids),
        "span": Span(kept.ids[0], kept.ids[-1]) if kept.ids else None,
        "already": kept.already,
        "renamed": kept.renamed[:MOST_RENAMED],
        "renamed_count": len(kept.renamed),
        "bad_rows": bad_rows[:MOST_BAD_ROWS],
        "bad_count": len(bad_rows),
    }


def _question(_: Request[Any, Any, Any], asked: Unsettled) -> Response[dict[str, Any]]:
    """No refusal: the page asks, and sends the same again with the answer among its options."""
    question = {
        "question": asked.question,
        "option": asked.option,
        "candidates": asked.candidates,
        "shown": asked.shown,
    }
    return Response(question, status_code=200)


def _too_big(_: Request[Any, Any, Any], __: Exception) -> Response[dict[str, str]]:
    return Response(
        {"error": f"That file cannot be read: it is over the limit of {MOST_MB} MB."}, status_code=413
    )


@get(HANGAR, sync_to_thread=True)
def look(
    context: NamedDependency[AppContext],
    game: FromPath[str],
    search: FromQuery[str] = "",
    page: FromQuery[int] = 0,
    most: FromQuery[int] = 12,
) -> dict[str, Any]:
    hangar = _hangar(context, game)
    cards, rules, search = hangar.cards, context.rules(hangar.definition), search.strip()
    found, most = hangar.count(search), min(max(most, 1), MOST_CARDS)
    pages = max(1, -(-found // most))
    page = min(max(page, 0), pages - 1)
    return {
        "classes": cards.classes,
        "kept": hangar.count(),
        "found": found,
        "page": page,
        "pages": pages,
        "own": [
            {"id": number, "aircraft": kind, "card": cards.card(rules, kind)}
            for number, kind in hangar.find(search, page * most, most).items()
        ],
        "shipped": [
            {"aircraft": kind, "card": cards.card(rules, kind)}
            for kind in cards.shipped()
            if search.casefold() in kind.name.casefold()
        ],
    }


@post(f"{HANGAR}/typed", sync_to_thread=True, status_code=200, exception_handlers={Unsettled: _question})
def make(
    context: NamedDependency[AppContext], game: FromPath[str], body: RawBody, options: FromQuery[str] = "{}"
) -> dict[str, Any]:
    hangar = _hangar(context, game)
    typed: AircraftForm = read(body, hangar.cards.form_struct)
    said: ListOptions = read(options.encode(), ListOptions)
    kind = hangar.cards.make(typed, said)
    if typed.id is None:
        return _keep(hangar, [kind])
    was = hangar.given(typed.id)
    hangar.put(typed.id, kind)
    return {"was": was}


@post(
    f"{HANGAR}/list",
    status_code=200,
    request_max_body_size=MOST_MB * 2**20,
    exception_handlers={413: _too_big, Unsettled: _question},
)
async def bring_in(
    context: NamedDependency[AppContext], game: FromPath[str], body: RawBody, options: FromQuery[str] = "{}"
) -> dict[str, Any]:
    def work() -> dict[str, Any]:
        hangar = _hangar(context, game)
        listing = hangar.source.read(
            context.rules(hangar.definition), body, read(options.encode(), ListOptions)
        )
        told = {"understood": listing.understood, "read": listing.types[:MOST_SHOWN]}
        return _keep(hangar, listing.types, listing.bad_rows) | told

    return await to_thread(work)


@post(f"{HANGAR}/remove", sync_to_thread=True, status_code=200)
def remove(context: NamedDependency[AppContext], game: FromPath[str], body: RawBody) -> dict[str, Any]:
    hangar = _hangar(context, game)
    span: Span = read(body, Span)
    was = hangar.given(span.first) if span.first == span.last else None
    return {"removed": hangar.remove(span.first, span.last), "was": was}


@post(f"{HANGAR}/put-back", sync_to_thread=True, status_code=200)
def put_back(context: NamedDependency[AppContext], game: FromPath[str], body: RawBody) -> dict[str, Any]:
    """Undoes an edit or a removal, given the `was` that it answered with."""
    hangar = _hangar(context, game)
    old: Former = read(body, Former)
    hangar.put(old.id, read(bytes(old.was), hangar.cards.type_struct))
    return {}


ROUTES = (look, make, bring_in, remove, put_back)
