"""Opening a record that somebody has brought."""

from pathlib import Path

import msgspec
from msgspec import Struct

from wingroot.core.errors import BadInput
from wingroot.core.files import read_text
from wingroot.core.match import Match
from wingroot.core.record import FORMAT, AnyRecord, check_fit, record_type
from wingroot.core.rules import with_changes
from wingroot.core.settings import in_words
from wingroot.games import open_box

MOST_MB = 64


class Cover(Struct):
    format: int
    game: str


def open_record(path: Path) -> tuple[Match, AnyRecord]:
    return read_record(read_text(path, MOST_MB), str(path))


def read_record(text: str, name: str) -> tuple[Match, AnyRecord]:
    if not text.strip():
        raise BadInput(f"{name} is empty.")
    try:
        cover = msgspec.json.decode(text, type=Cover)
        if cover.format > FORMAT:
            raise BadInput(f"its format, {cover.format}, is from a later Wingroot. Upgrade to open it.")
        box = open_box(cover.game)
        record: AnyRecord = msgspec.json.decode(text, type=record_type(box))
        match = Match(box, with_changes(box, record.rules), record.setup, record.seats)
    except msgspec.ValidationError as error:
        raise BadInput(f"{name} is not a whole Wingroot record: {in_words(error)}.") from None
    except (msgspec.DecodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise BadInput(f"{name} is cut off: it ends in the middle of the record.") from None
        raise BadInput(f"{name} is not a Wingroot record: {error}.") from None
    except BadInput as error:
        raise BadInput(f"{name} cannot be opened: {error}") from None
    _check_it_can_be_told(match, record, name)
    return match, record


def _check_it_can_be_told(match: Match, record: AnyRecord, name: str) -> None:
    steps = (record.start, *record.steps)
    for number, step in enumerate(steps):
        try:
            check_fit(match.game, match.voice, step, playable=step is steps[-1])
            if step.outcome and step is steps[-1]:
                match.voice.debrief(step.state, [event for each in steps for event in each.events])
        except (BadInput, LookupError, ValueError, ArithmeticError, AssertionError):
            raise BadInput(f"{name} is damaged: step {number} does not fit together.") from None
