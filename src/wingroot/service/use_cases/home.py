"""The first screen: the games that there are, and those that are saved."""

from msgspec import Struct

from wingroot.campaigns import CAREERS
from wingroot.games import GAMES
from wingroot.service.careers import SavedCareer
from wingroot.service.context import Context
from wingroot.service.snapshot import snapshot
from wingroot.service.tour_views import SavedTour, saved_tours
from wingroot.storage.game_list import Saved

MOST_LISTED = 10_000


class GameSummary(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    line: str
    career: bool
    umpire_sheet: bool
    cards: bool


class Home(Struct, frozen=True, kw_only=True):
    games: list[GameSummary]
    careers: list[SavedCareer]
    deleted_careers: list[SavedCareer]
    tours: list[SavedTour]
    deleted_tours: list[SavedTour]
    unfinished: list[Saved]
    finished: list[Saved]
    deleted: list[Saved]


class JoinedGame(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    title: str
    side: str
    """Empty once the link no longer has a seat."""
    your_move: bool
    result: str
    tour: bool


def get_joined_game(context: Context, game_id: str) -> JoinedGame:
    """One line of a guest's first screen."""
    table = context.table(game_id)
    now = snapshot(table, since=table.head().revision)
    return JoinedGame(
        id=game_id,
        game=now.game_name,
        title=now.title,
        side=now.sides[now.seats[now.mine[0]].side] if now.mine else "",
        your_move=now.your_move,
        result=now.debrief.headline if now.debrief else "",
        tour=table.is_tour,
    )


def get_home(context: Context, most: int = 6) -> Home:
    """Each list of saves has the latest `most`."""
    most = min(max(most, 1), MOST_LISTED)
    return Home(
        games=[
            GameSummary(name=name, career=name in CAREERS, **blurb._asdict()) for name, blurb in GAMES.items()
        ],
        careers=context.careers.latest(most),
        deleted_careers=context.careers.latest(most, deleted=True),
        tours=saved_tours(context.club, most),
        deleted_tours=saved_tours(context.club, most, deleted=True),
        unfinished=context.game_list.saved("unfinished", most),
        finished=context.game_list.saved("finished", most),
        deleted=context.game_list.saved("deleted", most),
    )
