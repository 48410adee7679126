"""What a page is told about a tour beyond its position: the mission's games, and what this screen may do."""

from contextlib import suppress
from typing import Any, get_args

from msgspec import Struct
from msgspec.json import decode

from wingroot.campaigns.registry import name_of_key
from wingroot.common.words import listed, sentence_case
from wingroot.engine.misfits import Misfit, fitting
from wingroot.engine.missions import Way
from wingroot.engine.record import AnyStep
from wingroot.service import settling
from wingroot.service.automatic import goes_by_link
from wingroot.service.table import Club, Table
from wingroot.service.tours import may_rename, why_not_correct
from wingroot.storage.errors import Damaged, StorageError
from wingroot.storage.game_list import GameList, Saved
from wingroot.storage.links import mission_link, seat_in
from wingroot.storage.missions import Tie

STARTING_AGAIN = "The mission is under way. Settling it another way is marked in the diary as undoing dice."
TAKING_OVER = "The bots take over the mission as it stands, and finish it."


class MissionGameView(Struct, frozen=True, kw_only=True):
    mission: int
    id: str
    """What this screen knows the game by."""
    title: str
    game: str
    way: Way
    finished: bool = True
    seated: bool = False
    """Whether this screen plays in it. Only an open game says."""
    your_move: bool = False


class WayOffer(Struct, frozen=True):
    way: Way
    refused: str
    """Why not, if it cannot be had."""
    warning: str
    """What to have confirmed first."""


class ProposalView(Struct, frozen=True, kw_only=True):
    way: Way
    report: Any
    by: str
    yours: bool
    words: str


class MissionView(Struct, frozen=True, kw_only=True):
    number: int
    way: Way | None
    """That of the games that are open."""
    ways: list[WayOffer]
    """Empty if this screen has no say."""
    proposal: ProposalView | None
    waiting: str
    """For whom, in a sentence. Empty if it is only for this screen."""
    games: list[MissionGameView]
    damage: str
    """What is wrong with its saved game, in a sentence. Empty if nothing is."""


class TourView(Struct, frozen=True, kw_only=True):
    due: bool
    """Whether a bot is to decide, or a report to be filed. The page asks for either with `let_bots_play`."""
    commands: list[int]
    may_correct: bool
    may_rename: list[int]
    mission: MissionView | None
    """The one that waits to be settled."""
    played: list[MissionGameView]


