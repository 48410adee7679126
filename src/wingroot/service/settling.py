"""Settling a tour's mission: choosing the way, agreeing on it, and filing the report once."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import Raw
from msgspec.json import encode

from wingroot.common.errors import BadInput
from wingroot.engine.dice import Dice, RandomDice
from wingroot.engine.missions import Way
from wingroot.engine.record import AnyStep, step_out_of_turn
from wingroot.service.mission_games import had_undo, open_games, play_out, serves, set_status, under_way
from wingroot.service.table import NotYours, Table
from wingroot.storage.games import Head, Stale
from wingroot.storage.missions import Proposal

DEEDS: dict[Way, str] = {
    "flown": "fly the mission",
    "bots": "leave the mission to bots",
    "table": "fight the mission on a real table",
    "typed": "file a typed report",
}
NO_STARTING_AGAIN = (
    "This tour forbids undoing dice, and the mission is under way. Fly it to the end, or let bots finish it."
)
BOTS_HAVE_IT = "The bots are already flying this mission."


def way_open(tour: Table) -> Way | None:
    return next((tie.way for tie in tour.mission_ties.open()), None)


def my_sides(tour: Table) -> list[int]:
    """Those for which this screen has a say in how a mission is settled."""
    return sorted({tour.seats[seat].side for seat in tour.speakers() if seat in tour.mine})


def throws_dice_away(tour: Table, way: Way) -> bool:
    """Whether it would leave a game that is under way. A real table's report may always be typed."""
    left = [tie for tie in tour.mission_ties.sound() if not serves(tie, way)]
    return any(
        under_way(tour.club.table(tie.game_id)) for tie in left if (tie.way, way) != ("table", "typed")
    )


def why_not(tour: Table, way: Way) -> str:
    if way_open(tour) == "bots" and way != "bots":
        return BOTS_HAVE_IT
    if not tour.missions.allows_undo(tour.match.rules) and throws_dice_away(tour, way):
        at_table = way_open(tour) == "table"
        return (
            "This tour forbids undoing dice. Finish the umpire's sheet, or type the report."
            if at_table
            else NO_STARTING_AGAIN
        )
    return ""


def settle(tour: Table, revision: int, way: Way, report: Any = None) -> None:
    """With people on both sides, any way but flying is only proposed until both have asked for it."""
    with tour.store.database.writing():
        head = tour.head(revision)
        if not tour.missions.waiting(head.step.state):
            raise BadInput("No mission is waiting to be settled.")
        if not my_sides(tour):
            raise NotYours("Only a commander says how a mission is settled.")
        if (way == "typed") != (report is not None and tour.missions.role(report) == "report"):
            raise BadInput("A typed report, and no other way, needs the report itself.")
        if why := why_not(tour, way):
            raise BadInput(why)
        if report is not None:
            report = tour.missions.marked(report, way, False)
            # Nobody is asked to agree to a report that the rules would refuse.
            _reported(tour, head, report, RandomDice(0))
        if not _agreed(tour, way, Raw(encode(report))):
            tour.store.touch(tour.id)
            return
        if way == "typed":
            _file(tour, head, way, report)
            return
        open_games(tour, way)
        tour.store.touch(tour.id)
    # Whoever got there first has done the same.
    with suppress(Stale):
        go_on(tour)


def is_due(tour: Table) -> bool:
    """Whether the people have finished the mission's games, so that its report can be filed."""
    games = _open_tables(tour)
    return bool(games) and not any(map(_waits_for_people, games))


def go_on(tour: Table, filing: bool = False) -> bool:
    """Plays the games that have no people, in their turn. True if anything was saved.

    The report of a game with people waits for `filing`, so that its last move can be undone until then.
    """
    with tour.store.database.reading():
        head, games, due = tour.head(), _open_tables(tour), is_due(tour)
        turn = next((at for at, game in enumerate(games) if _waits_for_people(game)), len(games))
        heads = [(game, game.head()) for game in games[:turn]]
    endings = [(game, at, play_out(game)) for game, at in heads if not at.step.outcome]
    due = due and (filing or not any(game.people for game in games))
    if not (endings or due):
        return False
    with tour.store.database.writing():
        if tour.revision() != head.revision or any(game.revision() != at.revision for game, at in heads):
            raise Stale
        for game, at, steps in endings:
            game.go_on(at, steps)
        if due:
            way = tour.mission_ties.open()[0].way
            _file(tour, head, way, _report_of(tour, head, games))
    return True


def _agreed(tour: Table, way: Way, report: Raw) -> bool:
    """Counts this screen's wish. Asking for the way that is open, or at first to fly, needs no agreement."""
    before, sides = tour.ties.proposal(tour.id), {*my_sides(tour)}
    if before and (before.way, before.report) == (way, report):
        sides.update(before.sides)
    agreed = way == (way_open(tour) or "flown") or sides >= {tour.seats[at].side for at in tour.speakers()}
    asker = next(seat for seat in tour.speakers() if seat in tour.mine)
    tour.ties.propose(tour.id, None if agreed else Proposal(way, report, asker, tuple(sorted(sides))))
    return agreed


def _open_tables(tour: Table) -> list[Table]:
    return [tour.club.table(tie.game_id) for tie in tour.mission_ties.open()]


def _waits_for_people(game: Table) -> bool:
    return bool(game.people) and not game.store.finished(game.id)


def _report_of(tour: Table, head: Head, games: Sequence[Table]) -> Any:
    return tour.missions.report(tour.match.rules, head.step.state, [game.head().step.state for game in games])


def _reported(tour: Table, head: Head, report: Any, dice: Dice) -> AnyStep:
    return step_out_of_turn(tour.match.game, head.step.state, report, dice)


def _file(tour: Table, head: Head, way: Way, report: Any) -> None:
    """One step under the tour's revision, in the transaction that closes the mission's games."""
    ties = tour.mission_ties.sound()
    undone = throws_dice_away(tour, way) or any(had_undo(tour.club.table(tie.game_id)) for tie in ties)
    tour.go_on(head, [_reported(tour, head, tour.missions.marked(report, way, undone), tour.club.dice())])
    set_status(tour, tour.mission_ties.lost(), "dropped")
    set_status(tour, [tie for tie in ties if serves(tie, way)], "filed")
    set_status(tour, [tie for tie in ties if not serves(tie, way)], "dropped")
    tour.ties.propose(tour.id, None)
