"""A career as a file: its rules, its plan, and the whole record of each game."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Annotated, Any
from unicodedata import normalize

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.json import decode, encode

from wingroot.club.careers import Careers, career_of, entry_of
from wingroot.club.record_file import read_record
from wingroot.core.box import Box
from wingroot.core.errors import BadInput
from wingroot.core.match import Match, usual_seats
from wingroot.core.record import AnyStep
from wingroot.core.rules import with_changes
from wingroot.core.settings import Settings, in_words
from wingroot.games import open_box

FORMAT = 1
MOST_MB = 64


class AlreadyHere(BadInput):
    def __init__(self) -> None:
        super().__init__("That career is already at this club, so nothing was changed.")


class Cover(Struct):
    career_format: Annotated[int, Meta(ge=1)]


class CareerFile(Cover):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{12}\Z")]
    game: str
    rules: Settings
    plan: Raw
    records: list[Raw]
    checksum: str


def checksum(contents: dict[str, Any]) -> str:
    """Of the values, not the bytes, so that an editor's spacing, line endings and accents do no harm."""
    text = encode(contents | {"checksum": ""}, order="sorted").decode()
    return sha256(normalize("NFC", text).encode()).hexdigest()


def export_career(careers: Careers, career_id: str) -> bytes:
    with careers.database.reading():
        book = careers.book(career_id)
        records = [Raw(encode(careers.club.table(game_id).record())) for game_id in book.games]
    rules, plan = msgspec.to_builtins(book.rules), Raw(encode(book.plan))
    contents = decode(encode(CareerFile(FORMAT, book.id, book.box.name, rules, plan, records, "")))
    return encode(contents | {"checksum": checksum(contents)})


def import_career(careers: Careers, data: bytes, as_copy: bool = False) -> str:
    """The career's id. It is all checked before any of it is written."""
    with _refusals():
        text = data.decode("utf-8-sig")
        if not text.strip():
            raise BadInput("it is empty.")
        if (version := decode(text, type=Cover).career_format) > FORMAT:
            raise BadInput(f"its format, {version}, is from a later Wingroot. Upgrade to open it.")
        file = decode(text, type=CareerFile)
        box = open_box(file.game)
        rules, plan = with_changes(box, file.rules), decode(file.plan, type=career_of(box).plan_type)
        games, entries = _read_games(box, rules, file.records)
        if checksum(decode(text)) != file.checksum:
            raise BadInput("it has been changed since it was exported, for its checksum does not match.")
    with careers.database.writing():
        if not as_copy and careers.has(file.id):
            raise AlreadyHere
        career_id = careers.begin(box, rules, plan, None if as_copy else file.id)
        for number, (match, steps) in enumerate(games):
            careers.append(career_id, careers.store.create(match, steps), entries[:number])
    return career_id


def _read_games(
    box: Box[Any], rules: Any, records: list[Raw]
) -> tuple[list[tuple[Match, list[AnyStep]]], list[Any]]:
    career = career_of(box)
    games: list[tuple[Match, list[AnyStep]]] = []
    entries: list[Any] = []
    for number, raw in enumerate(records, 1):
        name = f"record {number}"
        match, record = read_record(bytes(raw).decode(), name)
        if len(entries) < len(games):
            raise BadInput(f"{name} follows one that is unfinished.")
        if (match.box, match.rules, match.seats) != (box, rules, usual_seats(match.box, match.setup)):
            raise BadInput(f"{name} was not played by this career's rules.")
        if match.setup != career.next_setup(rules, entries, career.plan_of(rules, entries, match.setup)):
            raise BadInput(f"{name} does not follow from those before it.")
        steps = [record.start, *record.steps]
        games.append((match, steps))
        if record.last.outcome:
            try:
                entries.append(entry_of(match, steps))
            except (LookupError, ValueError):
                raise BadInput(f"{name} is damaged: its story does not fit together.") from None
    return games, entries


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError:
        cause = "it is not UTF-8 text. Save it again as UTF-8."
    except msgspec.ValidationError as error:
        cause = f"it is not a whole Wingroot career: {in_words(error)}."
    except (msgspec.DecodeError, RecursionError) as error:
        cause = "it is cut off before its end." if "truncated" in str(error) else f"{error}."
    except BadInput as error:
        cause = str(error)
    else:
        return
    raise BadInput(f"That file cannot be imported: {cause}")
