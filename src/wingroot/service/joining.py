"""Joining a game from one code: players gather and pick pilots, and latecomers ask the host.

Each function takes the host's table, and reads its seats again under the lock, so no pilot is given twice.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal
from unicodedata import category

from msgspec.structs import replace

from wingroot.common import names
from wingroot.common.errors import BadInput
from wingroot.common.words import quoted, sentence_case
from wingroot.engine.seats import FRIEND, LONGEST_NAME, PEOPLE, UMPIRE, Seat
from wingroot.service.reseating import (
    COMMAND,
    Place,
    check_own_seats,
    give,
    named,
    pick,
    pilots_of,
    places,
    reseat,
    who,
)
from wingroot.service.table import Table
from wingroot.storage.joining import Door, Joiner, JoiningStore
from wingroot.storage.links import LinkStore
from wingroot.storage.rematches import Rematches

OVER = "This game is over, so nobody can join it."
REMATCHED = "This game is over, and a rematch has begun. To join that, ask the host for its code."
CLOSED = "The host has closed joining. Ask them to open it again."
FULL = "This table is full: every pilot has a player. Ask the host for the link to watch."

Offer = Literal["free", "ask", "taken", "out"]
"""A free place goes to the first who picks it. One to ask for needs the host to agree."""


def joining_of(table: Table) -> JoiningStore:
    return JoiningStore(table.store.database, table.id)


def offer(table: Table, place: Place) -> Offer:
    seat = table.seats[place.seat]
    if place.out:
        return "out"
    if table.is_tour and place.pilot != COMMAND and place.seat == place.side and seat.player in PEOPLE:
        return "free"
    if _unclaimed(seat):
        # Somebody may be commanding by the seat's own link, and have given no name.
        unused = place.pilot == COMMAND and table.store.last_by(table.id, [place.seat]) is None
        return "free" if table.gathering or unused or table.at_a_sheet else "ask"
    if seat.player == UMPIRE and table.at_a_sheet:
        return "free"
    return "taken" if seat.player in PEOPLE else "ask"


def why_shut(table: Table) -> str:
    """Why no new player can join, if none can."""
    if table.head().step.outcome:
        return REMATCHED if Rematches(table.store.database).after(table.id) else OVER
    if not joining_of(table).door().open:
        return CLOSED
    if not (everybody := places(table)):
        return "There are no aircraft at this table yet."
    return "" if any(offer(table, each) in ("free", "ask") for each in everybody) else FULL


def may_gather(table: Table) -> bool:
    """Until a person has made a decision."""
    if table.is_tour or table.tie:
        return False
    if table.gathering or table.at_a_sheet or not places(table) or table.head().step.outcome:
        return False
    return table.store.last_by(table.id, table.people) is None


def gather(table: Table) -> None:
    """Opens joining, and holds the game. If no seat is free yet, every pilot is made free."""
    with _locked(table):
        if table.gathering:
            return
        check_own_seats(table)
        if table.at_a_sheet or table.is_tour:
            # The umpire or a commander sets the pace there, so there is nothing to hold.
            set_open(table, True)
            return
        if not may_gather(table):
            raise BadInput("Play has begun. Open joining instead, and latecomers can ask to take over.")
        joining_of(table).set_door(Door(open=True, gathering=True))
        table.note("The game waits for its players to join.")
        if not _free(table):
            unnamed = [each for each in places(table) if not table.seats[each.seat].name]
            _give_by_side(table, unnamed, FRIEND, "Free to pick: {}.")
            _start_if_seated(table)


def start_play(table: Table, bot: str = "") -> None:
    """The host is ready. Pilots that nobody picked go to `bot`, or else keep their links."""
    with _locked(table):
        if not table.gathering:
            return
        if bot:
            bot = names.match(bot, list(table.match.definition.bots), "bot")
            _give_by_side(table, _free(table), bot, f"The {bot} bot takes {{}}.")
        _start(table)


def set_open(table: Table, is_open: bool) -> None:
    check_own_seats(table)
    with _locked(table):
        joining = joining_of(table)
        joining.set_door(joining.door()._replace(open=is_open))


def join(table: Table, ticket: str, name: str, side: int, pilots: Sequence[int] = ()) -> None:
    """Seats a player, or passes their request to the host. Sent twice, it acts once."""
    with _locked(table):
        joining = joining_of(table)
        known = joining.holder_of(ticket)
        if known and (known.progress in ("asking", "agreed") or seat_link(table, known)):
            return
        # A full table is not refused here, so that whoever lost the last pilot is told who has it.
        if (why := why_shut(table)) in (OVER, REMATCHED, CLOSED):
            raise BadInput(why)
        picked = pick(table, side, pilots)
        _check_to_be_had(table, picked)
        joiner = Joiner(ticket, _checked_name(table, name), side, pilots_of(picked), "asking")
        if all(offer(table, each) == "free" for each in picked):
            _seat(table, joiner, f"{joiner.name} joins, and takes {named(picked)}.")
        else:
            joining.save(joiner)
            table.note(f"{joiner.name} asks to take over {named(picked)}.")


def answer(table: Table, number: int, agreed: bool) -> None:
    """The host's answer to a latecomer."""
    with _locked(table):
        joiner = joining_of(table).joiners("asking").get(number)
        if joiner is None:
            raise BadInput("That request has been answered already, or withdrawn.")
        joining_of(table).save(replace(joiner, progress="agreed" if agreed else "refused"))
        table.note(f"The host says {'yes' if agreed else 'no'} to {joiner.name}.")
        seat_latecomers(table)


