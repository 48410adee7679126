"""What a browser is told about a game. It gets views, never states, and nothing about the dice to come."""

from typing import Any

from msgspec import Struct

from wingroot.campaigns import CAREERS
from wingroot.engine.game import Outcome
from wingroot.engine.presenter import Debrief, Line, Question
from wingroot.engine.record import debrief_of, lines_of
from wingroot.service.course import Sequel, sequel
from wingroot.service.table import Table, Undo


class Moment(Struct, frozen=True):
    """A step as the page shows it."""

    side: int | None
    events: tuple[Any, ...]
    lines: list[Line]
    faces: list[int]
    standing: str
    captions: Any
    view: Any


class Snapshot(Struct, frozen=True, kw_only=True):
    id: str
    """What this page knows the game by: its id, or a link's secret."""
    game: str
    """Its definition's key, which also says the mode."""
    game_name: str
    board: str
    mine: list[int]
    """The sides that are moved from this screen."""
    hosting: bool
    title: str
    sides: list[str]
    seats: tuple[str, ...]
    setup: Any
    revision: int
    first: int
    """The number of the first of `moments`. The page keeps those that it has before it."""
    moments: list[Moment]
    to_act: int | None
    question: Question | None
    undo: Undo
    redo: str | None
    """What the last undo took back, until play goes on."""
    outcome: Outcome | None
    debrief: Debrief | None
    sequel: Sequel | None
    career: str | None
    """The id of the career that this game is part of."""
    offers_career: bool


def snapshot(table: Table, since: int = 0, handle: str = "") -> Snapshot:
    """The game now, with only the steps written after revision `since`."""
    match, store = table.match, table.store
    with store.database.reading():
        head = table.head()
        first = store.first_since(table.id, since)
        first = head.number if first is None else first
        steps = store.steps(table.id, first)
        undo, redo = table.undo_offer(head)[0], table.redo_offer()
        story = store.steps(table.id) if head.step.outcome else []
    side, onlooker = table.to_act(head.step), table.onlooker(head.step)
    moments = [
        Moment(
            step.side,
            step.events,
            list(lines_of(match.presenter, step)),
            [face for roll in step.rolls if roll.sides == 6 for face in roll.faces],
            match.presenter.standing(view := match.game.view(step.state, onlooker)),
            match.presenter.captions(view),
            view,
        )
        for step in steps
    ]
    return Snapshot(
        id=handle or table.id,
        game_name=match.definition.name,
        board=match.definition.board,
        mine=table.mine,
        hosting=table.hosting,
        game=match.definition.key,
        title=store.title(table.id),
        sides=list(match.definition.sides(match.setup)),
        seats=match.seats,
        setup=match.setup,
        revision=head.revision,
        first=first,
        moments=moments,
        to_act=side,
        question=match.presenter.ask(moments[-1].view) if side in table.mine else None,
        undo=undo,
        redo=redo and redo.what,
        outcome=head.step.outcome,
        debrief=debrief_of(match.presenter, story) if story else None,
        sequel=sequel(match, head.step.outcome) if head.step.outcome else None,
        career=store.career_of(table.id) if table.hosting else None,
        offers_career=match.definition.name in CAREERS,
    )
