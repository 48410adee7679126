"""What ties a mission's games to their tour, and a way to settle one that waits to be agreed."""

from typing import Literal

from msgspec import Raw, Struct
from msgspec.json import decode, encode

from wingroot.engine.missions import Way
from wingroot.storage.database import Database
from wingroot.storage.errors import decoding

# A game that is set aside may be taken up again. One that is dropped is damaged, or its mission has changed.
Status = Literal["open", "aside", "dropped", "filed"]


class Tie(Struct, frozen=True):
    game_id: str
    tour_id: str
    mission: int
    way: Way
    status: Status
    owners: tuple[int, ...]
    """For each of the game's seats, the tour's."""


class Proposal(Struct, frozen=True):
    way: Way
    report: Raw
    seat: int
    sides: tuple[int, ...]
    """Those that have agreed."""


class MissionStore:
    def __init__(self, database: Database) -> None:
        self.database = database

    def tie(self, game_id: str) -> Tie | None:
        return next(iter(self._ties("game_id = ?", game_id)), None)

    def of_tour(self, tour_id: str) -> list[Tie]:
        return self._ties("tour_id = ?", tour_id)

    def unfiled(self, tour_id: str) -> list[Tie]:
        """The games of the mission that waits, whether open or set aside."""
        return self._ties("tour_id = ? AND status IN ('open', 'aside')", tour_id)

    def related(self, game_id: str) -> list[str]:
        """A game's tour, or the games of a tour's latest mission."""
        rows = self.database.rows(
            "SELECT tour_id FROM mission_games WHERE game_id = ?1 UNION SELECT game_id FROM mission_games"
            " WHERE tour_id = ?1 AND mission = (SELECT max(mission) FROM mission_games WHERE tour_id = ?1)",
            game_id,
        )
        return [key for (key,) in rows]

    def _ties(self, where: str, key: str) -> list[Tie]:
        rows = self.database.rows(f"SELECT * FROM mission_games WHERE {where} ORDER BY rowid", key)
        with decoding("tour"):
            return [
                Tie(game_id, tour_id, mission, way, status, decode(owners, type=tuple[int, ...]))
                for game_id, tour_id, mission, way, status, owners in rows
            ]

    def save(self, tie: Tie) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "INSERT INTO mission_games VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
                " ON CONFLICT (game_id) DO UPDATE SET way = ?4, status = ?5, owners = ?6",
                (tie.game_id, tie.tour_id, tie.mission, tie.way, tie.status, encode(tie.owners)),
            )

    def is_tour(self, game_id: str, deleted_too: bool = True) -> bool:
        query = "SELECT 1 FROM tours JOIN games ON id = game_id WHERE id = ? AND (? OR NOT deleted)"
        return self.database.row(query, game_id, deleted_too) is not None

    def proposal(self, tour_id: str) -> Proposal | None:
        row = self.database.row("SELECT proposal FROM tours WHERE game_id = ?", tour_id)
        with decoding("tour"):
            return decode(row[0], type=Proposal) if row and row[0] else None

    def propose(self, tour_id: str, proposal: Proposal | None) -> None:
        with self.database.writing() as sql:
            stored = proposal and encode(proposal)
            sql.execute("UPDATE tours SET proposal = ? WHERE game_id = ?", (stored, tour_id))
