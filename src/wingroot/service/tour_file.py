"""A tour as a file: its own record, and that of each of its missions' games."""

from typing import Annotated, Any

from msgspec import Meta, Raw, Struct
from msgspec.json import decode

from wingroot.common.errors import BadInput
from wingroot.engine.match import Match
from wingroot.engine.missions import Way
from wingroot.engine.record import AnyRecord
from wingroot.service.bundles import AlreadyHere, SaveId, check_format, check_seal, refusals, sealed
from wingroot.service.record_file import read_record, saved_record
from wingroot.storage.games import GameStore
from wingroot.storage.missions import MissionStore, Status, Tie

FORMAT = 1


class Cover(Struct):
    tour_format: Annotated[int, Meta(ge=1)]


class FiledGame(Struct):
    mission: Annotated[int, Meta(ge=1, le=10_000)]
    way: Way
    status: Status
    owners: tuple[int, ...]
    record: Any


class TourFile(Cover):
    id: SaveId
    record: Any
    games: list[FiledGame]
    checksum: str


class _Records(Struct):
    """The same file, with its records left as text for `read_record`."""

    record: Raw
    games: list["_Records"] = []


def export_tour(store: GameStore, tour_id: str) -> bytes:
    with store.database.reading():
        games = [
            FiledGame(tie.mission, tie.way, tie.status, tie.owners, saved_record(store, tie.game_id))
            for tie in MissionStore(store.database).of_tour(tour_id)
            if tie.status != "dropped"
        ]
        return sealed(TourFile(FORMAT, tour_id, saved_record(store, tour_id), games, ""))


def import_tour(store: GameStore, text: str, as_copy: bool = False) -> str:
    """The tour's id. It is all checked before any of it is written."""
    with refusals("tour"):
        check_format(decode(text, type=Cover).tour_format, FORMAT)
        file, texts = decode(text, type=TourFile), decode(text, type=_Records)
        check_seal(text, file.checksum)
        tour = read_record(bytes(texts.record).decode(), "its record")
        games = [
            read_record(bytes(each.record).decode(), f"game {number}")
            for number, each in enumerate(texts.games, 1)
        ]
        _check_games(*tour, file.games)
    ties = MissionStore(store.database)
    with store.database.writing():
        if not as_copy and ties.is_tour(file.id, deleted_too=False):
            raise AlreadyHere("tour")
        tour_id = _create(store, *tour, None if store.has(file.id) else file.id)
        for each, game in zip(file.games, games, strict=True):
            ties.save(Tie(_create(store, *game), tour_id, each.mission, each.way, each.status, each.owners))
    return tour_id


def _create(store: GameStore, match: Match, record: AnyRecord, game_id: str | None = None) -> str:
    return store.create(match, [record.start, *record.steps], record.title, game_id)


def _check_games(match: Match, record: AnyRecord, games: list[FiledGame]) -> None:
    missions, state = match.definition.missions, record.last.state
    if missions is None:
        raise BadInput("its record is not that of a tour.")
    reported = missions.reported(state)
    for number, game in enumerate(games, 1):
        waits = missions.waiting(state) and game.mission == reported + 1
        if not (game.mission <= reported if game.status == "filed" else waits):
            raise BadInput(f"game {number} is for no mission of this tour.")