class SavedTour(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    title: str
    played: float
    standing: str = ""
    finished: bool = False
    your_move: bool = False
    damaged: bool = False


def tour_view(tour: Table, step: AnyStep, handle: str) -> TourView:
    filed = [tie for tie in tour.ties.of_tour(tour.id) if tie.status == "filed"]
    bot_to_decide = any(seat not in tour.people for seat in tour.waiting_for(step))
    return TourView(
        due=(tour.hosting or bool(tour.mine)) and (bot_to_decide or settling.is_due(tour)),
        commands=[seat for seat in tour.mine if seat == tour.seats[seat].side],
        may_correct=not why_not_correct(tour, step.state),
        may_rename=may_rename(tour, step.state),
        mission=_mission_view(tour, step, handle) if tour.missions.waiting(step.state) else None,
        played=[_game_view(tour, tie, handle) for tie in filed],
    )


def is_my_move(tour: Table, step: AnyStep) -> bool:
    """In the tour, or in its mission's games. A player alone also has the report to bring back."""
    in_games = (_game_view(tour, tie, tour.id).your_move for tie in tour.mission_ties.open())
    to_file = bool(tour.mine) and not goes_by_link(tour) and settling.is_due(tour)
    return tour.my_decision(step) is not None or to_file or any(in_games)


def saved_tours(club: Club, most: int, deleted: bool = False) -> list[SavedTour]:
    return [_saved_tour(club, saved, deleted) for saved in GameList(club.store).tours(most, deleted)]


def _saved_tour(club: Club, saved: Saved, deleted: bool) -> SavedTour:
    facts: dict[str, Any] = {"damaged": True}
    with suppress(Damaged, StorageError, Misfit), fitting("The tour does not fit together"):
        match, _, steps = club.store.whole(saved.id)
        facts = {
            "standing": match.presenter.standing(steps[-1].state),
            "finished": steps[-1].outcome is not None,
            "your_move": not deleted and is_my_move(club.table(saved.id), steps[-1]),
        }
    return SavedTour(id=saved.id, game=saved.game, title=saved.title, played=saved.played, **facts)


def _mission_view(tour: Table, step: AnyStep, handle: str) -> MissionView:
    ties = tour.mission_ties.open()
    awaited = [_name(tour, seat) for seat in tour.waiting_for(step) if seat not in tour.mine]
    if tour.my_decision(step) or not tour.people:
        waiting = ""
    elif awaited:
        deed = "to agree" if tour.ties.proposal(tour.id) else "to say how the mission is settled"
        waiting = f"Waiting for {listed(awaited, 'or')} {deed}."
    else:
        waiting = "The report is on its way." if settling.is_due(tour) else "The mission is under way."
    return MissionView(
        number=tour.missions.reported(step.state) + 1,
        way=settling.way_open(tour),
        ways=[_way_offer(tour, way) for way in get_args(Way)] if settling.my_sides(tour) else [],
        proposal=_proposal_view(tour),
        waiting=waiting,
        games=[_game_view(tour, tie, handle) for tie in ties],
        damage=_damage_words(tour),
    )


def _damage_words(tour: Table) -> str:
    if not (cause := tour.mission_ties.damage().rstrip(".")):
        return ""
    if tour.mission_ties.open():
        return f"The game that was set aside for this mission is damaged, and cannot be taken up: {cause}."
    return (
        f"This mission's saved game is damaged and cannot be opened: {cause}. The rest of the tour is not"
        " affected. The mission can be started afresh, or settled another way."
    )


def _way_offer(tour: Table, way: Way) -> WayOffer:
    if refused := settling.why_not(tour, way):
        return WayOffer(way, refused, "")
    if way != settling.way_open(tour) and settling.throws_dice_away(tour, way):
        return WayOffer(way, "", STARTING_AGAIN)
    return WayOffer(way, "", TAKING_OVER if (settling.way_open(tour), way) == ("flown", "bots") else "")


def _proposal_view(tour: Table) -> ProposalView | None:
    if (proposal := tour.ties.proposal(tour.id)) is None:
        return None
    by, yours = _name(tour, proposal.seat), bool({*settling.my_sides(tour)} & {*proposal.sides})
    asks = "You have asked" if proposal.seat in tour.mine else f"{sentence_case(by)} asks"
    words = f"{asks} to {settling.DEEDS[proposal.way]}."
    return ProposalView(way=proposal.way, report=decode(proposal.report), by=by, yours=yours, words=words)


def _name(tour: Table, number: int) -> str:
    seat = tour.seats[number]
    side = tour.match.definition.sides(tour.match.setup)[seat.side]
    return seat.name or (f"the {side} commander" if number == seat.side else f"a {side} member")


def _game_view(tour: Table, tie: Tie, handle: str) -> MissionGameView:
    key, title = tour.store.label(tie.game_id)
    facts = {}
    if tie.status == "open":
        game = tour.club.table(tie.game_id, None if tour.link is None else seat_in(tie.owners, tour.link))
        step = game.head().step
        facts = {
            "finished": step.outcome is not None,
            "seated": bool(game.mine),
            "your_move": game.my_decision(step) is not None,
        }
    return MissionGameView(
        mission=tie.mission,
        id=tie.game_id if handle == tour.id else mission_link(handle, tie.game_id),
        title=title,
        game=name_of_key(key),
        way=tie.way,
        **facts,
    )
