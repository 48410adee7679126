"""Taking steps back, and bringing them back. Only an umpire can take back another person's."""

from typing import Literal

from msgspec.structs import replace

from wingroot.common.errors import BadInput
from wingroot.engine.record import AnyStep, lines_of
from wingroot.engine.seats import FRIEND, UMPIRE
from wingroot.service.reseating import who
from wingroot.service.table import Table
from wingroot.storage.games import Head, Stale
from wingroot.storage.undone import Undoing

Undo = Literal["none", "free", "afresh"]


def undo_offer(table: Table, head: Head) -> tuple[Undo, int]:
    """What undo would cost, and the number of the first step that it would take back."""
    if head.step.side is None or table.store.closed(table.id):
        return "none", 0
    offer, number = _usual_offer(table, head)
    if table.is_tour:
        settling = table.ties.unfiled(table.id) or table.ties.proposal(table.id)
        return (offer, number) if offer == "free" and not settling else ("none", 0)
    if table.tie is None or offer != "afresh":
        return offer, number
    # A mission's diary marks dice that are undone, so an umpire's slip of the finger must not count.
    if table.umpiring and not any(step.rolls for step in table.store.steps(table.id, number)):
        return "free", number
    return (offer, number) if _tour_allows_undo(table, table.tie.tour_id) else ("none", 0)


def _tour_allows_undo(table: Table, tour_id: str) -> bool:
    tour = table.club.table(tour_id)
    return tour.missions.allows_undo(tour.match.rules)


def _usual_offer(table: Table, head: Head) -> tuple[Undo, int]:
    step = head.step
    if table.umpiring:
        number = table.store.last_by(table.id, table.people)
        return ("afresh", number) if number else ("none", 0)
    if table.author(step) in table.mine and not (step.rolls or step.reseated or _revealed(table, head)):
        return "free", head.number
    number = table.store.last_by(table.id, table.mine) if len(table.people) == 1 else None
    if number and not any(each.reseated for each in table.store.steps(table.id, number)):
        return "afresh", number
    return "none", 0


def undo(table: Table, revision: int, past_routine: bool = False) -> str:
    """Says what went. With `past_routine`, it does not stop at a decision that would be made unasked."""
    with table.store.database.writing():
        if refusal := table.store.closed(table.id):
            raise refusal
        if table.at_a_sheet and revision != table.head().revision:
            raise Stale  # It would take back a shot that the umpire has not seen.
        steps = _take_back(table, table.head(revision))
        table.orders.cancel(table.my_pilots(steps[0]), lasting_too=False)
        while (
            past_routine and _at_routine(table, head := table.head()) and undo_offer(table, head)[0] != "none"
        ):
            steps = _take_back(table, head)[:-1] + steps
        kept, first = steps[:2]
        # It would at once do again what has just been taken back.
        if order := table.orders.answering(kept.state, table.my_decision(kept)):
            table.orders.store.remove([order])
        undoing = Undoing(table.head().number, table.author(first), _label(table, first, kept))
        table.undone.push(undoing, steps)
    return undoing.what


def redo_offer(table: Table) -> Undoing | None:
    undoing = None if table.store.closed(table.id) else table.undone.latest()
    if UMPIRE in table.match.players:
        return undoing if table.umpiring else None
    return undoing if undoing and undoing.seat in table.mine else None


def redo(table: Table, revision: int) -> None:
    """Brings back what the last undo took, with the same dice."""
    with table.store.database.writing():
        head = table.head(revision)
        if (undoing := redo_offer(table)) is None:
            raise BadInput("There is nothing to redo.")
        kept, *steps = table.undone.pop(undoing)
        since = head.step.notes[sum(len(step.notes) for step in (kept, *steps)) :]
        steps[-1] = replace(steps[-1], notes=steps[-1].notes + since)
        table.store.write(table.id, head.revision, undoing.number, [kept, *steps], table.spared(kept, steps))


def _take_back(table: Table, head: Head) -> list[AnyStep]:
    """The step gone back to and those that went, as they were."""
    offer, number = undo_offer(table, head)
    if offer == "none" and table.tie and not _tour_allows_undo(table, table.tie.tour_id):
        raise BadInput("Nothing can be taken back: this tour forbids undoing dice.")
    if offer == "none":
        raise BadInput(
            "Nothing can be taken back: dice have been rolled, another player has acted,"
            " or a seat has changed hands."
        )
    kept, *taken = table.store.steps(table.id, number - 1)
    _check_no_seat_loses_a_pilot(table, head.step, kept)
    undone = kept.undone + sum(step.undone for step in taken) + (len(taken) if offer == "afresh" else 0)
    notes = tuple(note for step in (kept, *taken) for note in step.notes)
    step = replace(kept, undone=undone, notes=notes)
    table.store.write(table.id, head.revision, number - 1, [step], table.spared(kept, taken))
    return [kept, *taken]


def _check_no_seat_loses_a_pilot(table: Table, now: AnyStep, kept: AnyStep) -> None:
    """A seat knows its pilots by number, so it would get whichever was added next."""
    pilots = table.match.pilots(now.state)
    for at in range(len(table.match.pilots(kept.state)), len(pilots)):
        if seat := next((seat for seat in table.seats if at in seat.pilots), None):
            name = pilots[at].name
            raise BadInput(
                f"Undoing that would take {name} away from {who(seat)}. Give {name} back to the umpire first."
            )


def _at_routine(table: Table, head: Head) -> bool:
    step = head.step
    if table.orders.answering(step.state, table.my_decision(step)):
        return True
    return table.match.presenter.ask(table.view(step)).routine


def _label(table: Table, step: AnyStep, before: AnyStep) -> str:
    """The order as it was offered, or else the first thing that the log said of it."""
    presenter = table.match.presenter
    view = table.match.game.view(table.match.turned(before.state, step.pilot), step.side)
    choices = presenter.ask(view).choices
    labels = (each.label for each in choices if step.action is not None and each.action == step.action)
    lines = (
        line.text for line in lines_of(presenter, replace(step, undone=0, notes=())) if line.tone != "heading"
    )
    return next(labels, None) or next(lines, "the last decision")


def _revealed(table: Table, head: Head) -> bool:
    """Whether the last step showed its player what somebody at another screen had declared."""
    if FRIEND not in table.match.players or len(table.people) < 2:
        return False
    before, after = table.store.steps(table.id, head.number - 1)[0].state, head.step.state
    view = table.match.game.view
    return bool(view(before, head.step.side) != before and view(after, head.step.side) == after)
