"""Routes that are the host's alone: a game's links and seats."""

from asyncio import to_thread
from typing import Any

from litestar import Request, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, RawBody
from msgspec import Struct

from wingroot.engine.match import FRIEND, choose_setup
from wingroot.games import all_games
from wingroot.storage.links import WATCHING
from wingroot.web.context import AppContext
from wingroot.web.decoding import read
from wingroot.web.routes.table import GAME


class Seating(Struct, frozen=True, forbid_unknown_fields=True):
    side: int
    seat: str


@get("/api/games-for-two", sync_to_thread=True)
def games_for_two(context: NamedDependency[AppContext]) -> list[str]:
    """Those whose usual set-up has a seat to offer a friend."""
    return [
        definition.name
        for definition in all_games()
        if len(definition.sides(choose_setup(definition, context.rules(definition)))) == 2
    ]


@get(f"{GAME}/links", sync_to_thread=True)
def links(
    context: NamedDependency[AppContext], request: Request[Any, Any, Any], game_id: FromPath[str]
) -> dict[str, Any]:
    import segno

    seats = context.club.table(game_id).match.seats
    origin = context.auth.origin or f"http://{request.headers['host']}"

    def link(side: int) -> dict[str, Any]:
        address = f"{origin}/#/table/{context.keys.link(game_id, side)}"
        return {"address": address, "code": [list(row) for row in segno.make_qr(address).matrix]}

    return {
        "shared": context.auth.secret is not None,
        "seats": [link(side) if seat == FRIEND else None for side, seat in enumerate(seats)],
        "watch": link(WATCHING),
    }


@post(f"{GAME}/seats", status_code=200)
async def reseat(
    context: NamedDependency[AppContext], game_id: FromPath[str], body: RawBody
) -> dict[str, str]:
    seating: Seating = read(body, Seating)
    await to_thread(lambda: context.club.table(game_id).reseat(seating.side, seating.seat))
    context.change_feed.notify(game_id)
    return {"id": game_id}


ROUTES = (games_for_two, links, reseat)
