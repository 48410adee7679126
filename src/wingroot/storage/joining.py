"""Joining a game by its code: whether the host allows it, and who has asked."""

from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.json import decode, encode

from wingroot.storage.database import Database
from wingroot.storage.errors import decoding

Progress = Literal["asking", "agreed", "refused", "missed", "seated", "withdrawn"]
"""With "missed", the host agreed, but the pilots were gone before they could be handed over."""


class Door(NamedTuple):
    open: bool = False
    """Whether the code lets new players in."""
    gathering: bool = False
    """Nobody moves until every pilot is taken, or the host starts the game."""


class Joiner(Struct, frozen=True):
    ticket: str
    """A secret that their browser made, by which it is known when it scans the code again."""
    name: str
    side: int
    pilots: tuple[int, ...]
    progress: Progress
    link: str = ""
    """The secret of the seat that they were given."""


class JoiningStore:
    def __init__(self, database: Database, game_id: str) -> None:
        self.database = database
        self.game_id = game_id

    def door(self) -> Door:
        row = self.database.row("SELECT open, gathering FROM doors WHERE game_id = ?", self.game_id)
        return Door(*map(bool, row or ()))

    def set_door(self, door: Door) -> None:
        with self.database.writing() as sql:
            sql.execute("INSERT OR REPLACE INTO doors VALUES (?, ?, ?)", (self.game_id, *door))

    def joiners(self, *progress: Progress) -> dict[int, Joiner]:
        """By a number that is safe to show, in order of arrival. With `progress`, only those that far on."""
        rows = self.database.rows(
            "SELECT id, joiner FROM joiners WHERE game_id = ? ORDER BY id", self.game_id
        )
        with decoding("game"):
            found = {number: decode(joiner, type=Joiner) for number, joiner in rows}
        return {number: each for number, each in found.items() if not progress or each.progress in progress}

    def holder_of(self, ticket: str) -> Joiner | None:
        return next((each for each in self.joiners().values() if each.ticket == ticket), None)

    def save(self, joiner: Joiner) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "INSERT OR REPLACE INTO joiners (game_id, ticket, joiner) VALUES (?, ?, ?)",
                (self.game_id, joiner.ticket, encode(joiner)),
            )
