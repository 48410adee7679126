"""Looking after saved games: listing, naming, importing, deleting and bringing back."""

from typing import Literal

from msgspec import Struct
from msgspec.json import decode

from wingroot.club.record_file import read_record
from wingroot.club.store import NoSuchGame, Store
from wingroot.core.errors import BadInput
from wingroot.core.match import Match, choose_seats
from wingroot.games import shelf_name

Drawer = Literal["unfinished", "finished", "deleted"]
DRAWERS: dict[Drawer, str] = {
    "unfinished": "deleted = 0 AND (outcome IS NOT NULL) = 0",
    "finished": "deleted = 0 AND (outcome IS NOT NULL) = 1",
    "deleted": "deleted = 1",
}


class Saved(Struct, frozen=True):
    id: str
    game: str
    title: str
    seats: tuple[str, ...]
    outcome: str | None
    played: float


class Cupboard:
    def __init__(self, store: Store) -> None:
        self.store = store

    def saved(self, drawer: Drawer, most: int) -> list[Saved]:
        """A career's games are left to its logbook."""
        with self.store.database.reading() as sql:
            rows = sql.execute(
                f"SELECT id, game, title, seats, outcome, played FROM games WHERE {DRAWERS[drawer]}"
                " AND id NOT IN (SELECT game_id FROM career_games) ORDER BY played DESC LIMIT ?",
                (most,),
            ).fetchall()
        return [
            Saved(key, shelf_name(game), title, tuple(decode(seats)), *rest)
            for key, game, title, seats, *rest in rows
        ]

    def rename(self, game_id: str, title: str) -> None:
        if not title.strip():
            raise BadInput("A game's name cannot be blank.")
        self._set(game_id, "title", title.strip())

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        """Nothing is erased, so it can always be brought back."""
        if self.store.career_of(game_id):
            raise BadInput("That game is part of a career, so it stays in the logbook.")
        self._set(game_id, "deleted", deleted)

    def bring_in(self, text: str) -> str:
        """A record becomes a new game, so it never replaces one."""
        match, record = read_record(text, "That file")
        seats = choose_seats(match.box, match.setup, match.seats, humans=True)
        return self.store.create(
            Match(match.box, match.rules, match.setup, seats), [record.start, *record.steps]
        )

    def _set(self, game_id: str, column: Literal["title", "deleted"], value: object) -> None:
        with self.store.database.writing() as sql:
            if not sql.execute(f"UPDATE games SET {column} = ? WHERE id = ?", (value, game_id)).rowcount:
                raise NoSuchGame
