"""Playing by link: a game's links, and who has each seat."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import asdict

from wingroot.common.errors import BadInput
from wingroot.engine.match import choose_setup
from wingroot.engine.seats import FRIEND
from wingroot.games import all_games
from wingroot.service import joining, reseating
from wingroot.service.context import Context, Site
from wingroot.service.messages import Done, Identified
from wingroot.service.reseating import Place
from wingroot.storage.links import JOINING, WATCHING


class Seating(Struct, frozen=True, forbid_unknown_fields=True):
    side: int
    player: str
    pilots: tuple[int, ...] = ()
    """With none, the whole side."""


class Renewal(Struct, frozen=True, forbid_unknown_fields=True):
    link: int
    """An invitation's `number`."""


class Invitation(Struct, frozen=True):
    number: int
    address: str
    code: list[list[int]]
    """The rows of its QR code, with 1 for dark."""


class Places(Struct, frozen=True, kw_only=True):
    places: list[Place]
    players: list[str]
    """All to whom a place can be given."""
    usual_bot: str


class Links(Places, frozen=True, kw_only=True):
    shared: bool
    seats: list[Invitation | None]
    watch: Invitation
    join: Invitation | None
    """None while joining is closed."""
    may_gather: bool


def get_games_for_two(context: Context) -> list[str]:
    """Those whose usual set-up has a seat to offer a friend."""
    return [
        definition.name
        for definition in all_games()
        if len(definition.sides(choose_setup(definition, context.rules(definition)))) == 2
    ]


def get_places(context: Context, game_id: str) -> Places:
    table = context.club.table(game_id)
    reseating.check_own_seats(table)
    return Places(
        places=reseating.places(table),
        players=reseating.players(table),
        usual_bot=table.match.definition.opponent,
    )


@lru_cache(maxsize=256)
def _qr_code(address: str) -> list[list[int]]:
    import segno

    return [list(row) for row in segno.make_qr(address).matrix]


def get_links(context: Context, site: Site, game_id: str) -> Links:
    def invitation(number: int) -> Invitation:
        page = "join" if number == JOINING else "tour" if table.is_tour else "table"
        address = f"{site.origin}/#/{page}/{context.links.link(game_id, number)}"
        return Invitation(number, address, _qr_code(address))

    with context.club.store.database.writing():
        table = context.club.table(game_id)
        seating = get_places(context, game_id)
        by_link = {each.seat for each in seating.places if table.seats[each.seat].player == FRIEND}
        return Links(
            shared=site.shared,
            seats=[invitation(at) if at in by_link else None for at in range(len(table.seats))],
            watch=invitation(WATCHING),
            join=invitation(JOINING) if joining.joining_of(table).door().open else None,
            may_gather=joining.may_gather(table),
            **asdict(seating),
        )


def change_seat(context: Context, game_id: str, body: Seating) -> Identified:
    joining.assign(context.club.table(game_id), body.side, body.pilots, body.player)
    context.notify(game_id)
    return Identified(game_id)


def renew_link(context: Context, game_id: str, body: Renewal) -> Done:
    """The old link stops working. Whoever had it needs the new one."""
    with context.club.store.database.writing():
        table = context.club.table(game_id)
        reseating.check_own_seats(table)
        held = [each for each in reseating.places(table) if each.seat == body.link]
        if not held and body.link not in (WATCHING, JOINING):
            raise BadInput("There is no such link to renew.")
        context.links.end(game_id, body.link, "renewed")
        if held and not table.head().step.outcome:
            table.note(f"The host renews the link for {reseating.named(held)}.")
    context.notify(game_id)
    return Done()


def leave_game(context: Context, game_id: str) -> Done:
    with context.club.store.database.writing():
        table = context.table(game_id)
        reseating.leave(table)
    context.notify(table.id)
    return Done()
