"""Looking after saved games: listing, naming, deleting and bringing back."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct
from msgspec.json import decode
from msgspec.structs import replace

from wingroot.campaigns.registry import name_of_key
from wingroot.common.errors import BadInput
from wingroot.engine.definition import AnyDefinition
from wingroot.engine.seats import FRIEND, HUMAN, Written
from wingroot.storage.errors import Damaged, StorageError, decoding
from wingroot.storage.games import GameStore, NoSuchGame
from wingroot.storage.missions import MissionStore

Status = Literal["unfinished", "finished", "deleted"]
STATUS_FILTERS: dict[Status, str] = {
    "unfinished": "deleted = 0 AND (outcome IS NOT NULL) = 0",
    "finished": "deleted = 0 AND (outcome IS NOT NULL) = 1",
    "deleted": "deleted = 1",
}
IS_TOUR = "id IN (SELECT game_id FROM tours)"
PLAIN = f"career_id IS NULL AND tour_id IS NULL AND NOT {IS_TOUR}"


class Saved(Struct, frozen=True):
    id: str
    game: str
    title: str
    played: float
    career: str | None
    tour: str | None
    seats: tuple[str, ...] = ()
    """Each one's player."""
    outcome: str | None = None
    score: int | None = None
    damaged: bool = False
    your_move: bool = False
    """Whether somebody who plays by link is waiting for the host."""


class GameList:
    def __init__(self, store: GameStore) -> None:
        self.store = store

    def saved(self, status: Status, most: int) -> list[Saved]:
        """Those that wait for the host come first, however old. Careers and tours list their own games."""
        rows = self._rows(f"{STATUS_FILTERS[status]} AND {PLAIN}", most)
        if status == "unfinished":
            by_link = self._rows(
                f"{STATUS_FILTERS[status]} AND {PLAIN} AND instr(CAST(seats AS TEXT), '{FRIEND}')", -1
            )
            waiting = [each for each in by_link if self._waits_for_host(each.id)]
            rows = [*waiting, *(each for each in rows if each not in waiting)][:most]
        return [self._read(each) for each in rows]

    def every_game(self) -> list[Saved]:
        """Tours, and the games of careers and tours, too. None that is deleted, or that its tour has left."""
        rows = self._rows("NOT deleted AND coalesce(status, 'open') IN ('open', 'filed')", -1)
        return [self._read(each) for each in rows]

    def tours(self, most: int, deleted: bool) -> list[Saved]:
        """With no more than their names."""
        return self._rows(f"{IS_TOUR} AND deleted = {int(deleted)}", most)

    def unfinished_ids(self) -> list[str]:
        with self.store.database.reading() as sql:
            rows = sql.execute(f"SELECT id FROM games WHERE {STATUS_FILTERS['unfinished']}").fetchall()
        return [game_id for (game_id,) in rows]

    def ended_in(self, definition: AnyDefinition, outcome: str) -> Iterator[tuple[Written, Any]]:
        """The seats and set-ups of the games that had an outcome, deleted ones too."""
        with self.store.database.reading() as sql:
            rows = sql.execute(
                "SELECT DISTINCT seats, setup FROM games WHERE game = ? AND version = ? AND outcome = ?",
                (definition.key, definition.version, outcome),
            ).fetchall()
        for seats, setup in rows:
            with suppress(Damaged), decoding("game"):
                yield decode(seats, type=Written), decode(setup, type=definition.setup_type)

    def _rows(self, where: str, most: int) -> list[Saved]:
        with self.store.database.reading() as sql:
            rows = sql.execute(
                "SELECT id, game, title, played, career_id, tour_id FROM games"
                " LEFT JOIN career_games ON career_games.game_id = id"
                " LEFT JOIN mission_games ON mission_games.game_id = id"
                f" WHERE {where} ORDER BY played DESC LIMIT ?",
                (most,),
            ).fetchall()
        return [Saved(key, name_of_key(game), *rest) for key, game, *rest in rows]

    def _waits_for_host(self, game_id: str) -> bool:
        with suppress(Damaged, StorageError, NoSuchGame), decoding("game"):
            match = self.store.match(game_id)
            return FRIEND in match.players and any(
                match.players[each.seat] == HUMAN for each in match.decisions(self.store.head(game_id).step)
            )
        return False

    def _read(self, saved: Saved) -> Saved:
        try:
            match, _, steps = self.store.whole(saved.id)
        except (Damaged, StorageError):
            return replace(saved, damaged=True)
        ending = steps[-1].outcome
        return replace(
            saved,
            seats=match.players,
            outcome=ending and ending.name,
            score=ending and ending.score,
            your_move=self._waits_for_host(saved.id),
        )

    def rename(self, game_id: str, title: str) -> None:
        if not title.strip():
            raise BadInput("A game's name cannot be blank.")
        self._set(game_id, "title", title.strip())

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        """Nothing is erased, so it can always be brought back. A tour's games go and come with it."""
        if self.store.career_of(game_id):
            raise BadInput("That game is part of a career, so it stays in the logbook.")
        ties = MissionStore(self.store.database)
        if ties.tie(game_id):
            raise BadInput("That game is part of a tour, so it stays in the diary.")
        with self.store.database.writing():
            for key in (game_id, *(tie.game_id for tie in ties.of_tour(game_id))):
                self._set(key, "deleted", deleted)

    def _set(self, game_id: str, column: Literal["title", "deleted"], value: object) -> None:
        with self.store.database.writing() as sql:
            if not sql.execute(f"UPDATE games SET {column} = ? WHERE id = ?", (value, game_id)).rowcount:
                raise NoSuchGame
