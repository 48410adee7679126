"""A finished game played again by the same people, who need no new invitation."""

from dataclasses import replace as changed

from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.engine.seats import FRIEND, in_short
from wingroot.service.table import NotYours, Table
from wingroot.storage.links import WATCHING, LinkStore
from wingroot.storage.notices import NoticeStore
from wingroot.storage.rematches import Rematch, Rematches


def may_start(table: Table) -> bool:
    """Whether this screen may ask for one, if there is none yet."""
    return (
        (table.hosting or bool(table.mine))
        and table.head().step.outcome is not None
        and table.match.definition.mode == "play"
        and not (table.store.career_of(table.id) or table.is_tour or table.tie)
    )


def opposites(table: Table) -> dict[int, int]:
    """For each seat, the one that it changes places with. Empty unless two sides have equally many."""
    held = table.pilots_of(table.head().step)
    # A seat that has been emptied stays where it is.
    used = [at for at, seat in enumerate(table.seats) if held[at] or at == seat.side]
    first, second = ([at for at in used if table.seats[at].side == side] for side in (0, 1))
    if not len(first) == len(second) == len(used) / 2:
        return {}
    return dict(zip([*first, *second], [*second, *first], strict=True))


def way_in(table: Table) -> str | None:
    """What this screen would know the rematch by. A link that has been replaced there leads nowhere."""
    database = table.store.database
    rematch = Rematches(database).after(table.id)
    if rematch is None:
        return None
    if table.hosting:
        return rematch.game_id
    secret = rematch.links.get(table.mine[0] if table.mine else WATCHING)
    return secret if secret and LinkStore(database).opens(secret) else None


def start(table: Table, swap: bool) -> str:
    """The new game's id. However often it is asked for, there is one."""
    database = table.store.database
    with database.writing():
        if not may_start(table):
            raise NotYours("Only a player or the host can ask for a rematch, once the game is over.")
        if rematch := Rematches(database).after(table.id):
            return rematch.game_id
        old = table.seats
        swaps = opposites(table) if swap else {}
        if swap and not swaps:
            raise BadInput("Sides can be swapped only where there are two, with equally many seats.")
        moves = {at: at for at in range(len(old))} | swaps
        seats = [
            replace(seat, player=old[moves[at]].player, name=old[moves[at]].name)
            for at, seat in enumerate(old)
        ]
        new = table.club.start(changed(table.match, seats=in_short(seats)))
        new.note("This is a rematch, with the same players.")
        guests = {at: to for at, to in moves.items() if old[at].player == FRIEND} | {WATCHING: WATCHING}
        links = {at: LinkStore(database).link(new.id, to) for at, to in guests.items()}
        Rematches(database).save(table.id, Rematch(new.id, links))
        if (channel := NoticeStore(database).channel(table.id)).address:
            NoticeStore(database).set_address(new.id, channel.address, channel.service)
        who = "The host" if table.hosting else table.name_of(table.mine[0], table.head().step)
        table.note(f"{who} began a rematch{', with sides swapped' if swap else ''}.")
    return new.id
