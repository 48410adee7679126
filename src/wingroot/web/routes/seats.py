"""Routes that are the host's alone: a game's links and seats."""

from asyncio import to_thread
from typing import Any

from litestar import Request, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, RawBody
from msgspec import Struct

from wingroot.engine.match import FRIEND, choose_setup
from wingroot.games import boxes
from wingroot.storage.links import WATCHING
from wingroot.web.context import House
from wingroot.web.decoding import read
from wingroot.web.routes.table import GAME


class Seating(Struct, frozen=True, forbid_unknown_fields=True):
    side: int
    seat: str


@get("/api/games-for-two", sync_to_thread=True)
def games_for_two(house: NamedDependency[House]) -> list[str]:
    """Those whose usual set-up has a seat to offer a friend."""
    return [box.name for box in boxes() if len(box.sides(choose_setup(box, house.rules(box)))) == 2]


@get(f"{GAME}/links", sync_to_thread=True)
def links(
    house: NamedDependency[House], request: Request[Any, Any, Any], game_id: FromPath[str]
) -> dict[str, Any]:
    import segno

    seats = house.club.table(game_id).match.seats
    origin = house.door.origin or f"http://{request.headers['host']}"

    def link(side: int) -> dict[str, Any]:
        address = f"{origin}/#/table/{house.keys.link(game_id, side)}"
        return {"address": address, "code": [list(row) for row in segno.make_qr(address).matrix]}

    return {
        "shared": house.door.secret is not None,
        "seats": [link(side) if seat == FRIEND else None for side, seat in enumerate(seats)],
        "watch": link(WATCHING),
    }


@post(f"{GAME}/seats", status_code=200)
async def reseat(house: NamedDependency[House], game_id: FromPath[str], body: RawBody) -> dict[str, str]:
    seating: Seating = read(body, Seating)
    await to_thread(lambda: house.club.table(game_id).reseat(seating.side, seating.seat))
    house.bell.ring(game_id)
    return {"id": game_id}


ROUTES = (games_for_two, links, reseat)
