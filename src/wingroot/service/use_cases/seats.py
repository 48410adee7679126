"""Playing by link: a game's links, and who has each seat."""

from msgspec import Struct

from wingroot.engine.match import choose_setup
from wingroot.engine.seats import FRIEND
from wingroot.games import all_games
from wingroot.service.context import Context, Site
from wingroot.service.messages import Identified
from wingroot.storage.links import WATCHING


class Seating(Struct, frozen=True, forbid_unknown_fields=True):
    side: int
    seat: str


class Invitation(Struct, frozen=True):
    address: str
    code: list[list[int]]
    """The rows of its QR code, with 1 for dark."""


class Links(Struct, frozen=True):
    shared: bool
    seats: list[Invitation | None]
    watch: Invitation


def get_games_for_two(context: Context) -> list[str]:
    """Those whose usual set-up has a seat to offer a friend."""
    return [
        definition.name
        for definition in all_games()
        if len(definition.sides(choose_setup(definition, context.rules(definition)))) == 2
    ]


def get_links(context: Context, site: Site, game_id: str) -> Links:
    import segno

    def invitation(side: int) -> Invitation:
        address = f"{site.origin}/#/table/{context.links.link(game_id, side)}"
        return Invitation(address, [list(row) for row in segno.make_qr(address).matrix])

    seats = context.club.table(game_id).match.players
    by_seat = [invitation(side) if seat == FRIEND else None for side, seat in enumerate(seats)]
    return Links(site.shared, by_seat, invitation(WATCHING))


def change_seat(context: Context, game_id: str, body: Seating) -> Identified:
    context.club.table(game_id).reseat(body.side, body.seat)
    context.notify(game_id)
    return Identified(game_id)
