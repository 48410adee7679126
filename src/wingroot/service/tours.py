"""Acting in a tour, where not every action is a decision made in turn."""

from typing import Any

from wingroot.common.errors import BadInput
from wingroot.engine.record import step_out_of_turn
from wingroot.service.mission_games import games_of, set_status, under_way
from wingroot.service.settling import settle
from wingroot.service.table import NotYours, Table


def act(tour: Table, revision: int, action: Any) -> None:
    """It serves any other game too, where every action is a decision."""
    match tour.missions.role(action) if tour.is_tour else "decision":
        case "decision":
            tour.act(revision, action)
        case "report":
            settle(tour, revision, "typed", action)
        case "bots":
            settle(tour, revision, "bots")
        case "correction":
            _correct(tour, revision, action)
        case "renaming":
            _rename(tour, revision, action)


def may_rename(tour: Table, state: Any) -> list[int]:
    """The host may rename anybody, a commander his squadron, and a member his own pilots."""
    own = {pilot for seat in tour.mine for pilot in tour.seats[seat].pilots}
    pilots = enumerate(tour.match.pilots(state))
    return [at for at, pilot in pilots if tour.hosting or pilot.side in tour.mine or at in own]


def why_not_correct(tour: Table, state: Any) -> str:
    if not tour.hosting:
        return "Only the host can correct a report."
    if not tour.missions.reported(state):
        return "There is no report to correct yet."
    if any(under_way(tour.club.table(tie.game_id)) for tie in tour.mission_ties.sound()):
        return "The next mission is under way, so that report can no longer be corrected."
    return ""


def _rename(tour: Table, revision: int, action: Any) -> None:
    with tour.store.database.writing():
        head = tour.head(revision)
        step = step_out_of_turn(tour.match.game, head.step.state, action, tour.club.dice())
        if tour.missions.renamed(action) not in may_rename(tour, head.step.state):
            raise NotYours("That pilot is not yours to rename.")
        tour.undone.give_up()
        tour.store.write(tour.id, head.revision, head.number + 1, [step], range(len(tour.seats)))


def _correct(tour: Table, revision: int, action: Any) -> None:
    with tour.store.database.writing():
        head = tour.head(revision)
        if why := why_not_correct(tour, head.step.state):
            raise (BadInput if tour.hosting else NotYours)(why)
        ties = tour.ties.unfiled(tour.id)
        before = games_of(tour, "flown") if ties else ()
        step = step_out_of_turn(tour.match.game, head.step.state, action, tour.club.dice())
        tour.go_on(head, [step])
        tour.ties.propose(tour.id, None)
        if ties and not (tour.missions.waiting(step.state) and games_of(tour, "flown") == before):
            set_status(tour, ties, "dropped")
