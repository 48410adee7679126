"""What a browser is told about a game. It gets views, never states, and nothing about the dice to come."""

from typing import Any

from msgspec import Struct

from wingroot.campaigns import CAREERS
from wingroot.engine.game import Outcome
from wingroot.engine.pilots import Pilot
from wingroot.engine.presenter import Debrief, Line, Question
from wingroot.engine.record import debrief_of, lines_of
from wingroot.service.course import Sequel, sequel
from wingroot.service.endings import resignation
from wingroot.service.order_views import OwnOrders, own_orders
from wingroot.service.table import Hints, Table
from wingroot.service.tour_views import TourView, is_my_move, tour_view
from wingroot.service.undo import Undo, redo_offer, undo_offer
from wingroot.storage.joining import JoiningStore
from wingroot.storage.links import tour_link_of


class Moment(Struct, frozen=True):
    """A step as the page shows it."""

    side: int | None
    pilot: int | None
    events: tuple[Any, ...]
    lines: list[Line]
    faces: list[int]
    standing: str
    captions: Any
    view: Any


class SeatView(Struct, frozen=True):
    number: int
    side: int
    player: str
    name: str
    pilots: list[int]
    """All that it flies."""


class Snapshot(Struct, frozen=True, kw_only=True):
    id: str
    """What this page knows the game by: its id, or a link's secret."""
    game: str
    """Its definition's key, which also says the mode."""
    game_name: str
    board: str
    mine: list[int]
    """The seats that are played from this screen."""
    my_pilots: list[int]
    hosting: bool
    title: str
    sides: list[str]
    seats: list[SeatView]
    pilots: list[Pilot]
    setup: Any
    revision: int
    asked: int
    """The revision since which this screen has faced the same question."""
    first: int
    """The number of the first of `moments`. The page keeps those that it has before it."""
    moments: list[Moment]
    to_act: int | None
    """A side that has a decision: this screen's, if it has one."""
    waiting_for: list[int]
    """The seats that have a decision."""
    deciding: list[int]
    """The pilots who have one. This screen's question is for the first that is its own."""
    next_up: list[int]
    your_move: bool
    hints: Hints
    last_own_step: int | None
    may_resign: bool
    gathering: bool
    """Nobody can move yet, because players are still joining."""
    latecomers: int
    """How many wait for the host to let them in. Only the host is told."""
    question: Question | None
    orders: OwnOrders
    undo: Undo
    redo: str | None
    """What the last undo took back, until play goes on."""
    outcome: Outcome | None
    debrief: Debrief | None
    sequel: Sequel | None
    career: str | None
    """The id of the career that this game is part of."""
    offers_career: bool
    tour: TourView | None
    mess: str | None
    """What this page knows the tour by, in a tour or in a game of its missions."""


def snapshot(table: Table, since: int = 0, handle: str = "") -> Snapshot:
    """The game now, with only the steps written after revision `since`. A tour sends only its last."""
    store = table.store
    with store.database.reading():
        head = table.head()
        first = store.first_since(table.id, since)
        first = head.number if first is None or table.is_tour else first
        steps = store.steps(table.id, first)
        undo, redo = undo_offer(table, head)[0], redo_offer(table)
        story = store.steps(table.id) if head.step.outcome else []
        last_own_step = store.last_by(table.id, table.mine, by_hand=True)
        stored_orders = table.orders.store.all()
        title, career = store.title(table.id), store.career_of(table.id) if table.hosting else None
        asking = JoiningStore(store.database, table.id).joiners("asking") if table.hosting else {}
        handle = handle or table.id
        tour = tour_view(table, head.step, handle) if table.is_tour else None
        # A tour's decisions depend on more than its step, so they are read at the same moment.
        my_move, waiting_for = table.is_tour and is_my_move(table, head.step), table.waiting_for(head.step)
    match, now = table.match, head.step
    onlooker, asked = table.onlooker(now), table.my_decision(now) is not None
    views = [*(match.game.view(step.state, onlooker) for step in steps[:-1]), table.view(now)]
    pilots, held = match.pilots(now.state), table.pilots_of(now)
    orders = own_orders(table, now, stored_orders)
    order = None if now.outcome or table.gathering else match.definition.pilots
    moments = [
        Moment(
            step.side,
            step.pilot,
            step.events,
            list(lines_of(match.presenter, step)),
            [face for roll in step.rolls if roll.sides == 6 for face in roll.faces],
            match.presenter.standing(view),
            match.presenter.captions(view),
            view,
        )
        for step, view in zip(steps, views, strict=True)
    ]
    return Snapshot(
        id=handle,
        game_name=match.definition.name,
        board=match.definition.board,
        mine=table.mine,
        my_pilots=table.my_pilots(now),
        hosting=table.hosting,
        game=match.definition.key,
        title=title,
        sides=list(match.definition.sides(match.setup)),
        seats=[
            SeatView(at, seat.side, seat.player, seat.name, held[at]) for at, seat in enumerate(table.seats)
        ],
        pilots=list(pilots),
        setup=match.setup,
        revision=head.revision,
        asked=head.asked(*table.mine),
        first=first,
        moments=moments,
        to_act=table.to_act(now),
        waiting_for=waiting_for,
        deciding=[at for at in order.deciding(now.state) if at < len(pilots)] if order else [],
        next_up=list(order.next_up(views[-1])) if order else [],
        your_move=my_move or (asked and not orders.answering and not table.umpiring),
        hints=table.hints,
        last_own_step=last_own_step,
        may_resign=resignation(table, now) is not None,
        gathering=table.gathering,
        latecomers=len(asking),
        question=match.presenter.ask(moments[-1].view) if asked else None,
        orders=orders,
        undo=undo,
        redo=redo and redo.what,
        outcome=head.step.outcome,
        debrief=debrief_of(match.presenter, story) if story else None,
        sequel=sequel(match, head.step.outcome) if head.step.outcome and not table.tie else None,
        career=career,
        offers_career=match.definition.name in CAREERS,
        tour=tour,
        mess=_mess(table, handle),
    )


def _mess(table: Table, handle: str) -> str | None:
    if table.tie is None:
        return handle if table.is_tour else None
    if handle == table.id:
        return table.tie.tour_id
    # Whoever joined an umpire's sheet by its own code has no link to the tour.
    return tour_link_of(handle) if tour_link_of(handle) != handle else None
