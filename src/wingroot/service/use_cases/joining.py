"""Joining from one code: what the host decides, and what a phone that has scanned it can see and ask."""

from typing import Annotated

from msgspec import Meta, Struct

from wingroot.service import joining, reseating
from wingroot.service.context import Context
from wingroot.service.joining import Offer
from wingroot.service.messages import Done, Identified
from wingroot.service.reseating import Place
from wingroot.service.table import Table
from wingroot.service.use_cases.new_games import NewGame, match_for
from wingroot.storage.joining import Progress
from wingroot.storage.links import NO_SUCH_LINK, DeadLink

Ticket = Annotated[str, Meta(min_length=20, max_length=64)]


class Start(Struct, frozen=True, forbid_unknown_fields=True):
    bot: str = ""
    """For the pilots that nobody picked. With none, they keep their links."""


class Opening(Struct, frozen=True, forbid_unknown_fields=True):
    open: bool


class Latecomer(Struct, frozen=True):
    number: int
    name: str
    wants: str


class Admission(Struct, frozen=True, forbid_unknown_fields=True):
    number: int
    agreed: bool


class Visitor(Struct, frozen=True, forbid_unknown_fields=True):
    ticket: Ticket


class JoinRequest(Visitor, frozen=True):
    name: str
    side: int
    pilots: tuple[int, ...] = ()
    """With none, the whole side."""


class Vacancy(Struct, frozen=True):
    side: int
    pilot: int | None
    name: str
    aircraft: str
    offer: Offer
    holder: str


class Welcome(Struct, frozen=True, kw_only=True):
    """All that the code shows: who flies what, and nothing of the play."""

    title: str
    sides: list[str]
    vacancies: list[Vacancy]
    shut: str
    """Why no new player can join, if none can."""
    progress: Progress | None
    link: str | None
    """The secret of this visitor's seat, if they have one."""


def start_gathering(context: Context, body: NewGame) -> Identified:
    """A new game that waits for its players."""
    match = match_for(context, body)
    # One transaction, so that no bot moves before the game is held.
    with context.club.store.database.writing():
        table = context.club.start(match)
        joining.gather(table)
    context.notify(table.id)
    return Identified(table.id)


def gather_players(context: Context, game_id: str) -> Done:
    joining.gather(context.club.table(game_id))
    return _publish(context, game_id)


def start_play(context: Context, game_id: str, body: Start) -> Done:
    joining.start_play(context.club.table(game_id), body.bot)
    return _publish(context, game_id)


def open_joining(context: Context, game_id: str, body: Opening) -> Done:
    joining.set_open(context.club.table(game_id), body.open)
    return Done()


def get_latecomers(context: Context, game_id: str) -> list[Latecomer]:
    table = context.club.table(game_id)
    return [
        Latecomer(number, each.name, reseating.named(joining.wanted_by(table, each)))
        for number, each in joining.joining_of(table).joiners("asking").items()
    ]


def answer_latecomer(context: Context, game_id: str, body: Admission) -> Done:
    joining.answer(context.club.table(game_id), body.number, body.agreed)
    return _publish(context, game_id)


def get_welcome(context: Context, code: str, body: Visitor) -> Welcome:
    with context.club.store.database.reading():
        table = _table_of(context, code)
        joiner = joining.joining_of(table).holder_of(body.ticket)
        shut = joining.why_shut(table)
        shown = reseating.places(table) if shut in ("", joining.FULL) else []
        return Welcome(
            title=table.store.title(table.id),
            sides=list(table.match.definition.sides(table.match.setup)),
            vacancies=[_vacancy(table, each) for each in shown],
            shut=shut,
            progress=joiner.progress if joiner and not table.head().step.outcome else None,
            link=joining.seat_link(table, joiner) if joiner else None,
        )


def join_game(context: Context, code: str, body: JoinRequest) -> Welcome:
    table = _table_of(context, code)
    joining.join(table, body.ticket, body.name, body.side, body.pilots)
    context.notify(table.id)
    return get_welcome(context, code, body)


def withdraw_request(context: Context, code: str, body: Visitor) -> Welcome:
    table = _table_of(context, code)
    joining.withdraw(table, body.ticket)
    context.notify(table.id)
    return get_welcome(context, code, body)


def _table_of(context: Context, code: str) -> Table:
    if game_id := context.links.joins(code):
        return context.club.table(game_id)
    context.links.check_not_old(code)
    raise DeadLink(NO_SUCH_LINK)


def _vacancy(table: Table, place: Place) -> Vacancy:
    offer, holder = joining.offer(table, place), reseating.who(table.seats[place.seat])
    if offer != "out" and (asker := joining.asker_for(table, place)):
        offer, holder = "taken", asker.name
    return Vacancy(place.side, place.pilot, place.name, place.aircraft, offer, holder)


def _publish(context: Context, game_id: str) -> Done:
    context.notify(game_id)
    return Done()
