"""Secrets that stand in for accounts: the host's, and a game's links to play, watch and join."""

import secrets
from collections.abc import Sequence
from typing import Literal, NamedTuple

from wingroot.common.errors import BadInput
from wingroot.storage.database import Database
from wingroot.storage.missions import MissionStore

# These stand where a seat's number would.
WATCHING, JOINING = -1, -2

NO_SUCH_LINK = (
    "That link opens no game. Ask the host for another, or reload if the game has been brought back."
)
Ending = Literal["renewed", "reseated", "left"]
ENDINGS: dict[Ending, str] = {
    "renewed": "The host has replaced that link with a new one. Ask them for it.",
    "reseated": "That link no longer works: its seat was given to somebody else. Ask the host for another.",
    "left": "You have left this game, so its link no longer works. To come back, scan again or ask the host.",
}


class DeadLink(BadInput):
    """The link opens nothing."""


class Link(NamedTuple):
    game_id: str
    seat: int
    """`WATCHING` moves nobody."""


def mission_link(tour_link: str, game_id: str) -> str:
    """A link to a tour opens its missions' games too, so ending the one ends them all."""
    return f"{tour_link}.{game_id}"


def tour_link_of(secret: str) -> str:
    return secret.partition(".")[0]


def seat_in(owners: Sequence[int], tour_seat: int) -> int:
    """The seat in a mission's game of whoever has that one in the tour."""
    return owners.index(tour_seat) if tour_seat in owners else WATCHING


def _secret() -> str:
    return secrets.token_urlsafe(16)


class LinkStore:
    """They are kept in the club's file, so that they outlast a restart. Its column `side` is the seat."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def host(self) -> str:
        with self.database.writing() as sql:
            sql.execute("INSERT OR IGNORE INTO secrets VALUES ('host', ?)", (_secret(),))
            return str(sql.execute("SELECT secret FROM secrets WHERE name = 'host'").fetchone()[0])

    def link(self, game_id: str, seat: int) -> str:
        with self.database.writing() as sql:
            sql.execute("INSERT OR IGNORE INTO links VALUES (?, ?, ?)", (_secret(), game_id, seat))
            return str(
                sql.execute(
                    "SELECT secret FROM links WHERE game_id = ? AND side = ?", (game_id, seat)
                ).fetchone()[0]
            )

    def end(self, game_id: str, seat: int, why: Ending) -> None:
        """The seat's link stops working, and `link` makes another."""
        with self.database.writing() as sql:
            sql.execute(
                "INSERT INTO old_links SELECT secret, ? FROM links WHERE game_id = ? AND side = ?",
                (why, game_id, seat),
            )
            sql.execute("DELETE FROM links WHERE game_id = ? AND side = ?", (game_id, seat))

    def opens(self, secret: str) -> Link | None:
        """A code to join opens no game, and nor do a deleted game's links until it is brought back."""
        own, dot, game_id = secret.partition(".")
        link = self._find(own)
        if link is None or link.seat == JOINING:
            return None
        if not dot:
            return link
        tie = MissionStore(self.database).tie(game_id)
        return Link(game_id, seat_in(tie.owners, link.seat)) if tie and tie.tour_id == link.game_id else None

    def joins(self, code: str) -> str | None:
        """The id of the game that has this code to join."""
        link = self._find(code)
        return link.game_id if link and link.seat == JOINING else None

    def check_not_old(self, secret: str) -> None:
        """Says why a link that once worked no longer does."""
        if row := self.database.row("SELECT why FROM old_links WHERE secret = ?", tour_link_of(secret)):
            raise DeadLink(ENDINGS[row[0]])

    def _find(self, secret: str) -> Link | None:
        row = self.database.row(
            "SELECT game_id, side FROM links JOIN games ON games.id = game_id"
            " WHERE secret = ? AND NOT deleted",
            secret,
        )
        return Link(*row) if row else None