def withdraw(table: Table, ticket: str) -> None:
    """A latecomer takes back their request. If it has been settled meanwhile, that stands."""
    with _locked(table):
        joiner = joining_of(table).holder_of(ticket)
        if joiner and joiner.progress in ("asking", "agreed"):
            joining_of(table).save(replace(joiner, progress="withdrawn"))
            if not table.head().step.outcome:
                table.note(f"{joiner.name} no longer asks to take over {named(wanted_by(table, joiner))}.")


def seat_latecomers(table: Table) -> bool:
    """Seats those whom the host has let in, once no declaration is pending. True if anything changed."""
    if not joining_of(table).joiners("agreed"):
        return False
    with _locked(table):
        state = table.head().step.state
        if table.match.game.view(state, None) != state:
            return False
        for joiner in joining_of(table).joiners("agreed").values():
            picked = [each for each in wanted_by(table, joiner) if offer(table, each) in ("free", "ask")]
            if picked and not table.head().step.outcome:
                told = f"{joiner.name} takes over {named(picked)} from {who(table.seats[picked[0].seat])}."
                _seat(table, replace(joiner, pilots=pilots_of(picked)), told)
            else:
                joining_of(table).save(replace(joiner, progress="missed"))
    return True


def assign(table: Table, side: int, pilots: Sequence[int], player: str) -> None:
    """The host gives pilots away, which may have been the last that were free."""
    with _locked(table):
        reseat(table, side, pilots, player)
        _start_if_seated(table)


def seat_link(table: Table, joiner: Joiner) -> str | None:
    """The link that they were given, if it still plays."""
    link = LinkStore(table.store.database).opens(joiner.link)
    return joiner.link if link and table.seats[link.seat].player == FRIEND else None


def asker_for(table: Table, place: Place) -> Joiner | None:
    waiting = joining_of(table).joiners("asking", "agreed").values()
    return next((each for each in waiting if _wants(each, place)), None)


def wanted_by(table: Table, joiner: Joiner) -> list[Place]:
    return [each for each in places(table) if _wants(joiner, each)]


def _wants(joiner: Joiner, place: Place) -> bool:
    return place.side == joiner.side and (place.pilot is None or place.pilot in joiner.pilots)


@contextmanager
def _locked(table: Table) -> Iterator[None]:
    with table.store.database.writing():
        table.head()
        yield


def _unclaimed(seat: Seat) -> bool:
    return seat.player == FRIEND and not seat.name


def _free(table: Table) -> list[Place]:
    return [each for each in places(table) if offer(table, each) == "free"]


def _give_by_side(table: Table, wanted: Sequence[Place], player: str, told: str) -> None:
    for side in sorted({each.side for each in wanted}):
        picked = pick(table, side, pilots_of([each for each in wanted if each.side == side]))
        give(table, picked, player, told.format(named(picked)))


def _check_to_be_had(table: Table, picked: Sequence[Place]) -> None:
    for place in picked:
        if place.out:
            raise BadInput(f"{place.name} is out of the game. Pick another.")
        if offer(table, place) == "taken":
            holder = table.seats[place.seat]
            raise BadInput(f"{holder.name or sentence_case(who(holder))} took {place.name} first.")
        if asker := asker_for(table, place):
            raise BadInput(f"{asker.name} asked for {place.name} first.")


def _checked_name(table: Table, typed: str) -> str:
    name = " ".join("".join(each for each in typed if each.isspace() or category(each) != "Cc").split())
    if not any(each.isprintable() and each != " " for each in name):
        raise BadInput("Type your name, so that the others know who you are.").at("name")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A name is at most {LONGEST_NAME} characters.").at("name")
    waiting = joining_of(table).joiners("asking", "agreed").values()
    others = [seat.name for seat in table.seats] + [each.name for each in waiting]
    if name.casefold() in map(str.casefold, others):
        raise BadInput(f"Somebody here is already called {quoted(name)}. Add an initial.").at("name")
    return name


def _seat(table: Table, joiner: Joiner, told: str) -> None:
    number = give(table, pick(table, joiner.side, joiner.pilots), FRIEND, told, joiner.name)
    link = LinkStore(table.store.database).link(table.id, number)
    joining_of(table).save(replace(joiner, progress="seated", link=link))
    _start_if_seated(table)


def _start_if_seated(table: Table) -> None:
    if table.gathering and not _free(table):
        _start(table)


def _start(table: Table) -> None:
    joining = joining_of(table)
    joining.set_door(joining.door()._replace(gathering=False))
    table.note("The players are seated, and the game begins.")
