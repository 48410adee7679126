"""Routes that are the host's alone: a game's links and seats, and the saved games."""

from asyncio import to_thread
from typing import Annotated, Any

from litestar import Request, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, RawBody
from msgspec import Meta, Struct

from wingroot.club.keys import WATCHING
from wingroot.club.record_file import MOST_MB
from wingroot.core.files import text_of
from wingroot.core.match import FRIEND, choose_setup
from wingroot.games import boxes
from wingroot.web.bodies import read, upload_limit
from wingroot.web.house import House
from wingroot.web.table_routes import GAME


class Seating(Struct, frozen=True, forbid_unknown_fields=True):
    side: int
    seat: str


class Filing(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(max_length=80)] | None = None
    deleted: bool | None = None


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


@post(f"{GAME}/filing", status_code=200)
async def refile(house: NamedDependency[House], game_id: FromPath[str], body: RawBody) -> dict[str, str]:
    filing: Filing = read(body, Filing)
    if filing.title is not None:
        await to_thread(house.cupboard.rename, game_id, filing.title)
    if filing.deleted is not None:
        await to_thread(house.cupboard.set_deleted, game_id, filing.deleted)
        house.bell.ring(game_id)
    return {"id": game_id}


@post("/api/game-imports", sync_to_thread=True, **upload_limit(MOST_MB))
def bring_in(house: NamedDependency[House], body: RawBody) -> dict[str, str]:
    return {"id": house.cupboard.bring_in(text_of(body, "That file"))}


ROUTES = (games_for_two, links, reseat, refile, bring_in)
